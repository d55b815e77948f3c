//! One failure stays one failure, in the real program. Those that need two nodes are in `cluster`.

use std::{io::Write, net::TcpStream, thread::scope, time::Duration};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    admin::{login, rated_game},
    program::{Api, Program, eventually, hear, log},
    school::allow_many_sockets,
    sql::Sql,
    support::PASSWORD,
};

/// Two strangers can meet and move, and the node says that it is ready.
fn assert_others_play_on(server: &Api) {
    let (game, tokens) = server.chess();
    assert_eq!(server.act(&game, &tokens[0], 0, "e4").0, 200);
    eventually(|| server.is_ready().then_some(()));
}

#[test]
fn a_move_or_a_job_that_the_database_rejects_fails_alone_in_its_group() {
    let folder = TempDir::new().unwrap();
    let (server, sql) = (Program::start(folder.path(), ""), Sql::of(folder.path()));
    let games = [(); 6].map(|()| server.chess());
    let id = &games[2].0[7..];
    sql.run_either(
        &format!(
            "CREATE TRIGGER planted BEFORE UPDATE ON games WHEN NEW.id = '{id}' BEGIN SELECT RAISE(ABORT, 'planted'); END;
             CREATE TRIGGER planted_too BEFORE INSERT ON players WHEN NEW.name = 'Bad' BEGIN SELECT RAISE(ABORT, 'planted'); END"
        ),
        &format!(
            "ALTER TABLE games ADD CONSTRAINT planted CHECK (id <> '{id}') NOT VALID;
             ALTER TABLE players ADD CONSTRAINT planted CHECK (name <> 'Bad')"
        ),
    );
    // While the write lock is held, all that arrives joins one group.
    sql.run_either("BEGIN IMMEDIATE", "BEGIN; SELECT pg_advisory_xact_lock(1805)");
    let (moves, guests) = scope(|scope| {
        let server = &*server;
        scope.spawn(|| server.guest());
        std::thread::sleep(Duration::from_millis(100));
        let moves = games
            .each_ref()
            .map(|(game, tokens)| scope.spawn(|| server.act(game, &tokens[0], 0, "e4").0));
        let guests = ["Ada", "Bad", "Cy"].map(|name| {
            scope.spawn(move || server.call("/players", "", &json!({"name": name}).to_string()).0)
        });
        std::thread::sleep(Duration::from_millis(500));
        sql.run("COMMIT");
        (moves.map(|sent| sent.join().unwrap()), guests.map(|sent| sent.join().unwrap()))
    });
    assert_eq!((moves, guests), ([200, 200, 503, 200, 200, 200], [200, 503, 200]));
    assert_eq!(log(folder.path()).matches("planted").count(), 2);
    assert_others_play_on(&server);
    sql.run_either("DROP TRIGGER planted", "ALTER TABLE games DROP CONSTRAINT planted");
    assert_eq!(server.act(&games[2].0, &games[2].1[0], 0, "e4").1["moves"], 1);
}

