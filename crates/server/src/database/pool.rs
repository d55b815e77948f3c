//! Connections, with timeouts that only a fault of the database can reach. Waiting behind other
//! requests does not count towards them, and nor does time in which this process could not run.

use std::{sync::Arc, time::Duration};

use sqlx::{Any, AnyPool, AssertSqlSafe, any::AnyPoolOptions, pool::PoolConnection};
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::Error;

/// Short, since the waits between the pool's tries grow, and play must resume promptly.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
/// For a read, or for a group of writes.
pub const QUERY_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Pool {
    connections: AnyPool,
    turns: Arc<Semaphore>,
}

impl Pool {
    /// `settings` is run on each new connection.
    pub fn new(url: &str, size: u8, settings: String) -> sqlx::Result<Self> {
        let options = AnyPoolOptions::new()
            .max_connections(size.into())
            .acquire_timeout(Duration::from_hours(1))
            .test_before_acquire(false)
            .after_connect(move |connection, _| {
                let settings = sqlx::raw_sql(AssertSqlSafe(settings.clone()));
                Box::pin(async { settings.execute(connection).await.map(drop) })
            });
        Ok(Self {
            connections: options.connect_lazy(url)?,
            turns: Semaphore::new(size.into()).into(),
        })
    }

    /// The permit must be held for as long as the connection is.
    pub async fn acquire(&self) -> Result<(SemaphorePermit<'_>, PoolConnection<Any>), Error> {
        let turn = self.turns.acquire().await.map_err(Error::storage)?;
        let connection = timeout(CONNECT_TIMEOUT, self.connections.acquire()).await?;
        Ok((turn, connection.map_err(Error::storage)?))
    }

    pub async fn close(&self) {
        self.connections.close().await;
    }
}

/// Counts short sleeps, so that a stall of this process uses up only one of them.
pub async fn timeout<T>(limit: Duration, work: impl Future<Output = T>) -> Result<T, Error> {
    const STEP: Duration = Duration::from_millis(100);
    let mut work = std::pin::pin!(work);
    for _ in 0..limit.as_millis() / STEP.as_millis() {
        if let Ok(done) = tokio::time::timeout(STEP, &mut work).await {
            return Ok(done);
        }
    }
    Err(Error::storage(format!("it gave no answer in {limit:?}")))
}

#[tokio::test(start_paused = true)]
async fn a_stall_of_the_process_is_no_timeout_and_a_silent_database_is() {
    let stalled = async {
        for _ in 0..3 {
            tokio::time::advance(Duration::from_mins(1)).await;
        }
    };
    assert_eq!(timeout(CONNECT_TIMEOUT, stalled).await, Ok(()));
    assert!(timeout(CONNECT_TIMEOUT, std::future::pending::<()>()).await.is_err());
}
