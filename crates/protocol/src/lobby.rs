//! Finding an opponent, and what is public of the games that follow.

use records::{GameId, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{GameKind, GameResult, SeatView, Timing};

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

/// Asks for an opponent.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Seek {
    /// At which game.
    pub game: GameKind,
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
        /// How many others are in it.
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Lobby {
    /// One for each game.
    pub crowds: Vec<GameCounts>,
    /// Up to twenty public games that are under way.
    pub live: Vec<Summary>,
}

/// The people at one game. Those who play their friends are not counted.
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
    /// Its name.
    pub name: String,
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
