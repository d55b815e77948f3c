use chess::{Move, Position};
use matches::{
    Game, Refusal, Seat, Viewer,
    chess::{Chess, Control},
};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Online, check_two};
use crate::{GameKind, NewGame, Timing};

#[derive(Serialize, Deserialize)]
pub struct State {
    start: String,
    moves: String,
    /// The position now, for a client that does not play the moves through.
    fen: String,
    control: Option<Control>,
}

impl Online for Chess {
    const KIND: GameKind = GameKind::Chess;

    type State = State;

    fn create(terms: &NewGame, seats: usize, _: &mut impl Rng) -> Result<Self, Refusal> {
        check_two(seats)?;
        let start = terms.fen.as_deref().map_or(Ok(Position::default()), str::parse);
        let control = match terms.clock {
            Some(Timing::Live { minutes, increment }) => Some(Control { minutes, increment }),
            _ => None,
        };
        let game = Some(Self::new(start.map_err(Refusal::illegal)?, control));
        game.filter(|game| game.outcome().is_none())
            .ok_or_else(|| Refusal::illegal("The game is already over in that position."))
    }

    fn state(&self, _: Viewer) -> State {
        let [start, fen] =
            [&self.game.positions()[0], self.game.position()].map(Position::to_string);
        State { start, moves: self.game.uci(), fen, control: self.control }
    }

    fn read_state(State { start, moves, control, .. }: State) -> Option<Self> {
        let game = chess::Game::from_uci(start.parse().ok()?, &moves).ok()?;
        Some(Self { game, control, imported: None })
    }

    fn read_move(&self, _: Seat, text: &str, _: &mut impl Rng) -> Result<Move, Refusal> {
        self.game.position().read_move(text).map_err(Refusal::illegal)
    }

    fn write_move(action: &Move) -> String {
        action.to_string()
    }

    /// A piece that is put down stays down.
    fn foresee(view: &mut Self, text: &str) {
        if let Ok(next) = text.parse() {
            _ = view.game.play(next);
        }
    }
}
