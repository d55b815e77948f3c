//! Where the computer thinks and odds are worked out, apart from the threads that serve moves.

use std::{num::NonZero, sync::LazyLock, thread::available_parallelism};

use tokio::sync::Semaphore;

use crate::Error;

/// One core is left to everything else.
static THREADS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(available_parallelism().map_or(1, NonZero::get).max(2) - 1));

/// Waits for its turn, and runs slow work on a thread of its own.
pub async fn think<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Error> {
    let _turn = THREADS.acquire().await.map_err(Error::internal)?;
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)
}
