//! A backup is one whole file or no file, and no command writes to its source.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    fs,
    os::unix::fs::PermissionsExt,
    path::Path,
    process::{Command, Output},
};

use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;

use crate::{
    admin::{command, login, rated_game},
    program::{ON_A_FILE, Program, WITHOUT_BACKUPS, small_disk},
    sql::Sql,
    support::{PASSWORD, database, load_fixture},
};

pub const RELEASED: &str = include_str!("../fixtures/v2.sql");

/// Runs `wardroom-server` in a folder, with these arguments, after a prelude for the shell.
pub fn run(folder: &Path, prelude: &str, arguments: &str) -> Output {
    let script = format!("{prelude}\nexec \"$0\" {arguments}");
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script, env!("CARGO_BIN_EXE_wardroom-server")])
        .current_dir(folder)
        .output()
        .unwrap()
}

pub fn complaint(output: Output) -> String {
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn files(folder: &Path) -> BTreeMap<OsString, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect()
}

#[test]
fn a_backup_taken_during_play_is_restored_whole_and_only_into_an_empty_database() {
    let [old, new, shelf] = [(); 3].map(|()| TempDir::new().unwrap());
    let server = Program::start(old.path(), "");
    let (tokens, (game, seats)) = (rated_game(&server, ["Ada", "Bo"]), server.chess());
    let backup = shelf.path().join("backup.db");
    let backup = backup.to_str().unwrap();
    let refusal = |folder: &TempDir, verb| command(folder.path(), &[verb, backup]).unwrap_err();
    assert!(refusal(&new, "restore").contains("there is no database"));
    std::thread::scope(|scope| {
        let busy = scope.spawn(|| command(old.path(), &["backup", backup]).unwrap());
        (0..100).take_while(|_| !busy.is_finished()).for_each(|_| drop(server.chess()));
    });
    let shelved = files(shelf.path());
    assert_eq!(shelved.len(), 1);
    assert!(refusal(&old, "backup").contains("exists already"));
    assert!(refusal(&old, "restore").contains("needs an empty database"));
    // A database that a server has only been started on is empty too.
    drop(Program::start(new.path(), ""));
    assert!(command(new.path(), &["restore", backup]).unwrap().contains("2 ratings"));
    assert!(files(shelf.path()) == shelved);
    if database(new.path()).contains("://") {
        assert!(
            Sql::of(new.path()).count("SELECT 1 FROM pg_stats WHERE tablename = 'ratings'") > 0
        );
    }

    let restored = Program::start(new.path(), "");
    for path in ["/account/data", "/leaderboard/chess", "/players/Ada"] {
        assert_eq!(restored.call(path, &tokens[0], ""), server.call(path, &tokens[0], ""));
    }
    assert_eq!(restored.call("/account/data", &tokens[0], "").1["games"][0]["status"], "over");
    assert_eq!(restored.call("/account/sign-in", "", &login("Bo", PASSWORD)).0, 200);
    assert_eq!(restored.act(&game, &seats[0], 0, "e4").0, 200);
    assert_eq!(fs::metadata(backup).unwrap().permissions().mode() & 0o777, 0o600);
    let bytes = String::from_utf8_lossy(&fs::read(backup).unwrap()).into_owned();
    assert!(bytes.contains("$argon2id$") && !bytes.contains(PASSWORD));
}

#[test]
fn the_journal_is_read_through_a_link_and_beside_a_file_that_was_copied_after_a_crash() {
    let (folder, shelf) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let server = Program::start(folder.path(), ON_A_FILE);
    (0..5).for_each(|_| drop(server.chess()));
    std::os::unix::fs::symlink("my games.db", folder.path().join("link.db")).unwrap();
    let copies_all = |arguments: &str| {
        let output = run(folder.path(), "", arguments);
        assert!(String::from_utf8_lossy(&output.stdout).contains(" 5 games"), "{output:?}");
    };
    copies_all("backup copy.db --database link.db");
    server.kill();
    for file in ["my games.db", "my games.db-wal"] {
        fs::copy(folder.path().join(file), shelf.path().join(file)).unwrap();
    }
    let before = files(shelf.path());
    copies_all(&format!("restore '{}/my games.db' --database new.db", shelf.path().display()));
    assert!(files(shelf.path()) == before);
}

#[test]
fn on_a_disk_of_any_size_a_copy_is_whole_or_leaves_nothing() {
    let folder = TempDir::new().unwrap();
    let (folder, mut server) = (folder.path(), Program::start(folder.path(), WITHOUT_BACKUPS));
    (0..100).for_each(|_| drop(server.chess()));
    server.stop();
    let before = files(folder);
    for arguments in
        ["backup copy.db --database 'my games.db'", "restore 'my games.db' --database copy.db"]
    {
        let fits = |blocks: &u32| {
            let output = run(folder, &small_disk(*blocks), arguments);
            let is_whole = output.status.success();
            if is_whole {
                let check = run(folder, "", "backup again.db --database copy.db");
                assert!(String::from_utf8(check.stdout).unwrap().contains("100 games"));
                for file in ["copy.db", "again.db"] {
                    fs::remove_file(folder.join(file)).unwrap();
                }
            } else {
                assert!(complaint(output).contains("cannot copy"));
            }
            assert!(files(folder) == before, "{arguments}, in {blocks} blocks");
            is_whole
        };
        assert!((0..40).map(|step| 1 + 100 * step).find(fits) > Some(200));
    }
}

