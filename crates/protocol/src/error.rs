//! Why a request is not carried out. Each cause is data, and becomes a sentence only where it is shown.

use matches::{Refusal, Violation};
use records::GameId;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use thiserror::Error;

use crate::{Act, GameKind};

/// A refusal, or a failure of the server. `error` names it, and `detail` has any arguments.
#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "error", content = "detail", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "its sentence says it")]
pub enum ApiError {
    #[error("That cannot be read: {0}")]
    BadRequest(BadRequest),
    #[error("A request takes at most {max_bytes} bytes.")]
    TooLarge { max_bytes: usize },
    #[error("The request took too long to arrive.")]
    TooSlow,
    #[error("The API has no such route.")]
    NoSuchRoute,
    #[error("This route does not take that method.")]
    WrongMethod,
    #[error("A socket’s first message is its token, within ten seconds.")]
    NoGreeting,
    #[error("Wardroom has been updated. Reload to play on.")]
    Outdated,
    #[error(transparent)]
    RateLimited(RateLimit),
    #[error(transparent)]
    TooManyConnections(ConnectionLimit),

    #[error(
        "Send a token that is still valid, as Authorization: Bearer TOKEN. POST /api/v1/players gives one."
    )]
    UnknownToken,
    #[error("No account on this server has that name.")]
    NoSuchPlayer,
    #[error(transparent)]
    BadName(NameError),
    #[error("That name, or one that looks like it, is taken.")]
    NameTaken,
    #[error(transparent)]
    BadPassword(PasswordError),
    #[error("That name or password is wrong.")]
    WrongPassword,
    #[error("That name or recovery code is wrong.")]
    WrongCode,
    #[error("You have an account already.")]
    SignedIn,
    #[error("A guest has no password.")]
    NoAccount,
    #[error("You have been banned from this server.")]
    Banned,
    #[error("This club is for its members. Ask whoever runs it for its invitation code.")]
    MembersOnly,
    #[error("That is not this club’s invitation code.")]
    WrongClubCode,
    #[error("You have reported {max} names today. Try again tomorrow.")]
    TooManyReports { max: u32 },
    #[error(transparent)]
    Bot(BotError),

    #[error("There is no such game on this server.")]
    NoSuchGame,
    #[error("That code is wrong, has been used, or has expired.")]
    BadInvite(InviteError),
    #[error("You have {max} games open. Finish or cancel some first.")]
    TooManyGames { max: usize },
    #[error("This game is full.")]
    GameFull,
    #[error("This game has been cancelled.")]
    CalledOff,
    #[error("You have no seat in this game.")]
    NoSeat,
    #[error("Your next action in this game is number {expected}.")]
    WrongNth { expected: usize },
    #[error("This game has had too many actions.")]
    TooManyActions,
    #[error("{}", Refusal::Over)]
    GameOver,
    #[error("{}", Refusal::NotYourTurn)]
    NotYourTurn,
    /// It breaks a rule of the game. `detail` names the rule.
    #[error(transparent)]
    #[cfg_attr(feature = "schema", schema(value_type = serde_json::Value))]
    Illegal(Violation),
    #[error(transparent)]
    Unavailable(Unavailable),
    #[error("The game has begun, so it stands.")]
    HasBegun,
    #[error(transparent)]
    TooSoon(TooSoon),
    #[error("One of you has begun another game.")]
    AlreadyPlaying,
    #[error("The clock is being checked. Try again in a moment.")]
    ClockInDoubt,

    #[error("You have left {max} games in the lobby. Wait until one is taken, or cancel one.")]
    TooManyOpenGames { max: u32 },
    #[error("An open game is a game of days. Give it a clock such as {{\"days\": 3}}.")]
    OpenGameIsLive,
    #[error("That player cannot be reached just now.")]
    PlayerUnavailable,
    #[error(transparent)]
    Challenge(ChallengeError),
    #[error(transparent)]
    Transfer(TransferError),
    #[error(transparent)]
    Push(PushError),
    #[error(transparent)]
    Daily(DailyError),

    #[error("There is no such room on this server.")]
    NoSuchRoom,
    #[error("This room is full. A room holds {max} players.")]
    RoomFull { max: usize },
    #[error("Only the room’s host can do that.")]
    NotHost,
    #[error(transparent)]
    Room(RoomError),

    #[error("The server could not save or read that. Try again soon.")]
    NotSaved,
    #[error("The database cannot be used.")]
    NotReady,
    #[error("The server’s copy of this game is damaged. Your other games are safe.")]
    DamagedGame,
    #[error("The server failed, through no fault of yours. Its log has the cause.")]
    Internal,
}

