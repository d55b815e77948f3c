use chess::{Move, Outcome, Position};
use matches::{
    Game, Refusal, Seat, Viewer, Violation,
    chess::{Chess, Control},
};
use rand::Rng;
use serde::{Deserialize, Serialize};

#[cfg(feature = "schema")]
use super::schema::{ChessEndingSchema, ControlSchema};
use super::{Online, check_two};
use crate::{GameKind, NewGame, Timing};

/// A game of chess, which has no secrets. White has the first seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ChessState {
    /// The position that it began from, as FEN.
    pub start: String,
    /// The moves so far in UCI, as in `e2e4 e7e5`.
    pub moves: String,
    /// The position now, as FEN.
    pub fen: String,
    /// The clocks, in a live game that has them.
    #[cfg_attr(feature = "schema", schema(value_type = Option<ControlSchema>))]
    pub control: Option<Control>,
    /// Just how it ended, if it has.
    #[cfg_attr(feature = "schema", schema(value_type = Option<ChessEndingSchema>))]
    pub ending: Option<Outcome>,
}

impl Online for Chess {
    const KIND: GameKind = GameKind::Chess;

    type State = ChessState;

    fn create(terms: &NewGame, seats: usize, _: &mut impl Rng) -> Result<Self, Refusal> {
        check_two(seats)?;
        let start = terms.fen.as_deref().map_or(Ok(Position::default()), str::parse);
        let control = match terms.clock {
            Some(Timing::Live { minutes, increment }) => Some(Control { minutes, increment }),
            _ => None,
        };
        let game = Some(Self::new(start?, control));
        game.filter(|game| game.outcome().is_none()).ok_or(Violation::FinishedPosition.into())
    }

    fn terms(&self) -> NewGame {
        let start = self.game.positions().first().filter(|&start| *start != Position::default());
        NewGame { game: Self::KIND, fen: start.map(Position::to_string), ..NewGame::default() }
    }

    fn state(&self, _: Viewer) -> ChessState {
        let [start, fen] =
            [&self.game.positions()[0], self.game.position()].map(Position::to_string);
        let (moves, ending) = (self.game.uci(), self.game.outcome());
        ChessState { start, moves, fen, control: self.control, ending }
    }

    fn read_state(ChessState { start, moves, control, ending, .. }: ChessState) -> Option<Self> {
        let game = chess::Game::from_uci(start.parse().ok()?, &moves).ok()?;
        Some(Self { game: game.recorded_as(ending)?, control, imported: None })
    }

    fn read_move(&self, _: Seat, text: &str, _: &mut impl Rng) -> Result<Move, Refusal> {
        self.game.position().read_move(text).map_err(Refusal::illegal)
    }

    fn write_move(action: &Move) -> String {
        action.to_string()
    }

    /// A piece that is put down stays down.
    fn predict(view: &mut Self, text: &str) {
        if let Ok(next) = text.parse() {
            _ = view.game.play(next);
        }
    }
}
