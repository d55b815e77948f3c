use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A player's place in a match, counted from zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat(pub usize);

impl Seat {
    /// The opposite seat, in a match for two.
    #[must_use]
    pub const fn other(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl<T> Index<Seat> for Vec<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.0]
    }
}

impl<T> IndexMut<Seat> for Vec<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.0]
    }
}

/// Someone who looks at a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// A player, who may see that seat's secrets.
    Seat(Seat),
    /// Anyone else, who sees none until the match is over.
    Spectator,
}
