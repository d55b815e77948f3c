//! The truth about every player and game. All SQL is here, and only this file knows whether it runs
//! on SQLite or PostgreSQL.

mod copy;
mod games;
mod nodes;
mod players;
mod queue;
mod ratings;
mod sql;
mod writer;

use std::{fmt, ops::Deref, path::PathBuf, str::FromStr, time::Duration};

use anyhow::{Context, ensure};
use sqlx::{
    AnyPool, ConnectOptions, Connection, SqlStr,
    any::AnyPoolOptions,
    migrate::{Migration, MigrationType, Migrator},
    postgres::{PgConnectOptions, PgListener},
    sqlite::SqliteConnectOptions,
};
use tokio::sync::Notify;

use crate::{Error, secrets};
pub(crate) use games::{Change, InviteChange, Row, Seating};
pub(crate) use nodes::{News, Pulse};
pub(crate) use players::{Account, Keys};
pub(crate) use sql::{Reader, Transaction};
use writer::Writer;

const MIGRATIONS: [(&str, &str); 2] = [
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("club", include_str!("../../migrations/0002_club.sql")),
];
/// For a read, or for a group of writes.
const PATIENCE: Duration = Duration::from_secs(20);

/// All that differs between the two.
struct Dialect {
    /// For each connection. An acknowledged move must outlast a power cut.
    settings: &'static str,
    /// Opens a transaction that is the only one to write.
    begin: &'static str,
    /// Commits, and wakes the other nodes.
    commit_and_ring: &'static str,
    /// Opens a transaction that reads everything as of one moment.
    snapshot: &'static str,
}

const SQLITE: Dialect = Dialect {
    settings: "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL",
    begin: "BEGIN IMMEDIATE",
    commit_and_ring: "COMMIT",
    snapshot: "BEGIN",
};

const POSTGRES: Dialect = Dialect {
    settings: "SET synchronous_commit = on",
    // The time-out takes the lock from a node that has frozen.
    begin: "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '3s'; SELECT pg_advisory_xact_lock(1805)",
    // `NOTIFY` makes commits take turns, which these do in any case.
    commit_and_ring: "NOTIFY wardroom; COMMIT",
    snapshot: "BEGIN ISOLATION LEVEL REPEATABLE READ",
};

/// Where a database is.
#[derive(Clone)]
pub enum Location {
    /// A SQLite file.
    File(PathBuf),
    /// A `postgres://` address.
    Postgres(String),
}

impl FromStr for Location {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let Some((scheme, _)) = text.split_once("://") else { return Ok(Self::File(text.into())) };
        ensure!(
            ["postgres", "postgresql"].contains(&scheme),
            "a database is a SQLite file, or postgres://…"
        );
        Ok(Self::Postgres(text.into()))
    }
}

/// Leaves out any password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Postgres(url) => match url.parse::<PgConnectOptions>() {
                Ok(it) => {
                    write!(f, "{} on {}", it.get_database().unwrap_or("PostgreSQL"), it.get_host())
                }
                Err(_) => f.write_str("PostgreSQL"),
            },
        }
    }
}

/// One node's connections to the database.
pub struct Database {
    location: Location,
    dialect: &'static Dialect,
    pool: AnyPool,
    reader: Reader,
    writer: Writer,
    /// Tells this node from the others.
    pub(crate) node: String,
}

impl Database {
    /// Opens a database, or creates a file, and brings its tables up to date.
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        Self::connect(location).await.with_context(|| format!("cannot open {location}"))
    }

    async fn connect(location: &Location) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let (dialect, url) = match location {
            Location::File(path) => {
                let options = SqliteConnectOptions::new().filename(std::path::absolute(path)?);
                (&SQLITE, options.create_if_missing(true).to_url_lossy().into())
            }
            Location::Postgres(url) => (&POSTGRES, url.clone()),
        };
        // A pool would keep trying, and then blame the time that it took.
        let mut first = sqlx::AnyConnection::connect(&url).await?;
        let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
            Migration::new(
                version,
                name.into(),
                MigrationType::Simple,
                SqlStr::from_static(sql),
                false,
            )
        };
        let migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
        migrator
            .run(&mut first)
            .await
            .context("its tables cannot be brought up to this version")?;
        first.close().await?;
        let options = AnyPoolOptions::new()
            // Short, since the waits between its tries grow, and play must resume promptly.
            .acquire_timeout(Duration::from_secs(3))
            .test_before_acquire(false)
            .after_connect(|connection, _| {
                Box::pin(async {
                    sqlx::raw_sql(dialect.settings).execute(connection).await.map(drop)
                })
            });
        // The writer has its own connection, so that it never waits behind readers.
        let writing = options.clone().max_connections(1).connect(&url).await?;
        let pool = options.max_connections(4).connect(&url).await?;
        let node = secrets::random::<9>();
        Ok(Self {
            writer: Writer::start(writing, dialect, node.clone()),
            reader: Reader::Pool(pool.clone()),
            location: location.clone(),
            dialect,
            pool,
            node,
        })
    }

    /// Waits for the database to be left tidy.
    pub async fn close(&self) {
        self.pool.close().await;
        self.writer.pool.close().await;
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
