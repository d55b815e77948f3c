//! The people whom a player has met, and challenges to them.

use records::{GameId, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{GameKind, NewGame};

/// Names another player, as `{"account": "Bo"}`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    /// By their account's name.
    Account(String),
    /// By the id that they have in the caller's own list, and in nobody else's.
    Person(String),
    /// The other player of one of the caller's games for two.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    Game(GameId),
}

/// Another player, as the caller knows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Person {
    /// What to send to challenge or block them.
    pub opponent: Opponent,
    /// Their name in the last game between the two, which may be blank.
    pub name: String,
    /// Whether that is their account's name.
    pub is_account: bool,
    /// Whether they have Wardroom open.
    pub is_here: bool,
    /// Whether the caller has blocked them.
    pub is_blocked: bool,
    /// How the games between the two have gone, for the caller.
    pub score: Score,
    /// The last of those.
    pub last: Option<LastGame>,
}

/// Games against one person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[expect(missing_docs, reason = "each is what it is called")]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// When two people last finished a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct LastGame {
    /// Which game it was.
    pub game: GameKind,
    /// In milliseconds since 1970.
    #[cfg_attr(feature = "schema", schema(value_type = u64))]
    pub date: Timestamp,
}

/// The people whom the caller has played or blocked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PeopleList {
    /// The last thirty whom they played. Those who are here come first.
    pub people: Vec<Person>,
    /// Those whom they have blocked.
    pub blocked: Vec<Person>,
}

/// Offers a game to one person.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Challenge {
    /// Who.
    pub opponent: Opponent,
    /// The game, which is for two, and is not `open`.
    pub terms: NewGame,
}

/// Blocks a person, or lifts that.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Block {
    /// Who.
    pub opponent: Opponent,
    /// Which of the two.
    pub is_blocked: bool,
}
