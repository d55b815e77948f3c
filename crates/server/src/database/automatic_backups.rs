//! The backups that a server on one machine makes by itself: each day, and before a migration.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Context;
use coach::Day;
use records::Timestamp;
use sqlx::Connection;

use super::{Location, backup, schema};
use crate::{SyncedTime, TimeSource};

const CHECK_INTERVAL: Duration = Duration::from_mins(10);

/// A folder of copies of one SQLite file, each named for its day in UTC.
pub struct AutomaticBackups {
    database: Location,
    folder: PathBuf,
    /// The copies of so many days are kept. With none, there is no daily one.
    days_kept: usize,
}

impl AutomaticBackups {
    /// They go beside the database, unless a folder is given. PostgreSQL has tools of its own, and gets none.
    pub fn new(database: &Location, folder: Option<PathBuf>, days_kept: usize) -> Option<Self> {
        let Location::File(file) = database else { return None };
        let folder = folder.unwrap_or_else(|| file.with_added_extension("backups"));
        Some(Self { database: database.clone(), folder, days_kept })
    }

    /// Copies a database that the server is about to change, so that the version before can be run again.
    pub async fn before_migration(&self) -> anyhow::Result<()> {
        if !matches!(&self.database, Location::File(file) if file.exists()) {
            return Ok(());
        }
        let version = schema::read_version(&self.database).await?;
        if (1..schema::latest()).contains(&version) {
            let name = format!("{}-version-{version}.db", day_of(SyncedTime::default().now())?);
            self.copy_to(&name).await.context("the database is not migrated without a backup")?;
        }
        Ok(())
    }

    /// Makes each day's, for ever. One that fails is logged, and tried again.
    pub async fn run(self) {
        if self.days_kept == 0 {
            return;
        }
        loop {
            if let Err(cause) = self.make_daily(SyncedTime::default().now()).await {
                metrics::counter!("wardroom_backup_failures_total").increment(1);
                tracing::error!("the daily backup failed: {cause:#}");
            }
            tokio::time::sleep(CHECK_INTERVAL).await;
        }
    }

    /// Makes this day's, unless it is there or nobody has played. Only then are old ones deleted.
    pub async fn make_daily(&self, now: Timestamp) -> anyhow::Result<()> {
        let today = day_of(now)?;
        let name = format!("{today}.db");
        if !self.folder.join(&name).exists() && self.has_players().await? {
            self.copy_to(&name).await?;
            self.delete_old(today).context("the old ones cannot be deleted")?;
        }
        Ok(())
    }

    async fn has_players(&self) -> anyhow::Result<bool> {
        let mut connection = self.database.connect_read_only().await?;
        let any =
            sqlx::query("SELECT 1 FROM players LIMIT 1").fetch_optional(&mut connection).await?;
        connection.close().await?;
        Ok(any.is_some())
    }

    async fn copy_to(&self, name: &str) -> anyhow::Result<()> {
        let file = self.folder.join(name);
        let copy = async {
            fs::create_dir_all(&self.folder)?;
            backup::delete_abandoned(&self.folder, CHECK_INTERVAL)?;
            backup::duplicate(&self.database, &file).await
        };
        copy.await.with_context(|| format!("cannot write {}", file.display()))?;
        tracing::info!("the database is backed up in {}", file.display());
        Ok(())
    }

    /// A file of any other name is the operator's own. One from the future is left, since a clock was wrong.
    fn delete_old(&self, today: Day) -> std::io::Result<()> {
        let files = fs::read_dir(&self.folder)?.map(|entry| Ok(entry?.path()));
        let files = files.collect::<std::io::Result<Vec<_>>>()?;
        let days: BTreeSet<_> = files.iter().filter_map(|file| day_in_name(file)).collect();
        let expired: Vec<_> = days.range(..=today).rev().skip(self.days_kept).copied().collect();
        let is_expired =
            |file: &&PathBuf| day_in_name(file).is_some_and(|day| expired.contains(&day));
        files.iter().filter(is_expired).try_for_each(fs::remove_file)
    }
}

fn day_of(date: Timestamp) -> anyhow::Result<Day> {
    Day::in_utc(date).context("the machine's clock is out of range")
}

fn day_in_name(file: &Path) -> Option<Day> {
    let stem = file.file_name()?.to_str()?.strip_suffix(".db")?;
    let (day, version) = stem.split_once("-version-").unwrap_or((stem, "0"));
    version.parse::<usize>().ok().and(day.parse().ok())
}
