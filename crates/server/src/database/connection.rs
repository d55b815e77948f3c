//! Connections, with timeouts that only a fault of the database can reach. Waiting behind other
//! requests does not count towards them, and nor does time in which this process could not run.

use std::{pin::pin, sync::Arc, time::Duration};

use deadpool::managed::{self, Metrics, Object, PoolError, RecycleError, RecycleResult};
use futures_util::future::{Either, select};
use sqlx::{
    AnyConnection, AssertSqlSafe, ConnectOptions, Connection as _,
    any::{AnyConnectOptions, AnyRow},
};
use tokio::sync::watch;

use super::{
    Location,
    dialect::{Dialect, Severity},
    sql::Statement,
};
use crate::{Error, error::DatabaseError};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
/// How often a server that has not answered is asked whether it is still at work.
const PROBE_INTERVAL: Duration = Duration::from_secs(2);
/// How long an answer that it has sent may take to arrive.
const REPLY_TIMEOUT: Duration = Duration::from_secs(1);
const QUERY_TIMEOUT: Duration = Duration::from_secs(30);

/// Counts lost connections. What answers after one may be a standby that lacks the last commits, so
/// nothing from an earlier generation is trusted: neither a connection nor a cached game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Generation(u64);

/// Opens a node's connections.
pub struct Connector {
    pub location: Location,
    pub dialect: &'static Dialect,
    options: AnyConnectOptions,
    settings: String,
    pub generations: watch::Sender<Generation>,
}

impl Connector {
    pub fn new(location: &Location, node_timeout: u64) -> anyhow::Result<Self> {
        let (dialect, millis) =
            (location.dialect(), i32::try_from(node_timeout).unwrap_or(i32::MAX));
        let lock_timeout = dialect.lock_timeout.map(|set| format!("; {set} {millis}"));
        Ok(Self {
            options: location.url()?.parse::<AnyConnectOptions>()?.disable_statement_logging(),
            settings: [dialect.settings, &lock_timeout.unwrap_or_default()].concat(),
            location: location.clone(),
            dialect,
            generations: watch::Sender::default(),
        })
    }

    pub fn generation(&self) -> Generation {
        *self.generations.borrow()
    }

    /// With the id of its process, if it is a server's.
    async fn connect(&self) -> sqlx::Result<(AnyConnection, Option<i32>)> {
        let mut raw = self.options.connect().await?;
        sqlx::raw_sql(AssertSqlSafe(self.settings.clone())).execute(&mut raw).await?;
        if !self.dialect.is_remote {
            return Ok((raw, None));
        }
        let backend = sqlx::query_scalar("SELECT pg_backend_pid()").fetch_one(&mut raw).await?;
        Ok((raw, Some(backend)))
    }

    /// Asks on a new connection, which tells a slow statement from one that was lost on its way.
    async fn is_at_work(&self, backend: i32) -> bool {
        let ask = async {
            let active = "SELECT 1 FROM pg_stat_activity WHERE pid = $1 AND state = 'active'";
            let mut raw = self.options.connect().await?;
            let row = sqlx::query(active).bind(backend).fetch_optional(&mut raw).await?;
            raw.close().await.map(|()| row.is_some())
        };
        match timeout(CONNECT_TIMEOUT, ask).await {
            Some(Ok(is_active)) => is_active,
            // It is there, and has no connection to spare.
            Some(Err(sqlx::Error::Database(_))) => true,
            _ => false,
        }
    }

    fn classify(&self, error: sqlx::Error) -> DatabaseError {
        let severity = match &error {
            sqlx::Error::Database(cause) => {
                (self.dialect.severity)(&cause.code().unwrap_or_default())
            }
            sqlx::Error::Io(_)
            | sqlx::Error::Tls(_)
            | sqlx::Error::Protocol(_)
            | sqlx::Error::WorkerCrashed => Severity::Disconnected,
            _ => Severity::Statement,
        };
        match severity {
            Severity::Statement => DatabaseError::Rejected(Arc::new(error)),
            Severity::Exhausted => DatabaseError::Exhausted(Arc::new(error)),
            Severity::Disconnected => DatabaseError::Disconnected(Arc::new(error)),
        }
    }
}

pub struct Connection {
    raw: AnyConnection,
    watchdog: Watchdog,
}

impl Connection {
    pub const fn generation(&self) -> Generation {
        self.watchdog.generation
    }

    pub fn dialect(&self) -> &'static Dialect {
        self.watchdog.connector.dialect
    }

    pub async fn fetch(&mut self, statement: Statement) -> Result<Vec<AnyRow>, Error> {
        self.watchdog.guard(statement.into_query().fetch_all(&mut self.raw)).await
    }

    /// Tells whether it changed any row.
    pub async fn execute(&mut self, statement: Statement) -> Result<bool, Error> {
        let done = self.watchdog.guard(statement.into_query().execute(&mut self.raw)).await?;
        Ok(done.rows_affected() > 0)
    }

    /// Runs several statements in one round trip.
    pub async fn script(&mut self, script: &'static str) -> Result<(), Error> {
        self.watchdog.guard(sqlx::raw_sql(script).execute(&mut self.raw)).await.map(drop)
    }
}

