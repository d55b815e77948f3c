//! Playing out the captures, so that no position is judged in the middle of an exchange.

use cozy_chess::Board;

use super::{
    Search, Step, Stopped, Window,
    node::Stage,
    picker::Candidate,
    table::Finding,
    value::{DECISIVE, DEEPEST_PLY, DRAW, mated_at},
};
use crate::computer::{
    after,
    exchange::{victim, worth},
};

/// The most that a capture is expected to gain beyond the piece itself.
const WINDFALL: i32 = 180;

impl Search<'_> {
    pub(super) fn quiesce(&mut self, board: &Board, window: Window) -> Result<i32, Stopped> {
        self.count_node()?;
        if self.is_drawn(board) || self.ply >= DEEPEST_PLY {
            return Ok(DRAW);
        }
        let known = self.memory.table.get(board, self.ply);
        if let Some(finding) =
            known.filter(|finding| !window.is_open() && finding.settles(window.beta))
        {
            return Ok(finding.value);
        }
        let (raw_eval, eval) = self.evaluate(board, known);
        let is_in_check = !board.checkers().is_empty();
        // Out of check, a side may decline every capture.
        let standing = if is_in_check { mated_at(self.ply) } else { Finding::refine(known, eval) };
        let (mut value, mut best) = (standing, None);
        if is_stalemated_king(board) {
            return Ok(DRAW);
        } else if value < window.beta {
            self.load_captures(board);
        }

        let mut moves = Stage::Captures(None);
        while value < window.beta {
            // Only the threat of being mated calls for other moves than sound captures.
            let next = if value > -DECISIVE {
                self.frame().picker.next_sound_capture(board, 0)
            } else {
                self.next_move(board, &mut moves)
            };
            let Some(Candidate { mv, .. }) = next else { break };
            let alpha = window.alpha.max(value);
            let hope = eval + victim(board, mv).map_or(0, worth) + WINDFALL;
            if !is_in_check && mv.promotion.is_none() && hope <= alpha {
                value = value.max(hope);
                continue;
            }
            let (next, step) = (after(board, mv), Step::of(board, mv));
            self.memory.table.prefetch(&next);
            let reply = |search: &mut Self| search.quiesce(&next, -Window { alpha, ..window });
            value = value.max(self.descend(board, Some(step), reply)?);
            if value > alpha {
                best = Some(mv);
            }
        }
        let finding = Finding { best, value, bound: window.bound(value), depth: 0, eval: raw_eval };
        self.memory.table.put(board, self.ply, finding);
        Ok(value)
    }
}

/// Looking for stalemate is worth its cost only when a king is alone.
fn is_stalemated_king(board: &Board) -> bool {
    board.colors(board.side_to_move()).len() == 1
        && board.checkers().is_empty()
        && !board.generate_moves(|_| true)
}
