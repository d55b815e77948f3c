//! Where a database is, and how to reach it.

use std::{
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::ensure;
use sqlx::{
    AnyConnection, ConnectOptions, any::AnyConnectOptions, postgres::PgConnectOptions,
    sqlite::SqliteConnectOptions,
};

use super::dialect::{Dialect, POSTGRES, SQLITE};

/// Where a database is.
#[derive(Clone)]
pub enum Location {
    /// A SQLite file.
    File(PathBuf),
    /// A `postgres://` address.
    Postgres(String),
}

impl Location {
    pub(super) const fn dialect(&self) -> &'static Dialect {
        match self {
            Self::File(_) => &SQLITE,
            Self::Postgres(_) => &POSTGRES,
        }
    }

    /// Its address for sqlx, by which a file that is missing is created.
    pub(super) fn url(&self) -> anyhow::Result<String> {
        self.url_with(|options| options.create_if_missing(true))
    }

    pub(super) async fn connect(&self) -> anyhow::Result<AnyConnection> {
        connect_quietly(&self.url()?).await
    }

    /// A connection that cannot write, and creates nothing.
    pub(super) async fn connect_read_only(&self) -> anyhow::Result<AnyConnection> {
        let is_idle = match self {
            Self::File(path) => {
                ensure!(path.try_exists()?, "there is no database there");
                // With no journal nobody has it open, and SQLite need not make one to read it.
                !journal_of(path).exists()
            }
            Self::Postgres(_) => false,
        };
        self.check_not_truncated()?;
        let url = self.url_with(|options| options.read_only(true).immutable(is_idle))?;
        connect_quietly(&url).await
    }

    /// SQLite would take an empty file for a new database.
    pub(super) fn check_not_truncated(&self) -> anyhow::Result<()> {
        ensure!(
            !matches!(self, Self::File(path) if path.metadata().is_ok_and(|file| file.len() == 0)),
            "the file has no bytes in it, as after a copy that failed. Delete it, and then restore \
             a backup or start with no players"
        );
        Ok(())
    }

    fn url_with(
        &self,
        adjust: impl FnOnce(SqliteConnectOptions) -> SqliteConnectOptions,
    ) -> anyhow::Result<String> {
        sqlx::any::install_default_drivers();
        Ok(match self {
            Self::File(path) => {
                let options = SqliteConnectOptions::new().filename(std::path::absolute(path)?);
                adjust(options).to_url_lossy().into()
            }
            Self::Postgres(url) => url.clone(),
        })
    }
}

/// Where SQLite keeps a file's latest changes.
pub fn journal_of(file: &Path) -> PathBuf {
    companion(file, "-wal")
}

/// SQLite keeps its other files beside the database itself, and not beside a link to it.
pub fn companion(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.canonicalize().unwrap_or_else(|_| file.into()).into_os_string();
    name.push(suffix);
    name.into()
}

/// A copy's long statements are no cause for a warning.
async fn connect_quietly(url: &str) -> anyhow::Result<AnyConnection> {
    Ok(url.parse::<AnyConnectOptions>()?.disable_statement_logging().connect().await?)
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
                Ok(options) => {
                    let name = options.get_database().unwrap_or("PostgreSQL");
                    write!(f, "{name} on {}", options.get_host())
                }
                Err(_) => f.write_str("PostgreSQL"),
            },
        }
    }
}
