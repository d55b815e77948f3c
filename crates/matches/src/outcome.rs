use serde::{Deserialize, Serialize};

use crate::Seat;

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Nobody in a draw, and several in a tie.
    pub winners: Vec<Seat>,
    /// What decided it.
    pub reason: Reason,
}

impl Outcome {
    /// A win for one seat, or with none a draw.
    pub fn new(winner: Option<Seat>, reason: Reason) -> Self {
        Self { winners: winner.into_iter().collect(), reason }
    }

    /// The same result, if the player who lost on time had in fact left the game.
    #[must_use]
    pub fn by_absence(self, has_left: bool) -> Self {
        let is_absence = has_left && self.reason == Reason::Time;
        Self { reason: if is_absence { Reason::Absence } else { self.reason }, ..self }
    }

    /// Who won outright.
    pub fn winner(&self) -> Option<Seat> {
        self.winners.first().copied().filter(|_| self.winners.len() == 1)
    }
}

/// What decided a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It was played out.
    Play,
    /// Someone gave up.
    Resignation,
    /// A clock ran out.
    Time,
    /// The players agreed to a draw.
    Agreement,
    /// Someone went away from an online game, and another claimed it.
    Absence,
}

/// Something that cuts a game short. Who wins by it is for the game to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This seat gives up.
    Resignation(Seat),
    /// The clock runs out on this seat's turn.
    Time(Seat),
    /// The players agree to a draw.
    Agreement,
}
