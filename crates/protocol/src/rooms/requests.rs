//! What a host or a player sends to a room.

use battleship::{Cell, Rules};
use matches::Name;
use serde::{Deserialize, Serialize};
use words::Mode;

use crate::{GameKind, NewGame, Timing};

/// How a room plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// Everyone hunts one fleet on one board, a pick a round.
    AllHands,
    /// As many games as fit in a set time.
    Arena,
    /// The loser of each game is out.
    Knockout,
}

/// What a room plays. What its format has no use for is kept, and has no effect.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RoomTerms {
    /// How it plays.
    pub format: Format,
    /// What it is called, such as `Class 6B`.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(value_type = String, max_length = 24, required = false))]
    pub title: Name,
    /// Which game. All hands is Battleship.
    #[serde(default)]
    pub game: GameKind,
    /// Each game's clock: five minutes each if it is left out, and none if it is null.
    #[serde(default = "default_clock")]
    pub clock: Option<Timing>,
    /// Battleship's rules. All hands takes only the board, the ships and whether they lie apart or are named.
    #[cfg_attr(feature = "schema", schema(value_type = Option<crate::RulesSchema>))]
    pub rules: Option<Rules>,
    /// The position that chess starts from.
    pub fen: Option<String>,
    /// Which game of Words.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>, pattern = "^(board|race)$"))]
    pub mode: Option<Mode>,
    /// For how long an arena pairs.
    #[serde(default = "default_minutes")]
    #[cfg_attr(feature = "schema", schema(minimum = 1, maximum = 180))]
    pub minutes: u16,
    /// How long a round of All hands may take.
    #[serde(default = "default_seconds")]
    #[cfg_attr(feature = "schema", schema(minimum = 1, maximum = 120))]
    pub seconds: u16,
    /// Whether the page takes a pick only as a typed (x, y) pair.
    #[serde(default)]
    pub needs_pairs: bool,
}

#[expect(clippy::unnecessary_wraps, reason = "serde needs the field's type")]
const fn default_clock() -> Option<Timing> {
    Some(Timing::Live { minutes: 5, increment: 0 })
}

const fn default_minutes() -> u16 {
    20
}

const fn default_seconds() -> u16 {
    10
}

impl RoomTerms {
    /// This format, with all else as usual.
    pub fn new(format: Format) -> Self {
        Self {
            format,
            title: Name::default(),
            game: GameKind::default(),
            clock: default_clock(),
            rules: None,
            fen: None,
            mode: None,
            minutes: default_minutes(),
            seconds: default_seconds(),
            needs_pairs: false,
        }
    }

    /// The terms of each of its games.
    pub fn new_game(&self) -> NewGame {
        let Self { game, clock, rules, mode, .. } = *self;
        NewGame { game, clock, rules, mode, fen: self.fen.clone(), ..NewGame::default() }
    }

    /// The rules of All hands.
    pub fn hunt_rules(&self) -> Rules {
        self.rules.unwrap_or_default().bare()
    }
}

/// Asks for a place in a room.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct JoinRoom {
    /// The room, so that an invitation can be sent as it came.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub id: Option<super::RoomId>,
    /// As an invitation has it. It changes nothing.
    #[serde(default, skip_serializing)]
    pub is_room: bool,
    /// The room's code, in either case, with or without its dash.
    pub invite: String,
    /// A nickname, if not the caller's usual name. One that is taken gets a number, and a blank one is generated.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>, max_length = 24))]
    pub name: Option<Name>,
}

/// The host's switches. One that is left out stays as it is.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RoomSettings {
    /// Whether newcomers are refused.
    pub is_locked: Option<bool>,
    /// Whether the room's clock stands still, and no game begins.
    pub is_paused: Option<bool>,
    /// Whether every name is generated, those of the players already there too.
    pub generates_names: Option<bool>,
    /// Whether bots may join.
    pub admits_bots: Option<bool>,
}

/// Whom the host removes.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Removal {
    /// As it is in the standings.
    pub name: String,
}

/// Whether a player wants more games.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Readiness {
    /// False to take a break.
    pub is_ready: bool,
}

/// A cell for one round of All hands. Another for the same round replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Pick {
    /// The round's `number`.
    pub round: u8,
    /// Such as `B7`.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub cell: Cell,
}
