use matches::{
    Game, Refusal, Seat, Viewer,
    words::{self as game, Deed, View, Words},
};
use rand::Rng;
use words::{Action, Board, Dictionary};

use super::Online;
use crate::{GameKind, NewGame, command::split};

/// What follows is taken letter for letter, with a blank in lower case.
const EXACTLY: &str = "play";

impl Online for Words {
    const KIND: GameKind = GameKind::Words;

    type State = View;

    fn create(terms: &NewGame, seats: usize, rng: &mut impl Rng) -> Result<Self, Refusal> {
        Self::new(terms.mode.unwrap_or_default(), seats, rng).map_err(Refusal::illegal)
    }

    fn state(&self, viewer: Viewer) -> View {
        self.view(viewer)
    }

    /// What each word added to the board does not travel, since it follows from the words.
    fn read_state(mut view: View) -> Option<View> {
        let mut board = Board::default();
        for turn in &mut view.turns {
            if let Deed::Word(Action::Place(placement)) = &turn.deed {
                board.place(turn.play.insert(board.fit(placement).ok()?));
            }
        }
        Some(view)
    }

    fn read_move(&self, seat: Seat, text: &str, _: &mut impl Rng) -> Result<game::Action, Refusal> {
        let table = self.game.view_from(seat.0);
        let action = match split(text) {
            ("pass", "") => Action::Pass,
            ("swap", tiles) if !tiles.is_empty() => {
                Action::Swap(tiles.parse().map_err(Refusal::illegal)?)
            }
            (EXACTLY, action) if !action.is_empty() => action.parse().map_err(Refusal::illegal)?,
            _ => table.read(text).map_err(Refusal::illegal)?,
        };
        let words = table.judge(&action).map_err(Refusal::illegal)?.words;
        Dictionary::family().check(&words).map_err(Refusal::illegal)?;
        Ok(action.into())
    }

    fn write_move(turn: &game::Action) -> String {
        format!("{EXACTLY} {}", turn.action)
    }
}
