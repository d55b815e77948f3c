use battleship::{Rules, Size};
use matches::Refusal;

use crate::text::Explain;

/// Something said to the player in place of the last move.
#[derive(Clone, PartialEq, Eq)]
pub enum Notice {
    Advice(String),
    Refusal(Refusal),
    /// Why the connection or the server did not take an action, when no rule of the game forbids it.
    Problem(String),
}

impl Notice {
    pub fn text(self) -> String {
        self.text_on(Rules::default().size())
    }

    /// It names any cells as on a Battleship board of this size.
    pub fn text_on(self, size: Size) -> String {
        match self {
            Self::Advice(text) | Self::Problem(text) => text,
            Self::Refusal(refusal) => refusal.explain_on(size),
        }
    }

    /// Whether it says why something was not done.
    pub const fn is_refusal(&self) -> bool {
        !matches!(self, Self::Advice(_))
    }
}
