//! The truth about every player and game. All SQL is here, in the dialect that SQLite and PostgreSQL
//! share; only [`Database::open`] knows which it is.

mod writer;

use std::path::Path;

use anyhow::Context;
use matches::Name;
use sqlx::{
    AnyPool, ConnectOptions, SqlStr,
    any::AnyPoolOptions,
    migrate::{Migration, MigrationType, Migrator},
    sqlite::SqliteConnectOptions,
};
use store::{GameId, Timestamp};

use crate::{Error, Player};
use writer::{Statement, Writer};

const MIGRATIONS: [(&str, &str); 1] = [("games", include_str!("../../migrations/0001_games.sql"))];
/// With anything less than `FULL`, a power cut can lose a move that was acknowledged.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;";

/// A game as it is stored.
pub struct Row {
    pub id: GameId,
    pub kind: String,
    pub version: u32,
    pub record: String,
    pub session: String,
}

/// A new version of a game, with what is needed to find it.
pub struct Change {
    pub row: Row,
    pub is_open: bool,
    pub deadline: Option<Timestamp>,
    /// The players who have just taken a seat.
    pub newcomers: Vec<String>,
    pub invite: InviteChange,
}

pub enum InviteChange {
    None,
    Opened(String),
    Closed,
}

/// A connection to the database.
pub struct Database {
    pool: AnyPool,
    writer: Writer,
}

impl Database {
    /// Opens or creates a SQLite file, and brings its tables up to date.
    pub async fn open(file: &Path) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let options = SqliteConnectOptions::new().filename(std::path::absolute(file)?);
        let pool = AnyPoolOptions::new()
            .max_connections(4)
            .test_before_acquire(false)
            .after_connect(|connection, _| {
                Box::pin(async {
                    sqlx::raw_sql(SQLITE_SETTINGS).execute(connection).await.map(drop)
                })
            })
            .connect(options.create_if_missing(true).to_url_lossy().as_str())
            .await?;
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
        migrator.run(&pool).await.context("its tables are not those of this version")?;
        // A transaction that begins by reading cannot wait for its turn to write.
        Ok(Self { writer: Writer::start(pool.clone(), "BEGIN IMMEDIATE"), pool })
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }

    pub(crate) async fn add_player(
        &self,
        player: &Player,
        token_hash: String,
        now: Timestamp,
    ) -> Result<(), Error> {
        let insert = Statement::new(
            "INSERT INTO players (id, token_hash, name, created) VALUES ($1, $2, $3, $4)",
        );
        let insert =
            insert.text(&player.id).text(token_hash).text(player.name.as_str()).number(now);
        self.writer.commit(vec![insert]).await.map(drop)
    }

    pub(crate) async fn player(&self, token_hash: String) -> Result<Option<Player>, Error> {
        let query =
            sqlx::query_as("SELECT id, name FROM players WHERE token_hash = $1").bind(token_hash);
        let row: Option<(String, String)> =
            query.fetch_optional(&self.pool).await.map_err(Error::storage)?;
        Ok(row.map(|(id, name)| Player { id, name: Name::clipped(&name) }))
    }

    /// Deletes those who came before this time, and have no seat.
    pub(crate) async fn sweep_guests(&self, before: Timestamp) -> Result<(), Error> {
        let delete = Statement::new(
            "DELETE FROM players WHERE created < $1
             AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.player = players.id)",
        );
        self.writer.commit(vec![delete.number(before)]).await.map(drop)
    }

    pub(crate) async fn game(&self, id: GameId) -> Result<Option<Row>, Error> {
        let query =
            sqlx::query_as("SELECT kind, version, record, session FROM games WHERE id = $1");
        let row: Option<(String, i64, String, String)> =
            query.bind(id.to_string()).fetch_optional(&self.pool).await.map_err(Error::storage)?;
        let Some((kind, version, record, session)) = row else { return Ok(None) };
        Ok(Some(Row {
            id,
            kind,
            version: version.try_into().map_err(Error::storage)?,
            record,
            session,
        }))
    }

    /// Writes these changes together, unless the first was made from a version that is out of date.
    pub(crate) async fn save(&self, changes: Vec<Change>) -> Result<bool, Error> {
        self.writer.commit(changes.into_iter().flat_map(statements).collect()).await
    }

    pub(crate) async fn delete_game(&self, id: GameId) -> Result<(), Error> {
        let deletions = ["DELETE FROM games WHERE id = $1", "DELETE FROM seats WHERE game = $1"];
        self.writer.commit(deletions.map(|sql| Statement::new(sql).text(id)).into()).await.map(drop)
    }

    /// Has the sweeper look at a game later than it was told to, if the game has not changed since.
    pub(crate) async fn postpone(
        &self,
        id: GameId,
        version: u32,
        deadline: Option<Timestamp>,
    ) -> Result<(), Error> {
        let update =
            Statement::new("UPDATE games SET deadline = $1 WHERE id = $2 AND version = $3");
        self.writer
            .commit(vec![update.number(deadline).text(id).number(u64::from(version))])
            .await
            .map(drop)
    }

    pub(crate) async fn open_games(&self, player: &str) -> Result<Vec<GameId>, Error> {
        let sql = "SELECT id FROM seats JOIN games ON games.id = seats.game WHERE player = $1 AND is_open = 1";
        ids(sqlx::query_scalar(sql).bind(player).fetch_all(&self.pool).await)
    }

    pub(crate) async fn invited_to(&self, code: &str) -> Result<Option<GameId>, Error> {
        let query = sqlx::query_scalar("SELECT game FROM invites WHERE code = $1").bind(code);
        Ok(ids(query.fetch_all(&self.pool).await)?.pop())
    }

    pub(crate) async fn due_games(&self, now: Timestamp) -> Result<Vec<GameId>, Error> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games WHERE deadline <= $1 ORDER BY deadline LIMIT 500",
        );
        ids(query.bind(now.cast_signed()).fetch_all(&self.pool).await)
    }
}

fn ids(found: sqlx::Result<Vec<String>>) -> Result<Vec<GameId>, Error> {
    found.map_err(Error::storage)?.iter().map(|id| id.parse().map_err(Error::storage)).collect()
}

fn statements(Change { row, is_open, deadline, newcomers, invite }: Change) -> Vec<Statement> {
    let Row { id, kind, version, record, session } = row;
    let write = if version == 0 {
        let sql = "INSERT INTO games (kind, id, version, is_open, deadline, record, session)
                   VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
        Statement::new(sql)
    } else {
        let sql =
            "UPDATE games SET version = $3, is_open = $4, deadline = $5, record = $6, session = $7
                   WHERE kind = $1 AND id = $2 AND version = $3 - 1";
        Statement::new(sql)
    };
    let write = write.text(kind).text(id).number(u64::from(version)).number(u64::from(is_open));
    let seat = |player| {
        Statement::new("INSERT INTO seats (player, game) VALUES ($1, $2) ON CONFLICT DO NOTHING")
            .text(player)
            .text(id)
    };
    let invite = match invite {
        InviteChange::None => None,
        InviteChange::Opened(code) => Some(
            Statement::new(
                "INSERT INTO invites (code, game) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            )
            .text(code)
            .text(id),
        ),
        InviteChange::Closed => {
            Some(Statement::new("DELETE FROM invites WHERE game = $1").text(id))
        }
    };
    let write = write.number(deadline).text(record).text(session);
    [write].into_iter().chain(newcomers.into_iter().map(seat)).chain(invite).collect()
}
