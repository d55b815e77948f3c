//! Programs that play from their authors' machines, and the trials by which they are ranked.

use battleship::Cell;
use matches::Name;
use serde::{Deserialize, Serialize};

use crate::GameKind;

/// Follows a bot's name wherever that is shown. No account's own name can have it.
pub const BOT_MARK: &str = " [bot]";
/// The most characters in a bot's name, which leaves room for the mark.
pub const MAX_BOT_NAME: usize = Name::MAX_LENGTH - BOT_MARK.len();
/// The most games that a bot may begin against other bots in a day, or play in one arena.
pub const MAX_BOT_GAMES: u32 = 100;

/// A bot that is connected, and takes challenges.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ConnectedBot {
    /// Its name, with the mark.
    pub name: String,
    /// What it plays.
    pub game: GameKind,
    /// How it has done in its trials, if it plays Battleship.
    pub mean: Option<MeanShots>,
}

/// The shots that a bot needs to sink a Classic fleet, over its last hundred trials.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct MeanShots {
    /// Fewer is better.
    pub mean: f64,
    /// The standard error of the mean.
    pub error: f64,
    /// How many trials that rests on, which is at least twenty.
    pub trials: u32,
}

/// The hundred best bots at Battleship.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct BotRanking {
    /// The best first.
    pub bots: Vec<RankedBot>,
}

/// One line of the [`BotRanking`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RankedBot {
    /// Its name, with the mark.
    pub name: String,
    /// How it has done.
    pub mean: MeanShots,
}

/// A bot's hunt for a Classic fleet that the server has shuffled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Trial {
    /// Counts the bot's trials, from 1.
    pub number: u32,
    /// The board, as a battle's `target` has it.
    pub target: Vec<String>,
    /// The ships that are sunk, as a battle's `sunk` has them.
    pub sunk: String,
    /// How many shots have been fired.
    pub shots: u16,
    /// Whether every ship is sunk.
    pub is_over: bool,
    /// How the bot has done, once it has finished twenty.
    pub mean: Option<MeanShots>,
}

/// A shot in a trial. Sending it again changes nothing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct TrialShot {
    /// The trial's `number`.
    pub number: u32,
    /// Such as `B7`.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub cell: Cell,
}
