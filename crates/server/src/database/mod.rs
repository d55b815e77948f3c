//! The truth about every player and game. All SQL is here, and only this module knows whether it runs
//! on SQLite or PostgreSQL.

mod automatic_backups;
mod backup;
mod bots;
mod challenges;
mod connection;
mod contacts;
mod copy;
mod dailies;
mod dialect;
mod events;
mod games;
mod location;
mod moderation;
mod moves;
mod nodes;
mod players;
mod push;
mod queue;
mod ratings;
mod rooms;
mod schema;
mod settings;
mod sql;
mod tokens;
mod transfers;
mod writer;

use std::{ops::Deref, sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use records::Timestamp;

use crate::{Error, secrets};
pub use automatic_backups::AutomaticBackups;
pub use backup::{backup, replace, restore};
pub(crate) use challenges::SentChallenge;
pub(crate) use connection::Generation;
use connection::{Connector, Pool};
pub(crate) use contacts::{Contact, Standing};
pub(crate) use dailies::DailyResult;
pub(crate) use events::{Commit, NodeEvent};
pub(crate) use games::{GameRow, GameUpdate, Seating};
pub use location::Location;
pub(crate) use moderation::Names;
pub(crate) use players::{Account, Secrets};
pub(crate) use push::{Pending, Subscriber};
pub(crate) use rooms::{AT_ONCE, StoredRoom};
use sql::sql;
pub(crate) use sql::{Reader, Transaction};
pub(crate) use tokens::{Access, NewToken, TokenHolder};
pub(crate) use transfers::Transfer;
use writer::Writer;

const READERS: usize = 4;
const HEARTBEAT_POLL_MILLIS: u64 = 50;

/// One node's connections to the database.
pub struct Database {
    connector: Arc<Connector>,
    readers: Pool,
    reader: Reader,
    writer: Writer,
    /// Tells this node from the others.
    pub(crate) node: Arc<str>,
    /// For how many milliseconds a node may be silent before it is taken for dead.
    pub(crate) node_timeout: u64,
}

impl Database {
    /// Opens a database, or creates a file, and brings its tables up to date.
    pub async fn open(location: &Location, node_timeout: u64) -> anyhow::Result<Self> {
        let new_file = match location {
            Location::File(path) => Some(path).filter(|path| !path.exists()),
            Location::Postgres(_) => None,
        };
        // The next start would refuse what a first one that failed has left.
        let undo = |_: &_| {
            _ = new_file
                .filter(|path| path.metadata().is_ok_and(|file| file.len() == 0))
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
        let is_missing = matches!(location, Location::File(file) if file.try_exists().is_ok_and(|is_there| !is_there));
        ensure!(!is_missing, "there is no database at {location}. Name yours with --database");
        let version = schema::read_version(location).await?;
        ensure!(version > 0, "cannot open {location}: there is no Wardroom database there");
        ensure!(
            version == schema::latest(),
            "cannot open {location}: it belongs to an older wardroom-server. Use that one, or first start this one on it"
        );
        Self::connect(location, node_timeout)
    }

    fn connect(location: &Location, node_timeout: u64) -> anyhow::Result<Self> {
        let connector = Arc::new(Connector::new(location, node_timeout)?);
        let (readers, node) = (Pool::new(&connector, READERS)?, Arc::from(secrets::random::<9>()));
        Ok(Self {
            // The writer has its own connection, so that it never waits behind readers.
            writer: Writer::start(
                Pool::new(&connector, 1)?,
                Arc::clone(&node),
                connector.dialect.max_group,
            ),
            reader: Reader::Pool(readers.clone()),
            connector,
            readers,
            node,
            node_timeout,
        })
    }

    /// Waits for the database to be left tidy.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    /// How many nodes write to it within the time after which they would be taken for dead.
    pub async fn count_live_nodes(&self) -> Result<usize, Error> {
        let (before, mut live) = (self.nodes().await?, 0);
        for _ in 0..self.node_timeout / HEARTBEAT_POLL_MILLIS {
            if live >= before.len() {
                break;
            }
            tokio::time::sleep(Duration::from_millis(HEARTBEAT_POLL_MILLIS)).await;
            live = self.nodes().await?.iter().filter(|node| !before.contains(node)).count();
        }
        Ok(live)
    }

    pub(crate) fn generation(&self) -> Generation {
        self.connector.generation()
    }

    /// The database's own clock.
    pub(crate) async fn date(&self) -> Result<Timestamp, Error> {
        self.number(sql!(self.connector.dialect.date)).await
    }

    /// Waits for the commit under way, and tells whether there has been an outage since it was last asked.
    pub(crate) async fn has_failed(&self) -> bool {
        self.writer.has_failed().await
    }

    /// Leaves no trace in the files of what has been deleted.
    pub(crate) async fn scrub(&self) -> Result<(), Error> {
        let Some(scrub) = self.connector.dialect.scrub else { return Ok(()) };
        self.writer.pool.get().await?.script(scrub).await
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

    /// See [`Writer::save_move`].
    pub(crate) async fn save_move(&self, update: GameUpdate) -> Result<bool, Error> {
        self.writer.save_move(update).await
    }
}

impl Deref for Database {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader
    }
}
