//! Every way that a request can fail. A cause is logged when it is answered, and not when it arises.

use std::{any::Any, panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use matches::{Refusal, Violation};
use protocol::ApiError;
use records::GameId;
use thiserror::Error;

type Cause = Arc<dyn std::error::Error + Send + Sync>;

/// Why something was not done.
#[derive(Clone, Debug, Error)]
pub enum Error {
    /// It is not allowed, and nothing has changed.
    #[error(transparent)]
    Refused(#[from] ApiError),
    /// The database failed, and may not the next time.
    #[error("the database failed: {0}")]
    Unavailable(#[from] DatabaseError),
    /// Asking again will not help.
    #[error(transparent)]
    Internal(#[from] InternalError),
}

#[derive(Clone, Debug, Error)]
pub enum DatabaseError {
    #[error("the connection was lost: {0}")]
    Disconnected(Cause),
    #[error("a connection fell silent")]
    Silent,
    #[error("it gave no answer in {0:?}")]
    Timeout(Duration),
    /// Such as a full disk, or a lock that is never released.
    #[error("it can take no work: {0}")]
    Exhausted(Cause),
    /// The only one of these that says nothing of the next statement.
    #[error("it rejected a statement: {0}")]
    Rejected(Cause),
}

#[derive(Clone, Debug, Error)]
pub enum InternalError {
    #[error("the row of game {id} is damaged: {cause}")]
    DamagedGame { id: GameId, cause: Cause },
    #[error("a task panicked: {0}")]
    Panic(String),
    #[error(transparent)]
    Other(Cause),
}

impl Error {
    pub(crate) fn internal(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        InternalError::Other(cause.into().into()).into()
    }

    pub(crate) fn damaged(
        id: GameId,
        cause: impl Into<Box<dyn std::error::Error + Send + Sync>>,
    ) -> Self {
        InternalError::DamagedGame { id, cause: cause.into().into() }.into()
    }

    /// Whether everyone's requests are failing, and not only this one.
    pub(crate) const fn is_outage(&self) -> bool {
        matches!(self, Self::Unavailable(cause) if !matches!(cause, DatabaseError::Rejected(_)))
    }

    pub(crate) const fn is_damaged_game(&self) -> bool {
        matches!(self, Self::Internal(InternalError::DamagedGame { .. }))
    }

    /// Logs a failure. A refusal is none.
    pub(crate) fn log(&self) {
        if let Self::Unavailable(_) = self {
            metrics::counter!("wardroom_database_failures_total").increment(1);
        }
        if !matches!(self, Self::Refused(_)) {
            tracing::error!("{self}");
        }
    }

    /// Logs any failure, and gives what a client is told.
    pub fn report(self) -> ApiError {
        self.log();
        match self {
            Self::Refused(refusal) => refusal,
            Self::Unavailable(_) => ApiError::NotSaved,
            Self::Internal(InternalError::DamagedGame { .. }) => ApiError::DamagedGame,
            Self::Internal(InternalError::Panic(_) | InternalError::Other(_)) => ApiError::Internal,
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<Violation> for Error {
    fn from(violation: Violation) -> Self {
        ApiError::Illegal(violation).into()
    }
}

/// For work whose failure must not cost its caller's answer.
pub fn log_failure<T>(result: Result<T, Error>) -> Option<T> {
    result.inspect_err(Error::log).ok()
}

/// Makes a panic the failure of this work alone.
pub async fn catch_panic<T>(work: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
    let message = |panic: Box<dyn Any + Send>| {
        let text = panic.downcast_ref::<&str>().map(ToString::to_string);
        text.or_else(|| panic.downcast_ref().cloned()).unwrap_or_default()
    };
    let done = AssertUnwindSafe(work).catch_unwind().await;
    done.map_err(|panic| InternalError::Panic(message(panic)))?
}
