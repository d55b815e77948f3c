//! What each game needs in order to be played through a server.

mod battleship;
mod chess;
#[cfg(feature = "schema")]
mod schema;
mod words;

use matches::{Refusal, Seat, Viewer, Violation};
use rand::Rng;
use records::Saved;
use serde::{Serialize, de::DeserializeOwned};

use crate::{GameKind, NewGame};
pub use battleship::BattleshipState;
pub use chess::ChessState;
#[cfg(feature = "schema")]
pub use schema::{GameState, RulesSchema};
pub use words::WordsState;

/// A game whose actions travel as text, and whose views as JSON.
pub trait Online: Saved {
    /// Which it is.
    const KIND: GameKind;

    /// A view as it travels, which `docs/state.md` describes.
    type State: Serialize + DeserializeOwned;

    /// The game that is asked for, with this many seats.
    fn create(terms: &NewGame, seats: usize, rng: &mut impl Rng) -> Result<Self, Refusal>;
    /// The terms that would [create](Self::create) a game like it, but for its seats and its clock.
    fn terms(&self) -> NewGame;
    /// What this viewer may know.
    fn state(&self, viewer: Viewer) -> Self::State;
    /// The view that a state stands for, unless it makes no sense. A finished game is read from its
    /// record instead, since its state may leave out what the record has.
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
    fn predict(_view: &mut Self::View, _text: &str) {}
}

fn check_two(seats: usize) -> Result<(), Refusal> {
    if seats == 2 { Ok(()) } else { Err(Violation::NotTwoSeats.into()) }
}