impl ApiError {
    /// Its name in JSON, such as `not_your_turn`.
    pub fn code(&self) -> &'static str {
        self.into()
    }

    /// Whether the same request may yet be taken, once a fault of the server has passed.
    pub const fn is_retryable(&self) -> bool {
        matches!(self, Self::NotSaved | Self::ClockInDoubt)
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Over => Self::GameOver,
            Refusal::NotYourTurn => Self::NotYourTurn,
            Refusal::Illegal(violation) => Self::Illegal(violation),
            Refusal::NoOffer => Self::Unavailable(Unavailable::NoDrawOffer),
            Refusal::Unavailable
            | Refusal::Paused
            | Refusal::NothingToUndo
            | Refusal::NoHint
            | Refusal::Unchecked => Self::Unavailable(Unavailable::NotInThisGame),
        }
    }
}

/// Defines the arguments of errors.
macro_rules! details {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
        #[serde(rename_all = "snake_case")]
        #[allow(missing_docs, reason = "its sentence says it")]
        $item
    )*};
}

details! {
    /// What is wrong with the form of a request. Only a program can send one of these.
    pub enum BadRequest {
        #[error("it is not a JSON object")]
        NotAnObject,
        #[error("there is no field `{field}`")]
        UnknownField { field: String },
        #[error("{} has no `{field}`", game.name())]
        ForeignField { game: GameKind, field: String },
        #[error("its `id` is not the game in its path")]
        WrongId,
        #[error("a message is text of at most {max_bytes} bytes")]
        NotShortText { max_bytes: usize },
        /// In the words of the parser.
        #[error("{cause}")]
        Malformed { cause: String },
    }

    /// What has been asked for too often.
    pub enum RateLimit {
        #[error("Too many requests have come from your network. Wait a little, then try again.")]
        Requests,
        #[error("Too many new players have come from your network. Wait a little, then try again.")]
        Players,
        #[error("Too many new games have come from your network. Wait a little, then try again.")]
        Games,
        #[error("Too many invitation codes have come from your network. Wait a little, then try again.")]
        Codes,
        #[error("Too many downloads have come from your network. Wait a little, then try again.")]
        Downloads,
        #[error("The request was given up while it waited.")]
        Passwords,
        #[error("Too many messages have come on this connection.")]
        Messages,
    }

    /// Whose limit on sockets has been reached.
    pub enum ConnectionLimit {
        #[error("You have too many tabs open. Close some.")]
        Player,
        #[error("There are too many connections. Try again soon.")]
        Server,
    }

    /// Why an account cannot have a name.
    pub enum NameError {
        #[error("A name has {min} to {max} characters.")]
        Length { min: usize, max: usize },
        #[error("A name has only letters, digits, spaces and _ - . '")]
        Characters,
        #[error("A name keeps to one alphabet.")]
        MixedScripts,
        #[error("That name is reserved. Choose another.")]
        Reserved,
        #[error("That name could offend. Choose another.")]
        Offensive,
    }

    /// Why an account cannot have a password.
    pub enum PasswordError {
        #[error("A password has {min} to {max} characters.")]
        Length { min: usize, max: usize },
        #[error("That password is too like your name, which everyone can see. Try a few unrelated words.")]
        LikeName,
        #[error("That password is too common, or too easy to guess. Try a few unrelated words.")]
        Common,
    }

    /// What a bot may not do, or only a bot may.
    pub enum BotError {
        #[error("A bot’s token can only play. Sign in with the account’s password for anything else.")]
        PlayOnly,
        #[error("That is for people, and this is a bot’s account.")]
        NotForBots,
        #[error("A bot can challenge only other bots.")]
        ChallengesPerson,
        #[error("That is for bots, and this is not a bot’s account.")]
        NotABot,
        #[error("That is a bot’s account, which cannot take over your games. Sign in to it from a private window.")]
        GuestSignIn,
        #[error("This room admits bots only if its host allows them.")]
        NotAdmitted,
        #[error("A bot plays at most {max} games a day against other bots.")]
        TooManyGames { max: u32 },
        #[error("A bot plays at most {max} trials a day.")]
        TooManyTrials { max: u32 },
        #[error("That is not the bot’s latest trial.")]
        NoSuchTrial,
    }

    /// Why a code gives no seat.
    pub enum InviteError {
        #[error("No game has that code.")]
        Unknown,
        #[error("This game has another code.")]
        NotForThisGame,
    }

    /// Why a command means nothing as the game stands.
    pub enum Unavailable {
        #[error("{}", Refusal::Unavailable)]
        NotInThisGame,
        #[error("{}", Refusal::NoOffer)]
        NoDrawOffer,
        #[error("A rematch can follow only a result.")]
        NoResult,
        #[error("Nobody is waiting for a rematch.")]
        NoRematchRequest,
        #[error("You have asked this player for a rematch already.")]
        AlreadyAsked,
        #[error("The challenge has not been accepted.")]
        NotAccepted,
        #[error("A player of this game is no longer on this server.")]
        PlayerGone,
    }

    /// Why a challenge is not sent.
    pub enum ChallengeError {
        #[error("That is you.")]
        Oneself,
        #[error("A challenge is for two players, and is not open.")]
        NotForTwo,
        #[error("Too many of your challenges have not been accepted today. Try again tomorrow.")]
        TooMany,
    }

    /// Why a guest's games are not moved.
    pub enum TransferError {
        #[error("That code is wrong, has been used, or is over an hour old.")]
        Unknown,
        #[error("That code was made in this browser. Use it in the other one.")]
        OwnCode,
        #[error("These two browsers are playing each other. Finish or cancel that game first.")]
        Opponents,
    }

    /// Why a browser cannot be subscribed.
    pub enum PushError {
        #[error("The endpoint is not an address at a push service that this server uses.")]
        Endpoint,
        #[error("The keys are not a P-256 public key and a secret of 16 bytes, in URL-safe Base64.")]
        Keys,
    }

    /// Why a daily game is not compared.
    pub enum DailyError {
        #[error("That day is over, or has not begun anywhere.")]
        Closed,
        #[error("Those shots are not a finished game of that day.")]
        NotReplayable,
    }

    /// Why a room refuses.
    pub enum RoomError {
        #[error("The host has locked this room.")]
        Locked,
        #[error("The host has removed you from this room.")]
        Removed,
        #[error("You have not joined this room.")]
        NotJoined,
        #[error("Nobody in this room has that name.")]
        NoSuchName,
        #[error("A room needs at least {min} players.")]
        TooFewPlayers { min: usize },
        #[error("The room has started.")]
        Started,
        #[error("The room has yet to start.")]
        NotStarted,
        #[error("That round is not open.")]
        RoundClosed,
        #[error("All hands is played only in Battleship.")]
        NotBattleship,
        #[error("An arena takes 1 to {max} minutes.")]
        Minutes { max: u16 },
        #[error("A round takes 1 to {max} seconds.")]
        Seconds { max: u16 },
    }

    /// What would be taken later.
    pub enum TooSoon {
        #[error("You have just offered a draw. Play a move first.")]
        DrawOffer,
        #[error("Wait a moment before you say something else.")]
        Phrase,
        #[error("Nobody who is awaited has been away for long enough.")]
        Claim,
    }
}

/// An error, as it is sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Problem {
    /// For a program.
    #[serde(flatten)]
    pub error: ApiError,
    /// For a person, in English.
    pub message: String,
    /// On a socket, the game that it is about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub id: Option<GameId>,
    /// On a socket, the action that it answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refused: Option<Act>,
}

impl From<ApiError> for Problem {
    fn from(error: ApiError) -> Self {
        Self { message: error.to_string(), error, id: None, refused: None }
    }
}
