//! What a client sends, and the short answers.

use battleship::Rules;
use matches::Name;
use records::GameId;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use words::Mode;

/// Which game is played.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    EnumString,
    IntoStaticStr,
    Serialize,
    Deserialize,
)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "each is what it is called")]
pub enum GameKind {
    #[default]
    Battleship,
    Chess,
    Words,
}

impl GameKind {
    /// Every game.
    pub const ALL: [Self; 3] = [Self::Battleship, Self::Chess, Self::Words];

    /// Its name, capitalised.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Battleship => "Battleship",
            Self::Chess => "Chess",
            Self::Words => "Words",
        }
    }

    /// Its name in JSON, and in storage keys.
    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// How a game is timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(untagged, try_from = "TimingFields")]
pub enum Timing {
    /// Each seat has a clock.
    Live {
        /// The time that each starts with.
        #[cfg_attr(feature = "schema", schema(minimum = 1, maximum = 60))]
        minutes: u8,
        /// The seconds that a move adds. Battleship has none.
        #[serde(default)]
        #[cfg_attr(feature = "schema", schema(maximum = 60))]
        increment: u8,
    },
    /// Each move may take days.
    Correspondence {
        /// How many.
        #[cfg_attr(feature = "schema", schema(minimum = 1, maximum = 14))]
        days: u8,
    },
}

impl Timing {
    /// The clock of a game of days, unless another is chosen.
    pub const USUAL_DAYS: Self = Self::Correspondence { days: 3 };

    /// Whether each move may take days.
    pub const fn is_of_days(self) -> bool {
        matches!(self, Self::Correspondence { .. })
    }
}

/// A [`Timing`] as it is read, so that an error can name its field.
#[derive(Deserialize)]
#[serde(expecting = "a clock such as {\"minutes\": 5} or {\"days\": 3}")]
struct TimingFields {
    minutes: Option<u8>,
    increment: Option<u8>,
    days: Option<u8>,
}

impl TryFrom<TimingFields> for Timing {
    type Error = &'static str;

    fn try_from(
        TimingFields { minutes, increment, days }: TimingFields,
    ) -> Result<Self, Self::Error> {
        match (minutes, increment, days) {
            (Some(minutes), _, None) => {
                Ok(Self::Live { minutes, increment: increment.unwrap_or(0) })
            }
            (None, None, Some(days)) => Ok(Self::Correspondence { days }),
            _ => Err("it has either `minutes` and any `increment`, or `days`"),
        }
    }
}

/// Asks for a guest's identity.
#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewPlayer {
    /// What others see.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(value_type = String, max_length = 24, required = false))]
    pub name: Name,
    /// What a members-only club asks of a newcomer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club_code: Option<String>,
}

/// A guest's identity.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Credentials {
    /// Tells the guest from others.
    pub id: String,
    /// The secret that acts for them. It is never shown again.
    pub token: String,
}

/// Asks for a game. What is left out is as usual, and what belongs to another game is refused.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewGame {
    /// Which game.
    pub game: GameKind,
    /// With none, it is live and untimed.
    pub clock: Option<Timing>,
    /// The caller's name in this game, if not their usual one.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>, max_length = 24))]
    pub name: Option<Name>,
    /// The caller's seat, from zero. The first seat moves first.
    #[cfg_attr(feature = "schema", schema(maximum = 3))]
    pub seat: Option<u8>,
    /// How many play. Only Words takes more than two.
    #[cfg_attr(feature = "schema", schema(minimum = 2, maximum = 4))]
    pub seats: Option<u8>,
    /// Battleship's rules, as a stored game has them.
    #[cfg_attr(feature = "schema", schema(value_type = Option<crate::RulesSchema>, example = json!({"rows": 7, "columns": 7, "fleet": [4, 3, 2], "firing": "salvo"})))]
    pub rules: Option<Rules>,
    /// The position that chess starts from.
    pub fen: Option<String>,
    /// Which game of Words.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>, pattern = "^(board|race)$"))]
    pub mode: Option<Mode>,
    /// Whether it is listed in the lobby, for anyone to join. It is then a game of days.
    #[serde(default)]
    pub open: bool,
}

impl NewGame {
    /// The name of a field that is given, but belongs to another game.
    pub fn foreign_field(&self) -> Option<&'static str> {
        let fields = [
            ("rules", self.rules.is_some(), GameKind::Battleship),
            ("fen", self.fen.is_some(), GameKind::Chess),
            ("mode", self.mode.is_some(), GameKind::Words),
        ];
        let foreign = fields.into_iter().find(|&(_, is_given, game)| is_given && game != self.game);
        foreign.map(|(name, ..)| name)
    }
}

/// A game with a seat to spare, or a room.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Invitation {
    /// The game or the room.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub id: GameId,
    /// The code that takes a place in it.
    pub invite: String,
}

/// What a code invites to.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct FoundInvitation {
    /// Its id and code.
    #[serde(flatten)]
    pub invitation: Invitation,
    /// Given only for a room, so that a game's invitation can be sent on as it came.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_room: bool,
}

/// Asks for a seat.
#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Join {
    /// The game, so that an [`Invitation`] can be sent as it came.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub id: Option<GameId>,
    /// The invitation's code, in either case, with or without its dash. An open game and a challenge need none.
    #[serde(default)]
    pub invite: String,
    /// The caller's name in this game, if not their usual one.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>, max_length = 24))]
    pub name: Option<Name>,
}

/// Something that a seat does. Sending it again changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Act {
    /// How many of the caller's actions were accepted in this game before it.
    #[cfg_attr(feature = "schema", schema(maximum = 4_294_967_295_u32))]
    pub nth: u32,
    /// Such as `B7`, `e4`, `H8 across QUIZ` or `resign`.
    pub action: String,
}
