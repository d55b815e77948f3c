//! One game, from the first ship placed to the last shot.

use std::{fmt, time::Duration};

use battleship::{Draft, Fleet, Game, Level, Outcome, RoomError, Rules, Side};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{Name, Replay};

/// Milliseconds since 1970 began, in UTC.
pub type Timestamp = u64;

/// Tells a game from all others, on this device or another: 12 random hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(pub(crate) u64);

impl GameId {
    pub(crate) fn new(rng: &mut impl Rng) -> Self {
        Self(rng.next_u64() >> 16)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self).map_err(|_| "an id is not hexadecimal")
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

/// How two people share one device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seating {
    /// Each has it in turn and sees their own fleet, with a cover screen between.
    #[default]
    Pass,
    /// Both watch the battle, with both fleets hidden.
    Together,
}

/// Who plays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Players {
    /// A person at home, and the computer away.
    Solo {
        /// The person.
        name: Name,
        /// The computer.
        level: Level,
    },
    /// Two people.
    Friends {
        /// Home, then away.
        names: [Name; 2],
        /// How they share the device.
        seating: Seating,
    },
}

impl Players {
    /// The computer's level, if it plays.
    pub const fn level(&self) -> Option<Level> {
        match self {
            Self::Solo { level, .. } => Some(*level),
            Self::Friends { .. } => None,
        }
    }

    /// How the device is shared, if it is.
    pub const fn seating(&self) -> Option<Seating> {
        match self {
            Self::Solo { .. } => None,
            Self::Friends { seating, .. } => Some(*seating),
        }
    }

    /// What to call a side.
    pub fn name(&self, side: Side) -> &str {
        match (self, side) {
            (Self::Solo { name, .. }, Side::Home) => name.or("You"),
            (Self::Solo { level, .. }, Side::Away) => level.name(),
            (Self::Friends { names, .. }, _) => names[side].or(["Player 1", "Player 2"][side]),
        }
    }
}

/// What is agreed before a game begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The rules.
    pub rules: Rules,
    /// Who plays.
    pub players: Players,
    /// Who fires first.
    pub opener: Side,
    /// The games that each side has won earlier in this series.
    pub series: [u16; 2],
}

impl Terms {
    /// The first game of a series.
    pub const fn new(rules: Rules, players: Players) -> Self {
        Self { rules, players, opener: Side::Home, series: [0; 2] }
    }

    /// The game after one that ended so. Two people take turns to open; the computer never does.
    #[must_use]
    pub fn rematch(&self, outcome: Outcome) -> Self {
        let mut next = self.clone();
        if self.players.seating().is_some() {
            next.opener = self.opener.other();
            if let Some(winner) = outcome.winner() {
                next.series[winner] = next.series[winner].saturating_add(1);
            }
        }
        next
    }
}

/// A fleet being laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// The home fleet, once it is the second person's turn to place.
    pub home: Option<Fleet>,
    /// The ships placed so far.
    pub draft: Draft,
}

impl Placing {
    /// Who is placing.
    pub const fn side(&self) -> Side {
        if self.home.is_some() { Side::Away } else { Side::Home }
    }
}

/// A battle, under way or over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    /// What has happened.
    pub game: Game,
    /// What the clock showed when this was stored, which may be well after the last shot.
    pub clock: Duration,
    /// Whether a player has paused it.
    pub paused: bool,
    /// Whether the player has asked for a hint, which keeps it out of the rankings.
    pub hinted: bool,
}

/// How far a game has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Before the battle.
    Placing(Placing),
    /// From the start of the clock.
    Battle(Box<Battle>),
}

/// A game, at any stage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Which game it is.
    pub id: GameId,
    /// When it was last played.
    pub date: Timestamp,
    /// What was agreed.
    pub terms: Terms,
    /// How far it has come.
    pub stage: Stage,
    /// How many times it has been stored, which shows whether another tab has moved on.
    pub(crate) revision: u32,
}

impl Table {
    /// A new game with an empty board, if its fleet has room.
    pub fn new(terms: Terms, date: Timestamp, rng: &mut impl Rng) -> Result<Self, RoomError> {
        terms.rules.check_room()?;
        let stage = Stage::Placing(Placing { home: None, draft: Draft::new(terms.rules) });
        Ok(Self { id: GameId::new(rng), date, terms, stage, revision: 0 })
    }

    /// Takes the fleet of whoever is placing, and starts the battle unless another person has yet to
    /// place. The computer's comes from `lay`. Both must follow the table's rules.
    pub fn deploy(
        &mut self,
        fleet: Fleet,
        lay: impl FnOnce(&Terms) -> Result<Fleet, RoomError>,
    ) -> Result<(), RoomError> {
        let rules = self.terms.rules;
        let fleets = match (&self.stage, &self.terms.players) {
            (Stage::Battle(_), _) => return Ok(()),
            (_, Players::Solo { .. }) => [fleet, lay(&self.terms)?],
            (Stage::Placing(Placing { home: Some(home), .. }), _) => [*home, fleet],
            (Stage::Placing(_), _) => {
                self.stage =
                    Stage::Placing(Placing { home: Some(fleet), draft: Draft::new(rules) });
                return Ok(());
            }
        };
        if let Ok(game) = Game::new(fleets, self.terms.opener) {
            self.stage = Stage::Battle(Box::new(Battle {
                game,
                clock: Duration::ZERO,
                paused: false,
                hinted: false,
            }));
        }
        Ok(())
    }

    /// The game, once the battle has begun.
    pub fn game(&self) -> Option<&Game> {
        match &self.stage {
            Stage::Placing(_) => None,
            Stage::Battle(battle) => Some(&battle.game),
        }
    }

    /// The battle, once it is over.
    pub fn replay(&self) -> Option<Replay> {
        let game = self.game().filter(|game| game.outcome().is_some())?.clone();
        let (players, time) = (self.terms.players.clone(), game.elapsed());
        Some(Replay { players, game, time, hinted: self.is_hinted() })
    }

    /// Whether the player has asked for a hint.
    pub fn is_hinted(&self) -> bool {
        matches!(&self.stage, Stage::Battle(battle) if battle.hinted)
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game()?.outcome()
    }

    /// Whether nothing has been done yet that a player could miss.
    pub fn is_untouched(&self) -> bool {
        matches!(&self.stage, Stage::Placing(Placing { home: None, draft }) if draft.placed().next().is_none())
            && self.terms.series == [0; 2]
    }
}
