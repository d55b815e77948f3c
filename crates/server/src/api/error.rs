//! How an error is answered over HTTP.

use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use protocol::{
    ApiError, BadRequest, BotError, ChallengeError, DailyError, InviteError, Problem, RoomError,
    TooSoon, TransferError,
};

use crate::Error;

/// For what a parser has refused. Its words are cut short, since they may repeat whatever was sent.
pub fn malformed(cause: impl std::fmt::Display) -> Error {
    let cause = cause.to_string().chars().take(200).collect();
    ApiError::BadRequest(BadRequest::Malformed { cause }).into()
}

const fn status(error: &ApiError) -> StatusCode {
    use ApiError as E;
    match error {
        E::BadRequest(_) => StatusCode::BAD_REQUEST,
        E::UnknownToken => StatusCode::UNAUTHORIZED,
        E::WrongPassword
        | E::WrongCode
        | E::Banned
        | E::MembersOnly
        | E::WrongClubCode
        | E::Bot(
            BotError::PlayOnly
            | BotError::NotForBots
            | BotError::ChallengesPerson
            | BotError::NotABot
            | BotError::NotAdmitted,
        )
        | E::NoSeat
        | E::NotHost
        | E::PlayerUnavailable
        | E::Room(RoomError::Locked | RoomError::Removed | RoomError::NotJoined)
        | E::BadInvite(InviteError::NotForThisGame) => StatusCode::FORBIDDEN,
        E::NoSuchRoute
        | E::NoSuchPlayer
        | E::NoSuchGame
        | E::NoSuchRoom
        | E::Bot(BotError::NoSuchTrial)
        | E::Transfer(TransferError::Unknown)
        | E::Room(RoomError::NoSuchName)
        | E::BadInvite(InviteError::Unknown) => StatusCode::NOT_FOUND,
        E::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        E::TooSlow | E::NoGreeting => StatusCode::REQUEST_TIMEOUT,
        E::NameTaken
        | E::SignedIn
        | E::NoAccount
        | E::Bot(BotError::GuestSignIn)
        | E::GameFull
        | E::RoomFull { .. }
        | E::Room(
            RoomError::TooFewPlayers { .. }
            | RoomError::Started
            | RoomError::NotStarted
            | RoomError::RoundClosed,
        )
        | E::Transfer(TransferError::OwnCode | TransferError::Opponents)
        | E::Daily(DailyError::Closed)
        | E::CalledOff
        | E::WrongNth { .. }
        | E::GameOver
        | E::NotYourTurn
        | E::Unavailable(_)
        | E::HasBegun
        | E::TooSoon(TooSoon::Claim)
        | E::AlreadyPlaying
        | E::ClockInDoubt => StatusCode::CONFLICT,
        E::TooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
        E::BadName(_)
        | E::BadPassword(_)
        | E::Illegal(_)
        | E::OpenGameIsLive
        | E::Challenge(ChallengeError::Oneself | ChallengeError::NotForTwo)
        | E::Push(_)
        | E::Daily(DailyError::NotReplayable)
        | E::Room(
            RoomError::NotBattleship | RoomError::Minutes { .. } | RoomError::Seconds { .. },
        ) => StatusCode::UNPROCESSABLE_ENTITY,
        E::Outdated => StatusCode::UPGRADE_REQUIRED,
        E::RateLimited(_)
        | E::TooManyConnections(_)
        | E::TooManyGames { .. }
        | E::TooManyOpenGames { .. }
        | E::Challenge(ChallengeError::TooMany)
        | E::TooManyActions
        | E::TooManyReports { .. }
        | E::Bot(BotError::TooManyGames { .. } | BotError::TooManyTrials { .. })
        | E::TooSoon(TooSoon::DrawOffer | TooSoon::Phrase) => StatusCode::TOO_MANY_REQUESTS,
        E::DamagedGame | E::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        E::NotSaved | E::NotReady => StatusCode::SERVICE_UNAVAILABLE,
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let error = self.report();
        let status = status(&error);
        let hint = match status {
            StatusCode::UNAUTHORIZED => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            StatusCode::TOO_MANY_REQUESTS => Some([(header::RETRY_AFTER, "5")]),
            _ => None,
        };
        (status, hint, Json(Problem::from(error))).into_response()
    }
}
