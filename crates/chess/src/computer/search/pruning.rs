//! The search's bets: what to skip, what to search less deeply, and what more.

use cozy_chess::Piece;

use super::{
    Search, Stopped, Window,
    node::{Node, Stage},
    picker::{Candidate, is_quiet},
    table::{Bound, Finding},
    value::{DECISIVE, is_mate},
};
use crate::computer::exchange;

/// What comes of searching the table's move's rivals.
pub enum Rivalry {
    /// The move gets this many plies more, or less.
    Extend(i32),
    /// Even one of the rivals is good enough, with this value.
    ManyRefute(i32),
}

impl Search<'_> {
    /// A value, if the position is so good that its moves need not be searched.
    pub(super) fn prune_node(&mut self, node: &Node) -> Result<Option<i32>, Stopped> {
        let Node { board, depth, window: Window { beta, .. }, .. } = *node;
        let Some(eval) = node.eval.filter(|_| !node.window.is_open() && !is_mate(beta)) else {
            return Ok(None);
        };
        let lead = Finding::refine(node.known, eval) - beta;

        // Reverse futility: no reply this shallow is likely to undo such a lead.
        if depth <= 7 && lead >= 62 * depth - 32 * i32::from(node.is_improving) {
            return Ok(Some(beta + lead / 2));
        }

        // Razoring: so far behind, only a capture can help.
        if depth <= 3 && lead < -400 - 170 * depth {
            let value = self.quiesce(board, node.window)?;
            if value < beta {
                return Ok(Some(value));
            }
        }

        // Null move: if even passing holds, a move will. Not so with only pawns, given zugzwang.
        let pieces = board.colors(board.side_to_move()) - board.pieces(Piece::Pawn);
        let follows_a_move = self.earlier(1).is_some_and(|frame| frame.step.is_some());
        if (depth >= 3 && lead >= 25 && pieces.len() > 1 && follows_a_move)
            && let Some(passed) = board.null_move()
        {
            let depth = depth - (480 + 25 * depth + (lead / 2).min(200)) / 100;
            self.frame().expects_refutation = !node.should_cut;
            let value =
                self.descend(board, None, |search| search.node(&passed, depth, -node.window))?;
            return Ok((value >= beta).then_some(value.min(DECISIVE)));
        }
        Ok(None)
    }

    /// Singular extension: a move that is much better than all the others deserves a deeper look.
    pub(super) fn compare_favourite(&mut self, node: &Node) -> Result<Rivalry, Stopped> {
        let is_worthwhile = node.depth >= 5 && (1..40).contains(&self.ply);
        let trusted = node.known.filter(|finding| {
            finding.best.is_some()
                && finding.bound != Bound::AtMost
                && finding.depth >= node.depth - 3
        });
        let Some(known) = trusted.filter(|finding| is_worthwhile && !is_mate(finding.value)) else {
            return Ok(Rivalry::Extend(0));
        };
        let (bar, beta) = (known.value - 2 * node.depth, node.window.beta);
        let others = Node { depth: (node.depth - 1) / 2, window: Window::at(bar), ..*node };
        Ok(match self.try_moves(&others, Stage::Generate(known.best), 0)? {
            (value, None) if value < bar - 25 && !node.window.is_open() && self.ply < 14 => {
                Rivalry::Extend(2)
            }
            (_, None) => Rivalry::Extend(1),
            _ if bar >= beta && !node.window.is_open() => Rivalry::ManyRefute(bar),
            _ => Rivalry::Extend(-i32::from(known.value >= beta || node.should_cut)),
        })
    }

    /// Whether a move is too unpromising to search at all.
    pub(super) fn prune_move(
        &mut self,
        node: &Node,
        candidate: Candidate,
        alpha: i32,
        tried: i32,
    ) -> bool {
        let Node { board, depth, .. } = *node;
        if depth > 8 {
            return false;
        } else if !is_quiet(board, candidate.mv) || candidate.checks {
            let is_sound = !is_quiet(board, candidate.mv) && !candidate.is_losing_capture();
            return !is_sound && !exchange::gains(board, candidate.mv, -125 * depth);
        }
        let enough =
            (3 + depth * depth) / if node.is_improving || node.window.is_open() { 1 } else { 2 };
        if tried > enough {
            self.frame().picker.drop_quiets();
            return true;
        }
        let depth = depth - node.reduction(candidate, tried, false);
        let is_futile = node.eval.is_some_and(|eval| eval + 25 + 70 * depth <= alpha);
        let has_bad_record = node.depth <= 4 && candidate.merit() < -3700 * node.depth;
        is_futile || has_bad_record || !exchange::gains(board, candidate.mv, -18 * depth * depth)
    }
}

impl Node<'_> {
    /// How many plies less a move gets at first, for coming after `tried` others.
    pub fn reduction(&self, candidate: Candidate, tried: i32, were_easily_met: bool) -> i32 {
        let is_quiet = is_quiet(self.board, candidate.mv);
        if self.depth < 3 || tried < 2 || !is_quiet && !candidate.is_losing_capture() {
            return 0;
        }
        let deficit = self.eval.map_or(-60, |eval| ((self.window.alpha - eval) / 3).clamp(-50, 80));
        let hundredths = 95 + log(self.depth) * log(tried) / 217 + deficit
            - if is_quiet { candidate.merit() / 100 } else { 125 }
            - 45 * i32::from(self.window.is_open())
            - 50 * i32::from(candidate.checks)
            + 90 * i32::from(were_easily_met)
            + 90 * i32::from(!self.is_improving)
            + 90 * i32::from(self.should_cut);
        (hundredths / 100).clamp(0, self.depth - 2)
    }
}

/// About a hundred times the natural logarithm. Integers make a search the same on every machine.
fn log(number: i32) -> i32 {
    let doublings = number.ilog2();
    69 * doublings.cast_signed() + ((69 * number) >> doublings) - 69
}
