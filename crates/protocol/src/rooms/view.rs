//! A room as one person may see it. Times are in milliseconds, as of when it was sent.

use battleship::Cell;
use records::GameId;
use serde::{Deserialize, Serialize};

use super::{HuntView, OwnScore, RoomId, RoomTerms, Round};

/// A whole room. Each view replaces the one before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RoomView {
    /// The room.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub id: RoomId,
    /// Grows with each change. A view with a lower one is out of date.
    pub version: u32,
    /// What it plays.
    pub terms: RoomTerms,
    /// How far it has come.
    pub status: RoomStatus,
    /// Its code. Only the host and the players see it.
    pub invite: Option<String>,
    /// Whether the caller is its host.
    pub is_host: bool,
    /// Whether the host has removed the caller.
    pub is_removed: bool,
    /// Whether newcomers are refused.
    pub is_locked: bool,
    /// Whether its clock stands still.
    pub is_paused: bool,
    /// Whether every name is generated.
    pub generates_names: bool,
    /// Whether bots may join.
    #[serde(default)]
    pub admits_bots: bool,
    /// How many play.
    pub players: usize,
    /// The players, best first.
    pub standings: Vec<Standing>,
    /// The caller, if they play.
    pub you: Option<Own>,
    /// The caller's game under way.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub game: Option<GameId>,
    /// The time until an arena stops pairing, or a round closes or opens.
    pub ends_in: Option<u64>,
    /// In All hands, the round whose picks are open.
    pub round: Option<Round>,
    /// All hands, once it has started.
    pub hunt: Option<HuntView>,
    /// The games under way.
    pub games: Vec<RoomGame>,
    /// The closest of those. It is chosen only while a socket shows the room to a host or a spectator.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub featured: Option<GameId>,
    /// A knockout's rounds, the final last.
    pub bracket: Vec<Vec<Tie>>,
}

/// How far a room has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum RoomStatus {
    /// The host has yet to start it.
    Waiting,
    /// It is under way.
    Playing,
    /// Its standings are final.
    Over,
}

/// One line of the standings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Standing {
    /// How many joined before this player. It never changes.
    pub number: usize,
    /// No other player of the room has it.
    pub name: String,
    /// From 1. Those who are level share one.
    pub rank: usize,
    /// In a knockout, the rounds that they have come through.
    pub points: u32,
    /// The points of the last round of All hands.
    pub gain: u32,
    /// The places that they rose in that round, or fell.
    pub climb: i32,
    /// How each of their games ended, the latest last.
    pub results: Vec<Mark>,
    /// Their mean shots, or moves, in the games that they won by playing to the end, in tenths. It breaks a tie.
    pub shots_per_win: Option<u32>,
}

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each is what it is called")]
pub enum Mark {
    Win,
    Draw,
    Loss,
    /// They did not begin it.
    Missed,
}

/// The caller, as a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Own {
    /// Their line of the standings.
    pub standing: Standing,
    /// What they are doing.
    pub activity: Activity,
    /// Whether a knockout goes on without them.
    pub is_out: bool,
    /// Their pick for the round that is open.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub pick: Option<Cell>,
    /// Their pick in the last round that closed, and what it earned.
    pub score: Option<OwnScore>,
}

/// What a player of an arena or a knockout is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    /// They play whenever there is a game for them.
    #[default]
    Ready,
    /// They have asked for no game, or are out of a knockout.
    Resting,
    /// They did not begin their last game. They get no other until they ask, or go away and come back.
    Missed,
}

/// A game under way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RoomGame {
    /// The game.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub id: GameId,
    /// Who has each seat. None is the computer.
    pub names: [Option<String>; 2],
}

/// One meeting of a knockout.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Tie {
    /// Who meets.
    pub sides: [Side; 2],
    /// Which of the two has gone through.
    pub winner: Option<usize>,
    /// Its game, while that is under way.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub game: Option<GameId>,
}

/// One side of a [`Tie`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// An earlier tie has yet to decide it.
    Undecided,
    /// There is nobody, so the other side goes through.
    Nobody,
    /// The player with this name.
    Player(String),
}
