//! Comparing a daily battle or puzzle with everyone's.

use battleship::{Cell, Level};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// One of a day's two games.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, Serialize, Deserialize,
)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum DailyKind {
    /// Its score is the shots that sank the fleet.
    Battle,
    /// Its score is the try that solved it, or 4 if none of the three did.
    Puzzle,
}

/// A finished daily game, which the server replays.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct DailyEntry {
    /// Which of the two.
    pub kind: DailyKind,
    /// Its date on the player's own calendar, such as `2027-01-04`.
    pub day: String,
    /// The cells that each try fired at, in order. A battle has one try.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<Vec<String>>))]
    pub tries: Vec<Vec<Cell>>,
}

/// How the caller's score stands among everyone's. A lower score is better.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Comparison {
    /// That of the first entry that they sent for this game.
    pub score: u16,
    /// How many have sent one, the caller included.
    pub players: u32,
    /// The percentage of the others who did worse, rounded down. None with fewer than ten players.
    pub better_than: Option<u8>,
    /// How many have each score that anyone has, the best first.
    pub counts: Vec<ScoreCount>,
    /// The best ten among the people whom they have lately played, the best first.
    pub people: Vec<PersonScore>,
    /// With fewer than ten players, what each level below the Admiral scored, the weakest first.
    pub computers: Vec<ComputerScore>,
}

/// A bar of the distribution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ScoreCount {
    /// The score.
    pub score: u16,
    /// How many have it.
    pub players: u32,
}

/// The score of someone whom the caller has played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PersonScore {
    /// As the caller knows them.
    pub name: String,
    /// Their score.
    pub score: u16,
}

/// The score of the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ComputerScore {
    /// At which level.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub level: Level,
    /// In a battle, the mean of five hunts, rounded.
    pub score: u16,
}
