//! What ends a search, and what it reports on the way.

use std::time::Duration;

use crate::Move;

/// When the computer must stop thinking: at the first of these limits, or at its level's own.
///
/// The default has none, and would let the Admiral think almost for ever.
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Limits<'a> {
    time: Option<(Duration, &'a dyn Fn() -> Duration)>,
    depth: Option<u8>,
    nodes: Option<u64>,
    stop: Option<&'a dyn Fn() -> bool>,
    listener: Option<&'a dyn Fn(Progress)>,
    /// Any move, if it is empty.
    choices: &'a [Move],
}

impl<'a> Limits<'a> {
    /// Stops once `elapsed`, the time since the move was asked for, reaches `think`.
    pub fn time(think: Duration, elapsed: &'a dyn Fn() -> Duration) -> Self {
        Self { time: Some((think, elapsed)), ..Self::default() }
    }

    /// Also stops after searching this many plies deep.
    pub fn with_depth(self, plies: u8) -> Self {
        Self { depth: Some(self.depth.map_or(plies, |depth| depth.min(plies))), ..self }
    }

    /// Also stops after visiting this many positions.
    pub fn with_nodes(self, most: u64) -> Self {
        Self { nodes: Some(self.nodes.map_or(most, |nodes| nodes.min(most))), ..self }
    }

    /// Also stops when `stop` says so. Like the clock, it is asked about once a millisecond.
    pub fn with_stop(self, stop: &'a dyn Fn() -> bool) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Tells `listener` of each depth that a full search, such as the Admiral's, completes.
    pub fn with_progress(self, listener: &'a dyn Fn(Progress)) -> Self {
        Self { listener: Some(listener), ..self }
    }

    /// Chooses only among these moves, which must be legal. With none, it chooses among all.
    pub const fn among(self, choices: &'a [Move]) -> Self {
        Self { choices, ..self }
    }

    pub(super) fn allow(&self, mv: Move) -> bool {
        self.choices.is_empty() || self.choices.contains(&mv)
    }

    pub(super) fn allow_depth(&self, depth: u8) -> bool {
        self.depth.is_none_or(|deepest| depth <= deepest.max(1))
    }

    pub(super) const fn is_timed(&self) -> bool {
        self.time.is_some()
    }

    pub(super) fn are_brief(&self) -> bool {
        self.time.is_some_and(|(think, _)| think <= Duration::from_millis(200))
    }

    pub(super) fn are_reached(&self, nodes: u64) -> bool {
        // Reading a clock costs as much as a node does, and more in a browser.
        const NODES_BETWEEN_LOOKS: u64 = 1024;
        let is_late = || self.time.is_some_and(|(think, elapsed)| elapsed() >= think);
        self.nodes.is_some_and(|most| nodes >= most)
            || nodes.is_multiple_of(NODES_BETWEEN_LOOKS)
                && (is_late() || self.stop.is_some_and(|stop| stop()))
    }

    pub(super) fn report(&self, progress: impl FnOnce() -> Progress) {
        if let Some(listener) = self.listener {
            listener(progress());
        }
    }
}

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The depth completed, in plies.
    pub depth: u8,
    /// The positions visited.
    pub nodes: u64,
    /// How the side to move stands.
    pub verdict: Verdict,
    /// The best move, and the play expected to follow it.
    pub line: Vec<Move>,
}

/// How the side to move stands. A negative number favours its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Its advantage, in hundredths of a pawn.
    Centipawns(i32),
    /// It mates in this many moves.
    Mate(i32),
}
