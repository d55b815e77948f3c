//! What the search takes away from a position.

use cozy_chess::Move;

use super::{Search, node::Node, picker::is_quiet, table::Finding, value::is_mate};

/// About what having the move is worth to both sides together.
const TEMPI: i32 = 30;

impl Search<'_> {
    /// Rates the quiet move that led here by how it changed the evaluation.
    pub(super) fn credit_last_move(&mut self, eval: i32) {
        if let Some((before, path)) =
            self.earlier(1).and_then(|frame| frame.eval.zip(frame.step?.path))
        {
            let gain = TEMPI - eval - before;
            self.memory.history.reward_path(path, (10 * gain).clamp(-700, 700));
        }
    }

    /// Promotes a move that refuted a line, at the expense of those tried before it.
    pub(super) fn credit(&mut self, node: &Node, refutation: Move) {
        let (context, bonus) = (self.context(node.board), (380 * node.depth - 180).min(3800));
        self.frame().refutations += 1;
        let is_capture = !is_quiet(node.board, refutation);
        if !is_capture {
            self.frame().killer = Some(refutation);
        }
        self.memory.history.reward(node.board, refutation, &context, bonus);
        for &failure in &self.frames[usize::from(self.ply)].failures {
            // That a capture was better says nothing against a quiet move.
            if !(is_capture && is_quiet(node.board, failure)) {
                self.memory.history.reward(node.board, failure, &context, -bonus * 6 / 5);
            }
        }
    }

    pub(super) fn remember(&mut self, node: &Node, finding: Finding) {
        self.memory.table.put(node.board, self.ply, finding);
        // A capture or a mate says nothing about how well the position was judged.
        if let Some(eval) = node.eval.filter(|&eval| finding.settles(eval))
            && finding.best.is_none_or(|mv| is_quiet(node.board, mv))
            && !is_mate(finding.value)
        {
            self.memory.corrections.learn(node.board, finding.value - eval, node.depth);
        }
    }
}
