//! A game as one person may see it. Times are in milliseconds, as of when it was sent.

use matches::{Reason, Seat};
use records::GameId;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use strum::IntoStaticStr;

use crate::{GameKind, Phrase, Rated, Timing};

/// A whole game, as a seat or a spectator may know it. Each view replaces the one before.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct GameView {
    /// The game.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub id: GameId,
    /// Which game it is.
    pub game: GameKind,
    /// Grows with each change. A view with a lower one is out of date.
    pub version: u32,
    /// How its players met.
    pub origin: Origin,
    /// The room that paired them.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub room: Option<crate::rooms::RoomId>,
    /// Whether it is listed in the lobby and on its players' pages.
    pub is_public: bool,
    /// How far it has come.
    pub status: Status,
    /// The caller's seat, or none for a spectator.
    #[cfg_attr(feature = "schema", schema(value_type = Option<u8>))]
    pub seat: Option<Seat>,
    /// How many of the caller's actions have been accepted.
    pub nth: u32,
    /// How many moves have been made by everyone.
    pub moves: u32,
    /// Whether everyone has played, so that to leave is to lose.
    pub is_joined: bool,
    /// Whether an outage has stopped it, until every player has come back.
    pub is_suspended: bool,
    /// Whether `call off` would be taken.
    pub can_call_off: bool,
    /// The seats that are awaited.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<u8>))]
    pub to_act: Vec<Seat>,
    /// How it ended. A game that was called off has none.
    pub result: Option<GameResult>,
    /// Who has each seat.
    pub players: Vec<SeatView>,
    /// The code for the empty seats. Only those who have a seat see it.
    pub invite: Option<String>,
    /// The seat of one who has been challenged to it, and has not accepted.
    #[cfg_attr(feature = "schema", schema(value_type = Option<u8>))]
    pub challenged: Option<Seat>,
    /// How it is timed.
    pub timing: Option<Timing>,
    /// The time used or left.
    pub clock: ClockReading,
    /// The time until it is forfeited or called off, if nothing happens.
    pub deadline_in: Option<u64>,
    /// The time until the caller may send `claim`, if the player awaited stays away.
    pub claim_in: Option<u64>,
    /// What `claim` would come to, if not to calling the game off. Among three, the leader wins by it.
    pub claim_result: Option<GameResult>,
    /// The seat whose offer of a draw awaits an answer.
    #[cfg_attr(feature = "schema", schema(value_type = Option<u8>))]
    pub draw_offer: Option<Seat>,
    /// The last offer that was declined or withdrawn.
    pub declined: Option<Declined>,
    /// Why it was called off.
    pub called_off: Option<CallOffReason>,
    /// In a room, the seats that lose because it was.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(value_type = Vec<u8>))]
    pub no_shows: Vec<Seat>,
    /// The last thing said.
    pub said: Option<Said>,
    /// The time until the first of the standing requests for a rematch expires. No view is sent when it does.
    pub rematch_expires_in: Option<u64>,
    /// The next game, once everyone has asked for it.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub rematch: Option<GameId>,
    /// The boards, as far as the caller may know them. Each game has its own fields.
    #[cfg_attr(feature = "schema", schema(value_type = crate::GameState))]
    pub state: Box<RawValue>,
    /// Once it has a result, the whole game as a browser stores it.
    #[cfg_attr(feature = "schema", schema(value_type = Option<Object>))]
    pub record: Option<Box<RawValue>>,
}

impl GameView {
    /// Whether the caller has a seat, and it is awaited.
    pub fn awaits_caller(&self) -> bool {
        self.seat.is_some_and(|seat| self.to_act.contains(&seat))
    }

    /// Whether it is a challenge that awaits the caller's answer.
    pub fn challenges_caller(&self) -> bool {
        self.status == Status::Waiting && self.seat.is_some() && self.seat == self.challenged
    }

    /// Every seat but the caller's, and who has it.
    pub fn others(&self) -> impl Iterator<Item = (Seat, &SeatView)> {
        (0..).map(Seat).zip(&self.players).filter(|&(seat, _)| Some(seat) != self.seat)
    }
}

/// A player's games that have not ended, those that await them first.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct GameList {
    /// The view of each.
    pub games: Vec<GameView>,
}

/// How the players of a game met. A rematch has the origin of the game before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Origin {
    /// One invited the others.
    #[default]
    Invitation,
    /// A queue paired them.
    Queue,
    /// A room paired them.
    Room,
    /// One left it in the lobby, for anyone to join.
    Open,
    /// One challenged the other.
    Challenge,
}

/// Why a game ended with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum CallOffReason {
    /// A player chose to.
    Player {
        /// Who.
        #[cfg_attr(feature = "schema", schema(value_type = u8))]
        seat: Seat,
    },
    /// Nobody took up the invitation.
    Expired,
    /// A player did not begin.
    NotBegun,
    /// A player did not come back after an outage.
    Outage,
    /// The host ended its room.
    RoomEnded,
}

/// An offer that no longer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Declined {
    /// Who ended it.
    #[cfg_attr(feature = "schema", schema(value_type = u8))]
    pub seat: Seat,
    /// What was offered.
    pub offer: Offer,
    /// The game's version once it was ended.
    pub version: u32,
}

/// What can be declined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    /// Another player's offer of a draw.
    Draw,
    /// Another player's request for a rematch.
    Rematch,
    /// One's own request for a rematch.
    OwnRematch,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// A seat is empty, or a challenge is unanswered. Those who have one may already act, and no clock runs.
    Waiting,
    /// Every seat is taken.
    Playing,
    /// It has a result.
    Over,
    /// It never began, and has no result.
    CalledOff,
}

impl Status {
    /// Whether it has yet to end, one way or the other.
    pub const fn is_open(self) -> bool {
        matches!(self, Self::Waiting | Self::Playing)
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct GameResult {
    /// None in a draw or a tie.
    #[cfg_attr(feature = "schema", schema(value_type = Option<u8>))]
    pub winner: Option<Seat>,
    /// `Play`, `Resignation`, `Time`, `Agreement`, or `Absence` for a game that was claimed.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub reason: Reason,
}

/// One seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct SeatView {
    /// The name that its player gave, which may be blank. None while it is empty.
    pub name: Option<String>,
    /// Whether they have a socket that is at this game.
    pub is_here: bool,
    /// Whether it is the computer, which plays a room's odd player.
    #[serde(default)]
    pub is_computer: bool,
    /// Whether it is a bot's account, whose name then ends in ` [bot]`.
    #[serde(default)]
    pub is_bot: bool,
    /// Their wins in this series, this game's included.
    pub wins: u16,
    /// Whether they have asked for another game.
    pub wants_rematch: bool,
    /// In a public game, their account as it stood at the start.
    pub account: Option<Rated>,
    /// The points that the result gave them, if it counted.
    pub gain: Option<i32>,
}

/// The clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ClockReading {
    /// Each seat's time, if they have clocks.
    pub left: Option<Vec<u64>>,
    /// How long a battle has taken, if they have none.
    pub used: Option<u64>,
    /// The seat that it runs on.
    #[cfg_attr(feature = "schema", schema(value_type = Option<u8>))]
    pub running: Option<Seat>,
}

/// A phrase, and who said it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Said {
    /// Who.
    #[cfg_attr(feature = "schema", schema(value_type = u8))]
    pub seat: Seat,
    /// What.
    pub phrase: Phrase,
    /// The game's version once it was said, which tells it from the same said again.
    pub version: u32,
}
