//! What whoever runs the server can do.

use std::{fs, os::unix::fs::PermissionsExt, path::Path, process::Command};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    program::{Api, Program, hear},
    support::{PASSWORD, database},
};

/// What a command prints, or its complaint.
fn command(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wardroom-server"));
    let output = command.args(arguments).args(["--database", &database(folder)]).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn login(name: &str, password: &str) -> String {
    json!({"name": name, "password": password}).to_string()
}

/// Ada and Bo play a rated game. Gives their tokens.
fn rated_game(server: &Api) -> [String; 2] {
    let tokens = ["Ada", "Bo"].map(|name| {
        server.call("/account", "", &login(name, PASSWORD)).1["token"].as_str().unwrap().to_owned()
    });
    let [_, place] =
        tokens.each_ref().map(|token| server.call("/queue", token, r#"{"game": "chess"}"#).1);
    let game = format!("/games/{}", place["id"].as_str().unwrap());
    let first = usize::from(server.call(&game, &tokens[0], "").1["seat"] == 1);
    for (player, nth, action) in [(first, 0, "e4"), (1 - first, 0, "e5"), (1, 1, "resign")] {
        assert_eq!(server.act(&game, &tokens[player], nth, action).0, 200);
    }
    tokens
}

#[test]
fn a_backup_taken_during_play_is_restored_whole_and_only_into_an_empty_database() {
    let [old, new, shelf] = [(); 3].map(|()| TempDir::new().unwrap());
    let server = Program::start(old.path(), "");
    let (tokens, (game, seats)) = (rated_game(&server), server.chess());
    let backup = shelf.path().join("backup.db");
    let backup = backup.to_str().unwrap();
    assert!(
        command(new.path(), &["restore", backup]).unwrap_err().contains("there is no database")
    );
    std::thread::scope(|scope| {
        let busy = scope.spawn(|| command(old.path(), &["backup", backup]).unwrap());
        (0..100).take_while(|_| !busy.is_finished()).for_each(|_| drop(server.chess()));
    });
    assert!(
        command(old.path(), &["restore", backup]).unwrap_err().contains("needs an empty database")
    );
    assert!(command(new.path(), &["restore", backup]).unwrap().contains("2 ratings"));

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
fn a_player_is_renamed_and_banned_while_the_server_runs() {
    let folder = TempDir::new().unwrap();
    let (server, run) =
        (Program::start(folder.path(), ""), |arguments: &[&str]| command(folder.path(), arguments));
    let [_, bo] = rated_game(&server);
    assert!(run(&["rename", "ada", "B0"]).unwrap_err().contains("taken"));
    assert!(run(&["ban", "Cy"]).unwrap_err().contains("No account"));
    run(&["rename", "ada", "Grace"]).unwrap();
    let page = server.call("/players/Bo", "", "").1["recent"][0]["players"].to_string();
    assert!(page.contains("\"Grace\"") && !page.contains("\"Ada\""), "{page}");

    let mut socket = server.socket(&bo);
    socket.send("ping".into()).unwrap();
    assert_eq!(hear(&mut socket), "pong");
    run(&["ban", "Bo"]).unwrap();
    assert!(std::iter::from_fn(|| socket.read().ok()).take(3).any(|message| message.is_close()));
    let sign_in = || server.call("/account/sign-in", "", &login("Bo", PASSWORD)).1["error"].take();
    assert_eq!((server.call("/games", &bo, "").0, sign_in()), (401, json!("banned")));
    assert_eq!(server.call("/leaderboard/chess", "", "").1["players"].as_array().unwrap().len(), 1);
    run(&["unban", "Bo"]).unwrap();
    assert_eq!(sign_in(), Value::Null);
}

#[test]
fn a_guesser_is_refused_and_the_owner_is_not_if_a_trusted_proxy_tells_them_apart() {
    for (prelude, owner_gets) in
        [("export WARDROOM_TRUSTED_PROXY=10.0.0.0/8,127.0.0.1", 200), ("", 429)]
    {
        let folder = TempDir::new().unwrap();
        let server = Program::start(folder.path(), prelude);
        server.call("/account", "", &login("Ada", PASSWORD));
        let try_from = |hops: &str, password| {
            let headers = [("x-forwarded-for", hops)];
            server
                .fetch("POST", "/api/v1/account/sign-in", &headers, &login("Ada", password))
                .status()
        };
        // What the guesser writes comes before what the proxies add.
        let refused = (0..19).position(|n| {
            try_from(&format!("192.0.2.{n}, 203.0.113.9, 10.1.1.1"), "a guess") == 429
        });
        assert!(refused >= Some(10));
        assert_eq!((0..2).map(|_| try_from("198.51.100.7", PASSWORD)).max().unwrap(), owner_gets);
    }
}

#[test]
fn metrics_are_only_on_their_own_port() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "export WARDROOM_METRICS=127.0.0.1:0");
    rated_game(&server);
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    let address = log.split_once("http://").unwrap().1.split_once('/').unwrap().0.into();
    let text =
        String::from_utf8(Api { address }.fetch("GET", "/metrics", &[], "").into_body()).unwrap();
    for line in [
        "actions_total 3\n",
        "pairings_total 1\n",
        "games_ended_total 1\n",
        "commit_seconds_bucket",
    ] {
        assert!(text.contains(line), "{text}");
    }
    for path in ["/metrics", "/api/v1/metrics"] {
        assert_eq!(server.fetch("GET", path, &[], "").status(), 404);
    }
}
