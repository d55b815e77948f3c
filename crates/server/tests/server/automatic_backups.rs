//! The backups that a server on one machine makes by itself.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use server::{AutomaticBackups, Location};
use tempfile::TempDir;

use crate::{
    admin::{command, login, rated_game},
    backups::{RELEASED, complaint, run},
    program::{ON_A_FILE, Program, WITHOUT_BACKUPS, eventually},
    support::{DAY, PASSWORD, load_fixture},
};

/// Noon on 1 January 2027.
const NEW_YEAR: u64 = 1_798_804_800_000;

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_server_backs_up_what_it_has_and_that_restores_into_either_database() {
    let [old, new] = [(); 2].map(|()| TempDir::new().unwrap());
    let shelf = old.path().join("my games.db.backups");
    let server = Program::start(old.path(), ON_A_FILE);
    rated_game(&server, ["Ada", "Bo"]);
    server.kill();
    // It may have looked for players only once they were there.
    _ = fs::remove_dir_all(&shelf);
    let _server = Program::start(old.path(), ON_A_FILE);
    let is_whole = |name: &String| !name.starts_with("wardroom-");
    let backup = shelf.join(eventually(|| names(&shelf).into_iter().find(is_whole)));
    assert_eq!(
        [&shelf, &backup].map(|path| path.metadata().unwrap().permissions().mode() & 0o077),
        [0, 0]
    );
    command(new.path(), &["restore", backup.to_str().unwrap()]).unwrap();
    let restored = Program::start(new.path(), "");
    assert_eq!(restored.call("/account/sign-in", "", &login("Ada", PASSWORD)).0, 200);
    assert_eq!(restored.call("/leaderboard/chess", "", "").1["players"][0]["name"], "Ada");
}

#[tokio::test]
async fn the_last_few_days_are_kept_and_no_other_file_is_touched() {
    let folder = TempDir::new().unwrap();
    let (file, shelf) = (folder.path().join("club.db"), folder.path().join("shelf"));
    load_fixture(RELEASED, &file).await;
    fs::create_dir(&shelf).unwrap();
    for name in
        ["2026-12-30-version-1.db", "2026-12-01 mine.db", "2030-01-01.db", "wardroom-abc.partial"]
    {
        fs::File::create(shelf.join(name)).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    let backups =
        AutomaticBackups::new(&Location::File(file.clone()), Some(shelf.clone()), 3).unwrap();
    for day in [0, 0, 1] {
        backups.make_daily(NEW_YEAR + day * DAY).await.unwrap();
    }
    let own = [
        "2026-12-01 mine.db",
        "2026-12-30-version-1.db",
        "2027-01-01.db",
        "2027-01-02.db",
        "2030-01-01.db",
    ];
    assert_eq!(names(&shelf), own);
    for day in [40, 41] {
        backups.make_daily(NEW_YEAR + day * DAY).await.unwrap();
    }
    let kept = [own[0], own[3], "2027-02-10.db", "2027-02-11.db", own[4]];
    assert_eq!(names(&shelf), kept);

    fs::write(&file, "What was here has been overwritten, and this is no database.").unwrap();
    backups.make_daily(NEW_YEAR + 42 * DAY).await.unwrap_err();
    assert_eq!(names(&shelf), kept);
}

#[tokio::test]
async fn no_migration_is_made_without_a_backup_of_the_version_before() {
    let folder = TempDir::new().unwrap();
    let (file, shelf) =
        (folder.path().join("my games.db"), folder.path().join("my games.db.backups"));
    load_fixture(RELEASED, &file).await;
    let released = fs::read(&file).unwrap();
    fs::write(&shelf, "in the way").unwrap();
    let said = complaint(run(folder.path(), WITHOUT_BACKUPS, "--listen 127.0.0.1:0"));
    assert!(
        said.contains("not migrated without a backup") && said.contains("my games.db.backups"),
        "{said}"
    );
    assert!(fs::read(&file).unwrap() == released);

    fs::remove_file(&shelf).unwrap();
    for _ in 0..2 {
        assert!(Program::start(folder.path(), WITHOUT_BACKUPS).stop());
    }
    let [backup] = &names(&shelf)[..] else { panic!("{:?}", names(&shelf)) };
    assert!(backup.ends_with("-version-2.db"), "{backup}");
    let said = complaint(run(&shelf, "", &format!("players --database {backup}")));
    assert!(said.contains("older wardroom-server"), "{said}");
    assert!(run(&shelf, "", &format!("restore {backup} --database back.db")).status.success());
    let players = String::from_utf8(run(&shelf, "", "players --database back.db").stdout).unwrap();
    assert!(players.contains(" Bo\n"), "{players}");
}
