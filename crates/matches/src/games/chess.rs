//! Chess, with its clocks, and games from files.

use std::time::Duration;

use chess::{Color, Level, Move, Position};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{Clock, Ending, Game, Name, Outcome, Players, Reason, Record, Refusal, Seat, Viewer};

/// Each side's time, and what a move adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Control {
    /// The time to start with.
    pub minutes: u8,
    /// The seconds added after each move.
    pub increment: u8,
}

/// The tags of a game in a PGN file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tags(pub Vec<(String, String)>);

impl Tags {
    /// A tag's value, unless it is blank or unknown.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(tag, _)| tag == name)?;
        value.contains(char::is_alphanumeric).then_some(value)
    }

    /// The people that they name.
    pub fn players(&self) -> Players<Chess> {
        let name = |side: &&str| Name::clipped(self.get(side).unwrap_or_default());
        Players::friends(Chess::SEATS.iter().map(name))
    }
}

/// A game of chess. White has the first seat. It has no secrets, so it is its own view.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chess {
    /// What has happened.
    pub game: chess::Game,
    /// The clocks, if there are any.
    pub control: Option<Control>,
    /// Its tags, if it came from a file. It is then there to be looked at: nobody is to move, and it
    /// never ends.
    pub imported: Option<Tags>,
}

impl Chess {
    /// A game to play from this position.
    pub fn new(start: Position, control: Option<Control>) -> Self {
        Self { game: chess::Game::new(start), control, imported: None }
    }

    /// Whether it began from the usual position.
    pub fn is_standard(&self) -> bool {
        self.game.positions()[0] == Position::default()
    }

    /// Another match, unranked and with no clocks, from just before this game ended.
    pub fn play_on(&self, players: Players<Self>) -> Option<Record<Self>> {
        let was_played_out = self.outcome()?.reason == Reason::Play;
        let game = chess::Game::replay(self.game.positions()[0].clone(), self.game.moves()).ok()?;
        let mut record = Record::new(Self { game, ..Self::default() }, players);
        record.is_aided = true;
        (!was_played_out || record.undo()).then_some(record)
    }
}

impl Game for Chess {
    const SEATS: &[&str] = &["White", "Black"];
    const HAS_DRAW_OFFERS: bool = true;

    type Level = Level;
    type Action = Move;
    type View = Self;
    type Hint = Move;

    fn to_act(&self) -> Vec<Seat> {
        let is_live = self.game.outcome().is_none() && self.imported.is_none();
        is_live.then(|| self.game.position().turn().into()).into_iter().collect()
    }

    fn apply(&mut self, _: Seat, next: Move, _: Duration, _: &mut impl Rng) -> Result<(), Refusal> {
        self.game.play(next).map_err(Refusal::illegal)
    }

    fn end(&mut self, ending: Ending, _: Duration) -> Result<(), Refusal> {
        match ending {
            _ if self.imported.is_some() => return Err(Refusal::Unavailable),
            Ending::Resignation(seat) => self.game.resign(seat.into()),
            Ending::Time(seat) => self.game.flag(seat.into()),
            Ending::Agreement => self.game.agree_draw(),
        }
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().filter(|_| self.imported.is_none()).map(Outcome::from)
    }

    fn view(&self, _: Viewer) -> Self {
        self.clone()
    }

    fn has_acted(&self, seat: Seat) -> bool {
        let mut movers = self.game.positions().iter().rev().skip(1).map(Position::turn);
        movers.any(|mover| mover == seat.into())
    }

    fn restart(&self, _: &mut impl Rng) -> Self {
        Self::new(self.game.positions()[0].clone(), self.control)
    }

    fn can_resign(&self) -> bool {
        self.imported.is_none()
    }

    /// From a set position, a rematch is another try from the same side.
    fn rotates_seats(&self) -> bool {
        self.is_standard()
    }

    fn clock(&self) -> Clock {
        self.control.map_or(Clock::Off, |Control { minutes, increment }| {
            let [minutes, increment] = [minutes, increment].map(u64::from);
            Clock::each(Duration::from_secs(60 * minutes), Duration::from_secs(increment))
        })
    }

    fn has_begun(&self) -> bool {
        !self.game.moves().is_empty()
    }

    fn undo(&mut self) -> bool {
        self.imported.is_none() && self.game.undo().is_some()
    }
}

impl crate::Level for Level {
    const ALL: &[Self] = Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}

impl From<Color> for Seat {
    fn from(color: Color) -> Self {
        Self(usize::from(color == Color::Black))
    }
}

impl From<Seat> for Color {
    fn from(seat: Seat) -> Self {
        if seat == Seat(0) { Self::White } else { Self::Black }
    }
}

impl From<chess::Outcome> for Outcome {
    fn from(outcome: chess::Outcome) -> Self {
        let reason = match outcome {
            chess::Outcome::Resignation(_) | chess::Outcome::ResignationAndNoMaterial => {
                Reason::Resignation
            }
            chess::Outcome::Time(_) | chess::Outcome::TimeAndNoMaterial => Reason::Time,
            chess::Outcome::Agreement => Reason::Agreement,
            chess::Outcome::Checkmate(_)
            | chess::Outcome::Stalemate
            | chess::Outcome::Repetition
            | chess::Outcome::FiftyMoves
            | chess::Outcome::InsufficientMaterial
            | chess::Outcome::DeadPosition => Reason::Play,
        };
        Self::new(outcome.winner().map(Seat::from), reason)
    }
}