#[test]
fn a_damaged_row_costs_only_its_own_game() {
    for damage in
        ["record = 'lost'", "session = '{\"clock\": \"Off\"}'", "kind = 'go'", "version = -1"]
    {
        let folder = TempDir::new().unwrap();
        let mut server = Program::start(folder.path(), "");
        let [ada, bo] = ["Ada", "Bo"].map(|name| server.account(name));
        let seek = |server: &Api, token| server.call("/queue", token, r#"{"game": "chess"}"#).1;
        let [_, mut paired] = [&ada, &bo].map(|token| seek(&server, token));
        let id = paired["id"].take();
        server.call("/games", &ada, r#"{"game": "words"}"#);
        server.stop();
        let (id, sql) = (id.as_str().unwrap(), Sql::of(folder.path()));
        sql.run(&format!("UPDATE games SET {damage} WHERE id = '{id}'"));

        let server = Program::start(folder.path(), "");
        assert_eq!(seek(&server, &ada)["status"], "waiting", "{damage}");
        assert_eq!(hear(&mut server.socket(&ada))["game"], "words");
        let (status, problem) = server.call(&format!("/games/{id}"), &ada, "");
        assert_eq!((status, &problem["error"]), (500, &json!("damaged_game")));
        assert_eq!(server.call("/lobby", "", "").1["live"], json!([]));
        assert_eq!(server.call("/games", &ada, "").1["games"].as_array().unwrap().len(), 1);
        let exported = server.call("/account/data", &ada, "").1["games"].take();
        assert!(exported.as_array().unwrap().contains(&json!({"id": id, "is_damaged": true})));
        assert_eq!(
            server.call("/account/delete", &bo, &json!({"password": PASSWORD}).to_string()).0,
            200
        );
        assert!(log(folder.path()).contains(&format!("the row of game {id} is damaged")));
        assert_others_play_on(&server);
    }
}

#[test]
fn a_game_whose_row_goes_back_is_sent_afresh_and_plays_on() {
    let folder = TempDir::new().unwrap();
    let (server, sql) = (Program::start(folder.path(), ""), Sql::of(folder.path()));
    let (game, [ada, bo]) = server.chess();
    sql.run("CREATE TABLE earlier AS SELECT * FROM games");
    server.act(&game, &ada, 0, "e4");
    server.act(&game, &bo, 0, "e5");
    let mut socket = server.socket(&bo);
    assert_eq!(hear(&mut socket)["moves"], 2);
    sql.run("UPDATE games SET (version, record, session) = (SELECT version, record, session FROM earlier)");
    assert_eq!(server.act(&game, &ada, 1, "d4").1["detail"], json!({"expected": 0}));
    assert_eq!(hear(&mut socket), Value::Null);
    assert_eq!(server.act(&game, &ada, 0, "d4").1["state"]["moves"], "d2d4");
    assert!(log(folder.path()).contains("the database has lost moves"));
}

#[test]
fn when_unicode_changes_the_names_keys_nobody_is_locked_out_or_impersonated() {
    let folder = TempDir::new().unwrap();
    let mut server = Program::start(folder.path(), "");
    for name in ["Zoë", "Bill", "Other"] {
        server.call("/account", "", &login(name, PASSWORD));
    }
    server.stop();
    // As if older tables had given Zoë another key, and had told the last two names apart.
    Sql::of(folder.path()).run(
        "UPDATE accounts SET name_key = 'old', name_shape = 'old' WHERE name_key = 'zoe';
         UPDATE players SET name = 'BiII' WHERE name = 'Other'; UPDATE settings SET value = 'older'",
    );
    let server = Program::start(folder.path(), "");
    let names = ["zoe", "BILL", "BiII"]
        .map(|name| server.call("/account/sign-in", "", &login(name, PASSWORD)).1["name"].take());
    assert_eq!(names, ["Zoë", "Bill", "BiII"]);
    assert_eq!(server.call("/account", "", &login("Zoe", PASSWORD)).1["error"], "name_taken");
    assert!(log(folder.path()).contains("must be typed exactly"));
}

#[test]
#[cfg(target_os = "linux")]
fn ten_huge_downloads_and_a_flood_of_long_names_take_little_memory() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "");
    let [ada, _] = rated_game(&server, ["Ada", "Bo"]);
    Sql::of(folder.path()).run(
        "CREATE TABLE numbers AS WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 4999) SELECT n FROM up;
         INSERT INTO seats (player, game, ended) SELECT player, '' || (100000000000 + n), n FROM numbers, accounts WHERE name_key = 'ada';
         INSERT INTO games SELECT '' || (100000000000 + n), kind, version, NULL, record, session FROM numbers, games",
    );
    let before = server.peak_memory();
    scope(|scope| {
        for _ in 0..10 {
            scope.spawn(|| {
                assert_eq!(
                    server.call("/account/data", &ada, "").1["games"].as_array().unwrap().len(),
                    5000
                );
            });
        }
        for number in 0..100 {
            let name = format!("{number}{}", "x".repeat(4000));
            assert_eq!(server.call("/account/sign-in", "", &login(&name, PASSWORD)).0, 403);
        }
        assert_others_play_on(&server);
    });
    assert!(server.peak_memory() < before + 40, "{before} MiB, then {}", server.peak_memory());
    assert_eq!(server.call("/account/sign-in", "", &login("Ada", PASSWORD)).0, 200);
}

#[test]
#[cfg(target_os = "linux")]
fn clients_that_stop_reading_take_little_memory_and_are_dropped() {
    allow_many_sockets();
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "export WARDROOM_NO_RATE_LIMIT=1");
    let (game, before) = (server.chess().0, server.peak_memory());
    // Each asks for more than the system's own buffers hold.
    let request = "GET /api/v1/openapi.json HTTP/1.1\r\nHost: x\r\n\r\n".repeat(150);
    let mut idle: Vec<_> = (0..20).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    for client in &mut idle {
        client.write_all(request.as_bytes()).unwrap();
    }
    let greeting = json!({"watch": game[7..]}).to_string();
    let mut sockets: Vec<_> = (0..280).map(|_| server.socket(&greeting)).collect();
    // A refusal repeats the action that it answers.
    let action = json!({"id": game[7..], "nth": 0, "action": "x".repeat(4000)}).to_string();
    for socket in &mut sockets[..20] {
        socket.get_ref().set_write_timeout(Some(Duration::from_millis(200))).unwrap();
        _ = (0..5000).try_for_each(|_| socket.send(action.as_str().into()).ok());
    }
    assert_others_play_on(&server);
    for kind in ["request", "socket"] {
        eventually(|| {
            log(folder.path())
                .contains(&format!("a {kind}'s client has stopped reading"))
                .then_some(())
        });
    }
    assert!(server.peak_memory() < before + 60, "{before} MiB, then {}", server.peak_memory());
}
