mod state;

use matches::{
    Refusal, Seat, Viewer,
    words::{self as game, View, Words},
};
use rand::Rng;
use words::{Action, Dictionary};

use super::Online;
use crate::{GameKind, NewGame, command::split};
pub use state::WordsState;

/// What follows is taken letter for letter, with a blank in lower case.
const EXACTLY: &str = "play";

impl Online for Words {
    const KIND: GameKind = GameKind::Words;

    type State = WordsState;

    fn create(terms: &NewGame, seats: usize, rng: &mut impl Rng) -> Result<Self, Refusal> {
        Self::new(terms.mode.unwrap_or_default(), seats, rng).map_err(Refusal::illegal)
    }

    fn terms(&self) -> NewGame {
        NewGame { game: Self::KIND, mode: Some(self.game.mode()), ..NewGame::default() }
    }

    fn state(&self, viewer: Viewer) -> WordsState {
        WordsState::of(self, viewer)
    }

    fn read_state(state: WordsState) -> Option<View> {
        state.view()
    }

    fn read_move(&self, seat: Seat, text: &str, _: &mut impl Rng) -> Result<game::Action, Refusal> {
        let table = self.game.view_from(seat.0);
        let action = match split(text) {
            ("pass", "") => Action::Pass,
            ("swap", tiles) if !tiles.is_empty() => Action::Swap(tiles.parse()?),
            (EXACTLY, action) if !action.is_empty() => action.parse()?,
            _ => table.read(text)?,
        };
        let words = table.judge(&action)?.words;
        Dictionary::family().check(&words)?;
        Ok(action.into())
    }

    fn write_move(turn: &game::Action) -> String {
        format!("{EXACTLY} {}", turn.action)
    }
}
