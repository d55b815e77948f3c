//! What whoever runs the server can do.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    program::{Api, Program, WITHOUT_BACKUPS, hear},
    support::{PASSWORD, database},
};

/// What a command prints, or its complaint.
pub fn command(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wardroom-server"));
    let output = command.args(arguments).args(["--database", &database(folder)]).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

pub fn login(name: &str, password: &str) -> String {
    json!({"name": name, "password": password}).to_string()
}

/// These two sign up, and the first wins a rated game. Gives their tokens.
pub fn rated_game(server: &Api, names: [&str; 2]) -> [String; 2] {
    let tokens = names.map(|name| server.account(name));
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
fn a_player_is_renamed_and_banned_while_the_server_runs() {
    let folder = TempDir::new().unwrap();
    let (server, run) =
        (Program::start(folder.path(), ""), |arguments: &[&str]| command(folder.path(), arguments));
    let [_, bo] = rated_game(&server, ["Ada", "Bo"]);
    assert!(run(&["rename", "ada", "B0"]).unwrap_err().contains("taken"));
    assert!(run(&["ban", "Cy"]).unwrap_err().contains("No account"));
    run(&["rename", "ada", "Kike"]).unwrap();
    run(&["rename", "kike", "Grace"]).unwrap();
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
fn a_deleted_account_leaves_neither_name_nor_hash_in_the_files() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), WITHOUT_BACKUPS);
    let [ada, bo] = rated_game(&server, ["Adelaide", "Bo"]);
    let has = |text: &str| {
        let mut files = fs::read_dir(folder.path()).unwrap();
        files.any(|file| {
            String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).contains(text)
        })
    };
    assert!(has("Adelaide") && has("$argon2id$"));
    for token in [bo, ada] {
        assert_eq!(
            server.call("/account/delete", &token, &json!({"password": PASSWORD}).to_string()).0,
            200
        );
    }
    assert!(!has("Adelaide") && !has("$argon2id$"));
}

#[test]
fn metrics_are_only_on_their_own_port() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "export WARDROOM_METRICS=127.0.0.1:0");
    rated_game(&server, ["Ada", "Bo"]);
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    let address = log.split_once("http://").unwrap().1.split_once('/').unwrap().0.into();
    let text =
        String::from_utf8(Api::at(address).fetch("GET", "/metrics", &[], "").into_body()).unwrap();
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