/// Gives up on a connection that will never answer.
struct Watchdog {
    connector: Arc<Connector>,
    generation: Generation,
    backend: Option<i32>,
}

impl Watchdog {
    async fn guard<T>(&self, work: impl Future<Output = sqlx::Result<T>>) -> Result<T, Error> {
        let error = match select(pin!(work), pin!(self.until_lost())).await {
            Either::Left((Ok(done), _)) => return Ok(done),
            Either::Left((Err(error), _)) => self.connector.classify(error),
            Either::Right((error, _)) => error,
        };
        if !matches!(error, DatabaseError::Rejected(_) | DatabaseError::Exhausted(_)) {
            self.connector.generations.send_if_modified(|current| {
                let is_first_to_notice = *current == self.generation;
                current.0 += u64::from(is_first_to_notice);
                is_first_to_notice
            });
        }
        Err(error.into())
    }

    async fn until_lost(&self) -> DatabaseError {
        for _ in 0..QUERY_TIMEOUT.as_secs() / PROBE_INTERVAL.as_secs() {
            sleep(PROBE_INTERVAL).await;
            if let Some(backend) = self.backend
                && !Box::pin(self.connector.is_at_work(backend)).await
            {
                sleep(REPLY_TIMEOUT).await;
                return DatabaseError::Silent;
            }
        }
        DatabaseError::Timeout(QUERY_TIMEOUT)
    }
}

pub struct Manager(Arc<Connector>);

impl managed::Manager for Manager {
    type Type = Connection;
    type Error = DatabaseError;

    async fn create(&self) -> Result<Connection, DatabaseError> {
        let (connector, generation) = (Arc::clone(&self.0), self.0.generation());
        let limit = if connector.dialect.is_remote { CONNECT_TIMEOUT } else { QUERY_TIMEOUT };
        let connected = timeout(limit, Box::pin(connector.connect())).await;
        let (raw, backend) = connected
            .ok_or(DatabaseError::Timeout(limit))?
            .map_err(|cause| DatabaseError::Disconnected(Arc::new(cause)))?;
        Ok(Connection { raw, watchdog: Watchdog { connector, generation, backend } })
    }

    async fn recycle(&self, idle: &mut Connection, _: &Metrics) -> RecycleResult<DatabaseError> {
        let is_current = idle.generation() == self.0.generation();
        is_current.then_some(()).ok_or(RecycleError::message("it is of an earlier generation"))
    }
}

pub type PooledConnection = Object<Manager>;

/// Not sqlx's own pool, which pings each connection that it takes back, and waits for ever for the answer.
#[derive(Clone)]
pub struct Pool(managed::Pool<Manager>);

impl Pool {
    pub fn new(connector: &Arc<Connector>, size: usize) -> anyhow::Result<Self> {
        Ok(Self(managed::Pool::builder(Manager(Arc::clone(connector))).max_size(size).build()?))
    }

    pub async fn get(&self) -> Result<PooledConnection, Error> {
        self.0.get().await.map_err(|error| match error {
            PoolError::Backend(cause) => cause.into(),
            closed => DatabaseError::Disconnected(Arc::new(closed)).into(),
        })
    }

    /// Closes the connections that are not in use, and opens no more.
    pub async fn close(&self) {
        let idle = self.0.retain(|_, _| false).removed;
        self.0.close();
        for connection in idle {
            timeout(REPLY_TIMEOUT, connection.raw.close()).await;
        }
    }
}

/// Counts short sleeps, so that a stall of this process uses up only one of them.
async fn sleep(time: Duration) {
    const STEP: Duration = Duration::from_millis(100);
    for _ in 0..time.as_millis() / STEP.as_millis() {
        tokio::time::sleep(STEP).await;
    }
}

async fn timeout<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), pin!(sleep(limit))).await {
        Either::Left((done, _)) => Some(done),
        Either::Right(_) => None,
    }
}

#[tokio::test(start_paused = true)]
async fn a_stall_of_the_process_is_no_timeout_and_a_silent_database_is() {
    let stalled = async {
        for _ in 0..3 {
            tokio::time::advance(Duration::from_mins(1)).await;
        }
    };
    assert_eq!(timeout(CONNECT_TIMEOUT, stalled).await, Some(()));
    assert_eq!(timeout(CONNECT_TIMEOUT, std::future::pending::<()>()).await, None);
}

#[tokio::test]
async fn sqlite_has_the_drive_itself_flush_each_commit() -> anyhow::Result<()> {
    use sqlx::Row;
    let folder = tempfile::TempDir::new()?;
    let connector = Connector::new(&Location::File(folder.path().join("games.db")), 3000)?;
    let mut connection = Pool::new(&connector.into(), 1)?.get().await?;
    for (pragma, expected) in [("PRAGMA fullfsync", 1), ("PRAGMA synchronous", 2)] {
        assert_eq!(connection.fetch(Statement::new(pragma)).await?[0].get::<i64, _>(0), expected);
    }
    Ok(())
}
