//! The versions of the tables, and the way from each to the next.

use anyhow::{Context, ensure};
use sqlx::{AnyConnection, Connection, migrate::Migrator};

use super::Location;

static MIGRATOR: Migrator = sqlx::migrate!();
pub const MIGRATIONS_TABLE: &str = "_sqlx_migrations";
/// Before this version, SQLite left what was deleted in the file's free pages.
const FIRST_WITH_SECURE_DELETE: usize = 3;

pub fn latest() -> usize {
    MIGRATOR.iter().count()
}

pub async fn tables(
    location: &Location,
    connection: &mut AnyConnection,
) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar(location.dialect().tables).fetch_all(connection).await
}

/// Zero for a database that Wardroom has not used.
pub async fn version(location: &Location, connection: &mut AnyConnection) -> anyhow::Result<usize> {
    let tables = tables(location, connection).await?;
    if !tables.iter().any(|table| table == MIGRATIONS_TABLE) {
        let is_foreign = matches!(location, Location::File(_)) && !tables.is_empty();
        ensure!(!is_foreign, "it is the database of some other program");
        return Ok(0);
    }
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM _sqlx_migrations");
    let version = i64::try_into(count.fetch_one(connection).await?)?;
    ensure!(version <= latest(), "it comes from a newer version of wardroom-server");
    Ok(version)
}

pub async fn migrate(connection: &mut AnyConnection, version: usize) -> anyhow::Result<()> {
    MIGRATOR.run_to(version.try_into()?, connection).await.context("its tables cannot be written")
}

/// Creates the tables, or brings them up to date.
pub async fn upgrade(location: &Location) -> anyhow::Result<()> {
    location.check_not_truncated()?;
    let mut connection = location.connect().await?;
    let before = version(location, &mut connection).await?;
    if let Location::File(_) = location {
        if (1..FIRST_WITH_SECURE_DELETE).contains(&before) {
            sqlx::raw_sql("VACUUM").execute(&mut connection).await?;
        }
        sqlx::raw_sql("PRAGMA secure_delete = ON").execute(&mut connection).await?;
    }
    migrate(&mut connection, latest()).await?;
    Ok(connection.close().await?)
}

/// The [`version`] of a database that exists, which is left as it is.
pub async fn read_version(location: &Location) -> anyhow::Result<usize> {
    let read = async {
        let mut connection = location.connect_read_only().await?;
        let version = version(location, &mut connection).await?;
        connection.close().await?;
        anyhow::Ok(version)
    };
    read.await.with_context(|| format!("cannot open {location}"))
}
