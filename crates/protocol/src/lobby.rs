//! Finding an opponent, and what is public of the games that follow.

use battleship::{Preset, Rules};
use records::{GameId, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{ConnectedBot, GameKind, GameResult, MeanShots, NewGame, SeatView, Timing};

impl GameKind {
    /// The one clock of its queue.
    pub const fn queue_clock(self) -> Timing {
        match self {
            Self::Battleship => Timing::Live { minutes: 5, increment: 0 },
            Self::Chess => Timing::Live { minutes: 5, increment: 3 },
            Self::Words => Timing::Live { minutes: 10, increment: 10 },
        }
    }
}

/// The rules that Battleship's queue offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum QueueRules {
    /// Five ships, and one shot a turn.
    Classic,
    /// Ten ships that may not touch, and another shot after each hit.
    TenShips,
}

impl From<QueueRules> for Rules {
    fn from(rules: QueueRules) -> Self {
        match rules {
            QueueRules::Classic => Preset::Classic.rules(),
            QueueRules::TenShips => Preset::Russian.rules(),
        }
    }
}

/// Asks for an opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Seek {
    /// At which game.
    pub game: GameKind,
    /// In Battleship, the rules that the caller accepts, the preferred first. With none, only Classic.
    #[serde(default)]
    pub rules: Vec<QueueRules>,
}

impl From<GameKind> for Seek {
    fn from(game: GameKind) -> Self {
        Self { game, rules: Vec::new() }
    }
}

/// Asks to be told by push when someone is looking for a game.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct QueueAlert {
    /// At which game, or none to be told no more.
    pub game: Option<GameKind>,
}

/// Who is waiting for the caller.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Waiting {
    /// The games whose queue has someone else in it.
    pub queues: Vec<GameKind>,
    /// Whether a challenge awaits their answer.
    pub is_challenged: bool,
}

/// Where the caller stands with the queues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum QueueStatus {
    /// In none of them.
    Out,
    /// In one, for as long as they keep asking, or their socket answers.
    Waiting {
        /// Which.
        game: GameKind,
        /// How many others are in it whom the caller could meet.
        others: u32,
        /// The milliseconds until they may be paired, if they have been abandoning games.
        delay: u64,
    },
    /// In a game against a stranger, which must end before they can have another.
    Paired {
        /// The game.
        #[cfg_attr(feature = "schema", schema(value_type = String))]
        id: GameId,
    },
}

/// Who is waiting and playing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Lobby {
    /// One for each game.
    pub crowds: Vec<GameCounts>,
    /// Up to twenty public games that are under way.
    pub live: Vec<Summary>,
    /// The ten newest and the ten oldest games that anyone may join.
    pub open: Vec<OpenGame>,
    /// Up to fifty bots that are connected, the best first.
    #[serde(default)]
    pub bots: Vec<ConnectedBot>,
    /// The game at which the caller has asked to be told of a seeker.
    pub alert: Option<GameKind>,
}

/// A game of days that waits for anyone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct OpenGame {
    /// The game.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub id: GameId,
    /// The name of its first player: their account's, or `Guest`.
    pub host: String,
    /// Whether the caller has a seat in it.
    pub is_own: bool,
    /// What is played.
    pub terms: NewGame,
}

/// The people at one game. Neither the caller nor those who play their friends are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct GameCounts {
    /// Which game.
    pub game: GameKind,
    /// How many are in its queue.
    pub waiting: u32,
    /// How many are in its public games.
    pub playing: u32,
}

/// A public game, in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Summary {
    /// The game.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub id: GameId,
    /// Which game it is.
    pub game: GameKind,
    /// Who has each seat.
    pub players: Vec<SeatView>,
    /// How it ended.
    pub result: Option<GameResult>,
    /// When it was last played, in milliseconds since 1970.
    #[cfg_attr(feature = "schema", schema(value_type = u64))]
    pub date: Timestamp,
}

/// A Glicko-2 rating, rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Rating {
    /// Higher is stronger.
    pub points: i32,
    /// How many games have counted.
    pub games: u32,
}

impl Rating {
    /// The points that everyone starts with.
    pub const FIRST: i32 = 1500;
    /// With fewer games than this, it is provisional.
    pub const SETTLED_AFTER: u32 = 10;

    /// Whether it rests on too few games to be trusted.
    pub const fn is_provisional(self) -> bool {
        self.games < Self::SETTLED_AFTER
    }
}

/// `1620`, or `1620?` if it is provisional.
impl std::fmt::Display for Rating {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.points, if self.is_provisional() { "?" } else { "" })
    }
}

/// An account, in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Rated {
    /// Its name.
    pub name: String,
    /// Its rating.
    pub rating: Rating,
}

/// The hundred best at one game, with provisional ratings after the others.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Leaders {
    /// The best first.
    pub players: Vec<Rated>,
}

/// What anyone may know of an account.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Profile {
    /// Its name, with the mark if it is a bot's.
    pub name: String,
    /// Whether it is a bot's.
    #[serde(default)]
    pub is_bot: bool,
    /// How a bot has done in its trials.
    pub mean: Option<MeanShots>,
    /// One for each game that it has a rating in.
    pub careers: Vec<RatingHistory>,
    /// Its last ten public games, the latest first.
    pub recent: Vec<Summary>,
}

/// How a rating has gone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RatingHistory {
    /// In which game.
    pub game: GameKind,
    /// Where it stands.
    pub rating: Rating,
    /// Its points after each of its last 200 games, the earliest first.
    pub history: Vec<i32>,
}
