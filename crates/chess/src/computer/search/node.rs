//! Principal variation search: alpha-beta that expects its first move to be the best.

use cozy_chess::{Board, Move};

use super::{
    Search, Step, Stopped, Window,
    history::Path,
    picker::{Candidate, is_quiet},
    pruning::Rivalry,
    table::Finding,
    value::{DECISIVE, DEEPEST_PLY, DRAW, INFINITE, mated_at},
};
use crate::computer::after;

/// A capture that loses no more than this is still tried before the quiet moves.
const SMALL_STAKE: i32 = 90;

/// A position being searched.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub board: &'a Board,
    pub depth: i32,
    pub window: Window,
    /// Nothing in check.
    pub eval: Option<i32>,
    /// Whether the side to move stands better than on its last turn.
    pub is_improving: bool,
    /// Whether one of its first moves is expected to refute the move that led here.
    pub should_cut: bool,
    pub known: Option<Finding>,
}

impl Search<'_> {
    /// The value of a position for the side to move, or a bound on it outside the window.
    pub(super) fn node(
        &mut self,
        board: &Board,
        depth: i32,
        window: Window,
    ) -> Result<i32, Stopped> {
        let is_in_check = !board.checkers().is_empty();
        if depth <= 0 && !is_in_check || self.ply >= DEEPEST_PLY {
            return self.quiesce(board, window);
        }
        self.count_node()?;
        if self.ply > 0 && self.is_drawn(board) {
            return Ok(DRAW);
        }
        let quickest_mate = -mated_at(self.ply + 1);
        if quickest_mate <= window.alpha {
            return Ok(quickest_mate);
        }
        let (depth, known) = (depth.max(1), self.memory.table.get(board, self.ply));
        if let Some(finding) =
            known.filter(|finding| finding.depth >= depth && finding.settles(window.beta))
            && !window.is_open()
            && board.halfmove_clock() < 90
        {
            return Ok(finding.value);
        }

        let (raw_eval, eval) = self.evaluate(board, known);
        let eval = (!is_in_check).then_some(eval);
        self.frame().eval = eval;
        self.later(1).killer = None;
        self.later(2).refutations = 0;
        if let (Some(eval), None) = (eval, known) {
            self.credit_last_move(eval);
        }
        let is_improving = eval > self.earlier(2).and_then(|frame| frame.eval);
        let should_cut =
            !window.is_open() && self.earlier(1).is_some_and(|frame| frame.expects_refutation);
        let mut node = Node { board, depth, window, eval, is_improving, should_cut, known };
        if let Some(value) = self.prune_node(&node)? {
            return Ok(value);
        }
        // With no move to try first the search would be slow, and a shallower one will supply it.
        node.depth -= i32::from(depth >= 4 && known.is_none_or(|finding| finding.best.is_none()));

        let favourite =
            if self.ply == 0 { self.best } else { known.and_then(|finding| finding.best) };
        let extension = match self.compare_favourite(&node)? {
            Rivalry::Extend(plies) => plies,
            Rivalry::ManyRefute(value) => return Ok(value),
        };
        let (value, best) = self.try_moves(&node, Stage::Favourite(favourite), extension)?;
        let finding =
            Finding { best, value, bound: window.bound(value), depth: node.depth, eval: raw_eval };
        self.remember(&node, finding);
        Ok(value)
    }

    /// The best value among the moves, and the move if it beat `alpha`. The first gets the `extension`.
    pub(super) fn try_moves(
        &mut self,
        node: &Node,
        mut moves: Stage,
        extension: i32,
    ) -> Result<(i32, Option<Move>), Stopped> {
        let (board, mut window) = (node.board, node.window);
        let (mut best_value, mut best, mut tried) = (-INFINITE, None, 0);
        self.frame().failures.clear();

        while let Some(candidate) = self.next_move(board, &mut moves) {
            let can_prune = self.ply > 0 && best_value > -DECISIVE;
            if can_prune && self.prune_move(node, candidate, window.alpha, tried)
                || self.ply == 0 && !self.may_choose(board, candidate.mv)
            {
                continue;
            }
            let (mv, next) = (candidate.mv, after(board, candidate.mv));
            self.memory.table.prefetch(&next);
            let depth = node.depth - 1 + if tried == 0 { extension } else { 0 };
            self.frame().expects_refutation = tried > 0 || !node.should_cut;
            let were_easily_met = self.later(1).refutations > 2;
            let reduction = (tried > 0).then(|| node.reduction(candidate, tried, were_easily_met));
            let path = is_quiet(board, mv).then(|| Path::of(board, mv, &self.context(board)));
            let value =
                self.descend(board, Some(Step { path, ..Step::of(board, mv) }), |search| {
                    search.reply(&next, depth, reduction, -window)
                })?;
            tried += 1;
            best_value = best_value.max(value);
            if value > window.alpha {
                (window.alpha, best) = (value, Some(mv));
                if self.ply == 0 {
                    self.best = best;
                }
            }
            if value >= window.beta {
                self.credit(node, mv);
                break;
            }
            self.frame().failures.push(mv);
        }
        let without_moves = if node.eval.is_some() { DRAW } else { mated_at(self.ply) };
        Ok((if tried > 0 { best_value } else { without_moves }, best))
    }

    /// Searches the position after a move. Any move but the first has a `reduction`, and must show
    /// cheaply that it may be better before it is searched in full.
    fn reply(
        &mut self,
        board: &Board,
        depth: i32,
        reduction: Option<i32>,
        window: Window,
    ) -> Result<i32, Stopped> {
        if let Some(reduction) = reduction {
            let scout = Window::at(window.beta);
            let mut value = self.node(board, depth - reduction, scout)?;
            if value < window.beta && reduction > 0 {
                value = self.node(board, depth, scout)?;
            }
            if value >= window.beta || !window.is_open() {
                return Ok(value);
            }
        }
        self.node(board, depth, window)
    }

    pub(super) fn next_move(&mut self, board: &Board, stage: &mut Stage) -> Option<Candidate> {
        loop {
            match *stage {
                Stage::Favourite(favourite) => {
                    *stage = Stage::Generate(favourite);
                    if let Some(mv) = favourite {
                        return Some(Candidate::first(mv));
                    }
                }
                Stage::Generate(favourite) => {
                    *stage = Stage::Captures(favourite);
                    self.load_captures(board);
                    self.frame().picker.remove(favourite);
                }
                Stage::Captures(favourite) => {
                    if let Some(capture) =
                        self.frame().picker.next_sound_capture(board, SMALL_STAKE)
                    {
                        return Some(capture);
                    }
                    *stage = Stage::Rest;
                    self.add_quiets(board);
                    self.frame().picker.remove(favourite);
                }
                Stage::Rest => return self.frame().picker.next(),
            }
        }
    }
}

/// The move that was best before is tried first, and then the captures. Either often saves
/// generating the rest.
pub enum Stage {
    Favourite(Option<Move>),
    Generate(Option<Move>),
    Captures(Option<Move>),
    Rest,
}
