//! Every way that a request is refused.

use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use matches::Refusal;
use protocol::{Act, Problem};

/// A refusal: its status, a name for programs and a sentence for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    status: StatusCode,
    /// Such as `not_your_turn`.
    pub name: &'static str,
    message: String,
}

impl Error {
    pub(crate) fn new(status: StatusCode, name: &'static str, message: impl Into<String>) -> Self {
        Self { status, name, message: message.into() }
    }

    /// The request makes sense, but not as things stand.
    pub(crate) fn conflict(name: &'static str, message: impl Into<String>) -> Self {
        Self::new(StatusCode::CONFLICT, name, message)
    }

    pub(crate) fn too_many(name: &'static str, message: impl Into<String>) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, name, message)
    }

    /// The cause is cut short, since it may repeat whatever was sent.
    pub(crate) fn bad_request(cause: &dyn std::fmt::Display) -> Self {
        let cause: String = cause.to_string().chars().take(200).collect();
        Self::new(StatusCode::BAD_REQUEST, "bad_request", format!("That cannot be read: {cause}"))
    }

    pub(crate) fn unknown_token() -> Self {
        let message = "Send a token that is still valid, as Authorization: Bearer TOKEN. POST /api/v1/players gives one.";
        Self::new(StatusCode::UNAUTHORIZED, "unknown_token", message)
    }

    pub(crate) fn no_game() -> Self {
        Self::new(StatusCode::NOT_FOUND, "no_such_game", "There is no such game on this server.")
    }

    pub(crate) fn bad_invite(status: StatusCode) -> Self {
        Self::new(status, "bad_invite", "That code is wrong, has been used, or has expired.")
    }

    /// Something typed that cannot be used.
    pub(crate) fn unfit(name: &'static str, message: &str) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, name, message)
    }

    pub(crate) fn forbidden(name: &'static str, message: &str) -> Self {
        Self::new(StatusCode::FORBIDDEN, name, message)
    }

    pub(crate) fn no_player() -> Self {
        Self::new(
            StatusCode::NOT_FOUND,
            "no_such_player",
            "No account on this server has that name.",
        )
    }

    /// A failure of the database. Its cause is for the log alone.
    pub(crate) fn storage(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "the database failed");
        metrics::counter!("wardroom_database_failures_total").increment(1);
        Self::not_saved()
    }

    pub(crate) fn not_saved() -> Self {
        let message = "The server could not save or read that. Try again soon.";
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "not_saved", message)
    }

    pub(crate) fn is_storage(&self) -> bool {
        self.status == StatusCode::SERVICE_UNAVAILABLE
    }

    /// As a client is told it, with the action that it answers.
    pub fn problem(self, refused: Option<Act>) -> Problem {
        Problem { error: self.name.into(), message: self.message, refused }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let (status, name) = match refusal {
            Refusal::Over => (StatusCode::CONFLICT, "game_over"),
            Refusal::NotYourTurn => (StatusCode::CONFLICT, "not_your_turn"),
            Refusal::Illegal(_) => (StatusCode::UNPROCESSABLE_ENTITY, "illegal"),
            _ => (StatusCode::CONFLICT, "unavailable"),
        };
        Self::new(status, name, refusal.to_string())
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let hint = match self.status {
            StatusCode::UNAUTHORIZED => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            StatusCode::TOO_MANY_REQUESTS => Some([(header::RETRY_AFTER, "5")]),
            _ => None,
        };
        (self.status, hint, Json(self.problem(None))).into_response()
    }
}
