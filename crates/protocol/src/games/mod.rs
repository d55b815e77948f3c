//! What each game needs in order to be played through a server.

mod battleship;
mod chess;
mod words;

use matches::{Refusal, Seat, Viewer};
use rand::Rng;
use serde::{Serialize, de::DeserializeOwned};
use store::Saved;

use crate::{GameKind, NewGame};

/// A game whose actions travel as text, and whose views as JSON.
pub trait Online: Saved {
    /// Which it is.
    const KIND: GameKind;

    /// A view, as it travels.
    type State: Serialize + DeserializeOwned;

    /// The game that is asked for, with this many seats.
    fn create(terms: &NewGame, seats: usize, rng: &mut impl Rng) -> Result<Self, Refusal>;
    /// What this viewer may know.
    fn state(&self, viewer: Viewer) -> Self::State;
    /// The view that a state stands for, unless it makes no sense.
    fn read_state(state: Self::State) -> Option<Self::View>;
    /// An awaited seat's move, checked as far as the game alone does not check it.
    fn read_move(
        &self,
        seat: Seat,
        text: &str,
        rng: &mut impl Rng,
    ) -> Result<Self::Action, Refusal>;
    /// The text of a move.
    fn write_move(action: &Self::Action) -> String;

    /// Whether the game has begun for this seat, so that to leave it is to lose.
    fn has_played(&self, seat: Seat) -> bool {
        self.has_acted(seat)
    }

    /// Whether it is only a step towards a move, which its player's own device keeps.
    fn is_draft(_action: &Self::Action) -> bool {
        false
    }

    /// Shows a move, or a draft, before the server has it, as far as its outcome is known.
    fn foresee(_view: &mut Self::View, _text: &str) {}
}

fn check_two(seats: usize) -> Result<(), Refusal> {
    if seats == 2 { Ok(()) } else { Err(Refusal::illegal("This game has two seats.")) }
}