#[tokio::test]
async fn no_command_migrates_or_changes_an_older_database() {
    let (shelf, work) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let old = shelf.path().join("old.db");
    load_fixture(RELEASED, &old).await;
    let mut connection = SqliteConnection::connect(old.to_str().unwrap()).await.unwrap();
    // As the release left both its databases and its backups.
    sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    let (before, old) = (files(shelf.path()), old.display());
    let run = |arguments: String| run(work.path(), "", &arguments);
    assert!(run(format!("backup copy.db --database {old}")).status.success());
    assert!(run(format!("restore {old} --database new.db")).status.success());
    assert!(
        complaint(run(format!("ban Bo --database {old}"))).contains("an older wardroom-server")
    );
    assert!(files(shelf.path()) == before);
    assert!(run("ban Bo --database new.db".into()).status.success());
    assert!(
        complaint(run("ban Bo --database copy.db".into())).contains("an older"),
        "so that one can go back"
    );
}

#[tokio::test]
async fn a_file_that_is_no_whole_backup_is_refused_with_the_cause() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    load_fixture(RELEASED, &path("whole")).await;
    load_fixture("CREATE TABLE recipes (name TEXT)", &path("foreign")).await;
    let rowless =
        RELEASED.lines().filter(|line| !line.starts_with("INSERT") || line.contains("_sqlx_"));
    load_fixture(rowless.collect::<Vec<_>>().join("\n").leak(), &path("rowless")).await;
    let whole = fs::read(path("whole")).unwrap();
    fs::write(path("short"), &whole[..whole.len() / 2]).unwrap();
    fs::write(path("zero"), "").unwrap();
    fs::write(path("stale.db-wal"), "changes to another database").unwrap();
    for (file, database, cause) in [
        ("short", "new.db", "malformed"),
        ("zero", "new.db", "has no bytes"),
        ("foreign", "new.db", "some other program"),
        ("rowless", "new.db", "nothing in it"),
        ("whole", "stale.db", "stale.db-wal"),
    ] {
        let said =
            complaint(run(folder.path(), "", &format!("restore {file} --database {database}")));
        assert!(said.contains(cause) && !path(database).exists(), "{file}: {said}");
    }
}

#[tokio::test]
async fn a_backup_has_every_table_that_outlasts_the_nodes() {
    let folder = TempDir::new().unwrap();
    drop(Program::start(folder.path(), ON_A_FILE));
    let file = folder.path().join("my games.db");
    let mut connection = SqliteConnection::connect(file.to_str().unwrap()).await.unwrap();
    let lasting = "SELECT name FROM sqlite_schema WHERE type = 'table'
                   AND name NOT IN ('_sqlx_migrations', 'nodes', 'events', 'event_counter', 'seekers') ORDER BY name";
    let tables: Vec<String> = sqlx::query_scalar(lasting).fetch_all(&mut connection).await.unwrap();
    let copied = server::backup(&server::Location::File(file), &folder.path().join("copy.db"))
        .await
        .unwrap();
    assert_eq!(copied.into_iter().map(|(table, _)| table).collect::<Vec<_>>(), tables);
}

#[test]
fn a_database_is_replaced_only_by_a_whole_copy_and_never_under_a_server_and_is_kept() {
    let folder = TempDir::new().unwrap();
    let (folder, server) = (folder.path(), Program::start(folder.path(), WITHOUT_BACKUPS));
    let run = |arguments: &str| run(folder, ON_A_FILE, arguments);
    let players = |flags: &str| String::from_utf8(run(&format!("players {flags}")).stdout).unwrap();
    server.account("Ada");
    assert!(run("backup copy.db").status.success());
    server.account("Bo");
    assert!(complaint(run("restore copy.db --replace")).contains("Stop it first"));
    server.kill();
    let before = files(folder);
    assert!(complaint(run("restore typo.db --replace")).contains("cannot read typo.db"));
    assert!(files(folder) == before);
    assert!(run("restore copy.db --replace").status.success());
    assert!(players("").contains("Ada") && !players("").contains(" Bo\n"));
    assert!(players("--database 'my games.db.replaced-1'").contains(" Bo\n"));

    fs::write(
        folder.join("my games.db"),
        "What was here has been overwritten, and this is no database.",
    )
    .unwrap();
    assert!(run("restore copy.db --replace").status.success());
    assert!(players("").contains("Ada") && folder.join("my games.db.replaced-2").exists());
}
