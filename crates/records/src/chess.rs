//! Chess as it is stored.

use std::time::Duration;

use chess::{Color, Game, Level, Outcome, Position};
use matches::{
    Clock, Name, Players, Record, Seat,
    chess::{Chess, Control, Tags},
};
use serde::{Deserialize, Serialize};

use crate::{Entry, Flaw, GameId, Saved, Timestamp, json::is_default};

/// The fields of a stored game.
#[derive(Serialize, Deserialize)]
pub struct Json {
    players: Lineup,
    #[serde(skip_serializing_if = "Option::is_none")]
    control: Option<Control>,
    /// The first position, unless it is the usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    fen: Option<String>,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
    /// The time left on each clock.
    #[serde(default, skip_serializing_if = "is_default")]
    millis: [u32; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    aided: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Lineup {
    Solo { name: Name, color: Color, level: Level },
    Friends([Name; 2]),
    Imported(Tags),
}

impl Lineup {
    fn unpack(self) -> (Players<Chess>, Option<Tags>) {
        match self {
            Self::Solo { name, color, level } => (Players::solo(name, color.into(), level), None),
            Self::Friends(names) => (Players::friends(names), None),
            Self::Imported(tags) => (tags.players(), Some(tags)),
        }
    }
}

/// A finished game in figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    /// How many moves it lasted.
    pub moves: usize,
    /// Just how it ended.
    pub ending: Outcome,
}

impl Saved for Chess {
    const KEY: &str = "chess";

    type Json = Json;
    type Terms = Option<Control>;
    type Figures = Figures;

    fn write(Record { game: chess, players, clock, is_aided, .. }: &Record<Self>) -> Json {
        let lineup = match (&chess.imported, players.computer()) {
            (Some(tags), _) => Lineup::Imported(tags.clone()),
            (None, Some((seat, level))) => Lineup::Solo {
                name: players.given_name(seat.other()),
                color: seat.other().into(),
                level,
            },
            (None, None) => {
                Lineup::Friends(Color::BOTH.map(|color| players.given_name(color.into())))
            }
        };
        let left = Color::BOTH.map(|side| clock.left(side.into()).unwrap_or_default());
        Json {
            players: lineup,
            control: chess.control,
            fen: (!chess.is_standard()).then(|| chess.game.positions()[0].to_string()),
            moves: chess.game.uci(),
            outcome: chess.game.outcome(),
            millis: left.map(|left| left.as_millis().try_into().unwrap_or(u32::MAX)),
            aided: *is_aided,
        }
    }

    fn read(json: Json) -> Result<Record<Self>, Flaw> {
        let start = json.fen.as_deref().map_or(Ok(Position::default()), str::parse);
        let game =
            Game::from_uci(start.map_err(Flaw::illegal)?, &json.moves).map_err(Flaw::illegal)?;
        let game = game.recorded_as(json.outcome).ok_or(Flaw::FalseResult)?;
        let (players, imported) = json.players.unpack();
        let mut record = Record::new(Self { game, control: json.control, imported }, players);
        record.is_aided = json.aided;
        if let Clock::Each { left, .. } = &mut record.clock {
            *left = json.millis.map(|millis| Duration::from_millis(millis.into())).into();
        }
        Ok(record)
    }

    fn entry(json: Json, id: GameId, date: Timestamp) -> Result<Entry<Self>, Flaw> {
        let ending = json.outcome.ok_or(Flaw::Unfinished)?;
        Ok(Entry {
            id,
            date,
            players: json.players.unpack().0,
            terms: json.control,
            is_ranked: !json.aided && json.fen.is_none(),
            outcome: ending.into(),
            figures: Figures { moves: json.moves.split_whitespace().count().div_ceil(2), ending },
        })
    }

    /// The quickest mate.
    fn merit(figures: &Figures, _: Seat) -> impl Ord {
        figures.moves
    }

    fn league(_: Option<Control>) -> Option<Control> {
        None
    }

    fn leads_to(&self, later: &Self) -> bool {
        later.game.moves().starts_with(self.game.moves())
    }

    fn is_prepared(&self) -> bool {
        !self.is_standard()
    }
}
