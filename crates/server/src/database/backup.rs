//! Backups and restores. The source is only ever read, and a new file has its name only once it is whole.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use anyhow::{Context, bail, ensure};
use sqlx::{AnyConnection, Connection};
use tempfile::{PathPersistError, TempDir, TempPath};

use super::{
    Location,
    copy::{Counts, copy},
    location::{companion, journal_of},
    schema,
};

/// How the name of a copy that is being written begins and ends.
const PARTIAL: [&str; 2] = ["wardroom-", ".partial"];

/// Copies a database, as of one moment, into a new SQLite file of the same version.
pub async fn backup(database: &Location, file: &Path) -> anyhow::Result<Counts> {
    ensure!(
        !file.exists(),
        "{} exists already, and a backup replaces no file. Give it another name",
        file.display()
    );
    let (copy, counts) = snapshot(database, folder_of(file)).await?;
    publish(copy, file, TempPath::persist_noclobber)?;
    Ok(counts)
}

/// Copies a SQLite file into a database that is missing or empty.
pub async fn restore(file: &Path, database: &Location) -> anyhow::Result<Counts> {
    let folder = match database {
        Location::File(path) => folder_of(path).into(),
        Location::Postgres(_) => std::env::temp_dir(),
    };
    let (copy, counts) = stage(file, &folder).await?;
    match database {
        Location::File(path) if !path.exists() => {
            publish(copy, path, TempPath::persist_noclobber).map(|()| counts)
        }
        _ => {
            let staged = Location::File(copy.to_path_buf());
            fill(database, &staged).await.with_context(|| format!("cannot restore into {database}"))
        }
    }
}

/// Puts a copy of one SQLite file in place of another, which no server may have open. That one is touched
/// only once the copy is whole, and is kept under the name that this gives.
pub async fn replace(file: &Path, database: &Path) -> anyhow::Result<(Counts, PathBuf)> {
    let database = &database
        .canonicalize()
        .with_context(|| format!("there is no {} to replace", database.display()))?;
    let (copy, counts) = stage(file, folder_of(database)).await?;
    ensure!(
        !is_open(database).await,
        "a server is running on {}. Stop it first",
        database.display()
    );
    let numbered = |number| database.with_added_extension(format!("replaced-{number}"));
    let kept =
        (1..u32::MAX).map(numbered).find(|name| !name.exists()).context("no name is free")?;
    for suffix in ["-wal", "-shm", ""] {
        if companion(database, suffix).exists() {
            fs::rename(companion(database, suffix), companion(&kept, suffix))?;
        }
    }
    publish(copy, database, TempPath::persist_noclobber)?;
    Ok((counts, kept))
}

/// Any other connection keeps this one from having the file to itself. A damaged file fails in another way.
async fn is_open(database: &Path) -> bool {
    const BUSY: &str = "5";
    let Ok(mut connection) = Location::File(database.into()).connect().await else { return false };
    let lock = sqlx::raw_sql(
        "PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT",
    );
    let locked = lock.execute(&mut connection).await;
    _ = connection.close().await;
    locked.is_err_and(|error| {
        error.as_database_error().is_some_and(|error| error.code().as_deref() == Some(BUSY))
    })
}

/// A copy of a SQLite file, of the latest version, under a temporary name in `folder`.
async fn stage(file: &Path, folder: &Path) -> anyhow::Result<(TempPath, Counts)> {
    let (source, _scratch) = readable_in_place(file, folder)?;
    let (copy, counts) = snapshot(&source, folder).await?;
    ensure!(
        counts.iter().any(|&(_, rows)| rows > 0),
        "{} has nothing in it, as after a backup that failed",
        file.display()
    );
    schema::upgrade(&Location::File(copy.to_path_buf())).await?;
    give_to_owner(&copy, folder);
    Ok((copy, counts))
}

/// Has SQLite copy one of its files, in place of any at `file`. That is much quicker than a copy row by
/// row, and one damaged row does not stop it.
pub(super) async fn duplicate(database: &Location, file: &Path) -> anyhow::Result<()> {
    let copy = partial().tempfile_in(folder_of(file))?.into_temp_path();
    let mut source = database.connect_read_only().await?;
    let name = std::path::absolute(&copy)?
        .into_os_string()
        .into_string()
        .ok()
        .context("its name is not UTF-8")?;
    sqlx::query("VACUUM INTO $1").bind(name).execute(&mut source).await?;
    source.close().await?;
    let written = Location::File(copy.to_path_buf());
    let mut connection = written.connect_read_only().await?;
    check_source(&written, &mut connection).await?;
    connection.close().await?;
    // Waiting for the disk would hold up every game.
    let file = file.to_owned();
    tokio::task::spawn_blocking(move || publish(copy, &file, TempPath::persist)).await?
}

/// Deletes what copies that were killed have left, and nothing has written to for so long.
pub(super) fn delete_abandoned(folder: &Path, idle: Duration) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, metadata) = (entry.file_name().display().to_string(), entry.metadata()?);
        let is_partial =
            metadata.is_file() && name.starts_with(PARTIAL[0]) && name.contains(PARTIAL[1]);
        if is_partial && metadata.modified()?.elapsed().is_ok_and(|age| age > idle) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

