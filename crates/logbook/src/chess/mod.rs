//! Games of chess, as the app keeps them.

mod record;
mod standings;

use std::time::Duration;

use chess::{Color, Game, Level, Position};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{GameId, Name, Timestamp};
pub use standings::{Entry, Standings};

/// Who plays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Players {
    /// A person and the computer.
    Solo {
        /// The person.
        name: Name,
        /// The person's pieces.
        color: Color,
        /// The computer.
        level: Level,
    },
    /// Two people, White first.
    Friends([Name; 2]),
    /// A game from a PGN file, with its tags. It is there to be looked at, and is never ranked.
    Imported(Vec<(String, String)>),
}

impl Players {
    /// The computer's level and pieces, if it plays.
    pub fn computer(&self) -> Option<(Level, Color)> {
        if let Self::Solo { color, level, .. } = self {
            Some((*level, color.other()))
        } else {
            None
        }
    }

    /// A tag of an imported game, unless it is blank or unknown.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let Self::Imported(tags) = self else { return None };
        let (_, value) = tags.iter().find(|(tag, _)| tag == name)?;
        value.contains(char::is_alphanumeric).then_some(value)
    }

    /// What to call a side.
    pub fn name(&self, side: Color) -> &str {
        let plain = ["White", "Black"][side];
        match self {
            Self::Solo { name, color, .. } if *color == side => name.or("You"),
            Self::Solo { level, .. } => level.name(),
            Self::Friends(names) => names[side].or(plain),
            Self::Imported(_) => self.tag(plain).unwrap_or(plain),
        }
    }
}

/// Each side's time, and what a move adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Control {
    /// The time to start with.
    pub minutes: u8,
    /// The seconds added after each move.
    pub increment: u8,
}

/// A game, under way or over.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Which game it is.
    pub id: GameId,
    /// When it was last played.
    pub date: Timestamp,
    /// Who plays.
    pub players: Players,
    /// The clocks, if there are any.
    pub control: Option<Control>,
    /// What has happened.
    pub game: Game,
    /// The time on each clock, as of the last save.
    pub left: [Duration; 2],
    /// Whether a move was taken back or a hint taken, which keeps it out of the rankings.
    pub is_aided: bool,
    revision: u32,
}

impl Table {
    /// A new table, with full clocks.
    pub fn new(
        game: Game,
        players: Players,
        control: Option<Control>,
        date: Timestamp,
        rng: &mut impl Rng,
    ) -> Self {
        let left =
            [Duration::from_secs(control.map_or(0, |control| 60 * u64::from(control.minutes))); 2];
        Self {
            id: GameId::new(rng),
            date,
            players,
            control,
            game,
            left,
            is_aided: false,
            revision: 0,
        }
    }

    /// Whether it came from a file.
    pub const fn is_imported(&self) -> bool {
        matches!(self.players, Players::Imported(_))
    }

    /// Whether it began from the usual position.
    pub fn is_standard(&self) -> bool {
        self.game.positions()[0] == Position::default()
    }

    /// Whether no person has moved yet.
    pub fn is_untouched(&self) -> bool {
        let computer = self.players.computer().map(|(_, color)| color);
        let mut movers = self.game.positions().iter().rev().skip(1).map(Position::turn);
        movers.all(|mover| Some(mover) == computer)
    }

    /// The side whose clock runs. They start with the first move.
    pub fn ticking(&self) -> Option<Color> {
        let is_running = self.control.is_some()
            && !self.game.moves().is_empty()
            && self.game.outcome().is_none();
        is_running.then(|| self.game.position().turn())
    }

    /// Takes time off the clock that runs, and ends the game if none is left.
    pub fn spend(&mut self, time: Duration) {
        if let Some(side) = self.ticking() {
            self.left[side] = self.left[side].saturating_sub(time);
            if self.left[side].is_zero() {
                self.game.flag(side);
            }
        }
    }

    /// Plays a move, and adds the increment to the mover's clock.
    pub fn play(&mut self, next: chess::Move) -> Result<(), chess::MoveError> {
        let ticking = self.ticking().zip(self.control);
        self.game.play(next)?;
        if let Some((side, control)) = ticking {
            self.left[side] += Duration::from_secs(control.increment.into());
        }
        Ok(())
    }

    /// Takes back the last move that a person made, and any reply. The clocks are left alone.
    pub fn undo(&mut self) {
        if !self.is_untouched() {
            let computer = self.players.computer().map(|(_, color)| color);
            while self.game.undo().is_some() && Some(self.game.position().turn()) == computer {}
            self.is_aided = true;
        }
    }
}
