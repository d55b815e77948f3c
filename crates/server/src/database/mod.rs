//! The truth about every player and game. All SQL is here, and only this module knows whether it runs
//! on SQLite or PostgreSQL.

mod backup;
mod copy;
mod games;
mod location;
mod nodes;
mod players;
mod pool;
mod queue;
mod ratings;
mod schema;
mod sql;
mod tokens;
mod writer;

use std::{ops::Deref, time::Duration};

use anyhow::Context;
use sqlx::postgres::PgListener;
use tokio::sync::Notify;

use crate::{Error, secrets};
pub use backup::{backup, restore};
pub(crate) use games::{Change, InviteChange, Row, Seating};
pub use location::Location;
pub(crate) use nodes::{News, Pulse};
pub(crate) use players::{Account, Keys};
use pool::Pool;
pub(crate) use sql::{Reader, Transaction};
pub(crate) use tokens::NewToken;
use writer::Writer;

/// One node's connections to the database.
pub struct Database {
    location: Location,
    pool: Pool,
    reader: Reader,
    writer: Writer,
    /// Tells this node from the others.
    pub(crate) node: String,
    /// For how many milliseconds a node may be silent before it is taken for dead.
    pub(crate) node_timeout: u64,
}

impl Database {
    /// Opens a database, or creates a file, and brings its tables up to date.
    pub async fn open(location: &Location, node_timeout: u64) -> anyhow::Result<Self> {
        let new_file = match location {
            Location::File(path) if !path.exists() => Some(path),
            _ => None,
        };
        // The next start would refuse what a first one that failed has left.
        let undo = |_: &_| {
            _ = new_file
                .filter(|path| path.metadata().is_ok_and(|it| it.len() == 0))
                .map(std::fs::remove_file);
        };
        schema::upgrade(location)
            .await
            .inspect_err(undo)
            .with_context(|| format!("cannot open {location}"))?;
        Self::connect(location, node_timeout)
    }

    /// Opens a database that exists and is up to date, as a command does beside a running server.
    pub async fn open_existing(location: &Location, node_timeout: u64) -> anyhow::Result<Self> {
        schema::check_current(location).await.with_context(|| format!("cannot open {location}"))?;
        Self::connect(location, node_timeout)
    }

    fn connect(location: &Location, node_timeout: u64) -> anyhow::Result<Self> {
        let (dialect, url, node) = (location.dialect(), location.url()?, secrets::random::<9>());
        let millis = i32::try_from(node_timeout).unwrap_or(i32::MAX);
        let lock_timeout = dialect.lock_timeout.map(|set| format!("; {set} {millis}"));
        // The writer has its own connection, so that it never waits behind readers.
        let writing =
            Pool::new(&url, 1, [dialect.settings, &lock_timeout.unwrap_or_default()].concat())?;
        let pool = Pool::new(&url, 4, dialect.settings.into())?;
        Ok(Self {
            writer: Writer::start(writing, dialect, node.clone()),
            reader: Reader::Pool(pool.clone()),
            location: location.clone(),
            pool,
            node,
            node_timeout,
        })
    }

    /// Waits for the database to be left tidy.
    pub async fn close(&self) {
        self.pool.close().await;
        self.writer.pool.close().await;
    }

    /// Waits for the commit under way, and tells whether any has failed since it was last asked.
    pub(crate) async fn settle(&self) -> bool {
        self.writer.settle().await
    }

    /// Leaves no trace in the files of what has been deleted.
    pub(crate) async fn scrub(&self) -> Result<(), Error> {
        let Some(scrub) = self.location.dialect().scrub else { return Ok(()) };
        let (_turn, mut connection) = self.writer.pool.acquire().await?;
        sqlx::raw_sql(scrub).execute(&mut *connection).await.map(drop).map_err(Error::storage)
    }

    /// See [`Writer::write`].
    pub(crate) fn write<T, F, J>(
        &self,
        job: J,
    ) -> impl Future<Output = Result<T, Error>> + use<T, F, J>
    where
        T: Send + 'static,
        F: Future<Output = Result<T, Error>> + Send + 'static,
        J: FnOnce(Transaction) -> F + Send + 'static,
    {
        self.writer.write(job)
    }

    /// Rings whenever there may be news. It only saves waiting: nothing is lost while it is cut off.
    pub(crate) async fn ring(&self, bell: &Notify) {
        let Location::Postgres(url) = &self.location else { return };
        let listen = async || -> sqlx::Result<()> {
            let mut listener = PgListener::connect(url).await?;
            listener.listen("wardroom").await?;
            loop {
                listener.try_recv().await?;
                bell.notify_one();
            }
        };
        while let Err(cause) = listen().await {
            tracing::warn!(%cause, "cannot listen for the other nodes");
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}

impl Deref for Database {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader
    }
}