/// What root restores must be open to the service that owns the folder. Nobody else can give a file away.
fn give_to_owner(file: &Path, folder: &Path) {
    #[cfg(unix)]
    if let Ok(folder) = folder.metadata() {
        use std::os::unix::fs::{MetadataExt, chown};
        _ = chown(file, Some(folder.uid()), Some(folder.gid()));
    }
}

/// SQLite must write an index beside a journal in order to read it. So if a file has only its journal,
/// as when a crashed server's files were copied, the two are read from a scratch folder.
fn readable_in_place(file: &Path, folder: &Path) -> anyhow::Result<(Location, Option<TempDir>)> {
    if !journal_of(file).exists() || companion(file, "-shm").exists() {
        return Ok((Location::File(file.into()), None));
    }
    let scratch = partial().tempdir_in(folder)?;
    let copy = scratch.path().join("source.db");
    fs::copy(file, &copy).with_context(|| format!("cannot read {}", file.display()))?;
    fs::copy(journal_of(file), journal_of(&copy))?;
    Ok((Location::File(copy), Some(scratch)))
}

fn partial() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PARTIAL[0]).suffix(PARTIAL[1]);
    builder
}

/// A copy under a temporary name in `folder`, which is deleted when it is dropped.
async fn snapshot(source: &Location, folder: &Path) -> anyhow::Result<(TempPath, Counts)> {
    let unreadable = || format!("cannot read {source}");
    let modified = idle_since(source);
    let mut from = source.connect_read_only().await.with_context(unreadable)?;
    let mut from = from.begin_with(source.dialect().snapshot).await.with_context(unreadable)?;
    let version = check_source(source, &mut from).await.with_context(unreadable)?;
    let write = async {
        let path = partial().tempfile_in(folder)?.into_temp_path();
        let target = Location::File(path.to_path_buf());
        let mut to = target.connect().await?;
        // A copy that fails is deleted, so it needs no journal, and nothing can be left in one.
        sqlx::raw_sql("PRAGMA journal_mode = OFF").execute(&mut to).await?;
        schema::migrate(&mut to, version).await?;
        let tables = schema::tables(&target, &mut to).await?;
        let counts = copy(tables, &mut from, &mut to).await?;
        to.close().await?;
        anyhow::Ok((path, counts))
    };
    let copy =
        write.await.with_context(|| format!("cannot copy {source} to {}", folder.display()))?;
    ensure!(
        modified.is_none() || modified == idle_since(source),
        "a server opened {source} while it was being read. Try again"
    );
    Ok(copy)
}

/// Gives its version.
async fn check_source(source: &Location, connection: &mut AnyConnection) -> anyhow::Result<usize> {
    if let Location::File(_) = source {
        let check = sqlx::query_scalar("PRAGMA quick_check(1)");
        let result: String = check.fetch_one(&mut *connection).await?;
        ensure!(result == "ok", "it is damaged: {result}");
    }
    match schema::version(source, connection).await? {
        0 => bail!("there is no Wardroom database there"),
        version => Ok(version),
    }
}

async fn fill(database: &Location, staged: &Location) -> anyhow::Result<Counts> {
    const REFUSAL: &str =
        "it has players or games, and a restore needs an empty database. For a file, add --replace";
    database.check_not_truncated()?;
    let mut to = database.connect().await?;
    // Before any migration, so that a refusal changes nothing.
    if schema::version(database, &mut to).await? > 0 {
        let any = sqlx::query("SELECT 1 FROM players UNION ALL SELECT 1 FROM games LIMIT 1");
        ensure!(any.fetch_optional(&mut to).await?.is_none(), REFUSAL);
    }
    schema::migrate(&mut to, schema::latest()).await?;
    let mut from = staged.connect_read_only().await?;
    let counts = copy(schema::tables(staged, &mut from).await?, &mut from, &mut to).await?;
    if let Some(analyse) = database.dialect().analyse {
        sqlx::raw_sql(analyse).execute(&mut to).await?;
    }
    to.close().await?;
    Ok(counts)
}

/// Gives a whole copy its name, in a way that outlasts a power cut.
fn publish<'a>(
    copy: TempPath,
    file: &'a Path,
    persist: fn(TempPath, &'a Path) -> Result<(), PathPersistError>,
) -> anyhow::Result<()> {
    let journal = journal_of(file);
    ensure!(
        !journal.exists(),
        "{} is left from an earlier database, and would corrupt this one. Move it away",
        journal.display()
    );
    let rename = || {
        File::options().write(true).open(&copy)?.sync_all()?;
        persist(copy, file)?;
        #[cfg(unix)]
        File::open(folder_of(file))?.sync_all()?;
        anyhow::Ok(())
    };
    rename().with_context(|| format!("cannot write {}", file.display()))
}

/// When a file that no server has open was last changed. Such a file is read without locks.
fn idle_since(location: &Location) -> Option<SystemTime> {
    let Location::File(path) = location else { return None };
    path.metadata().ok().filter(|_| !journal_of(path).exists())?.modified().ok()
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
