use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::program::{Program, hear};

fn server() -> (Program, TempDir) {
    let folder = TempDir::new().unwrap();
    (Program::start(folder.path(), ""), folder)
}

#[test]
fn every_refusal_is_json_that_names_its_cause() {
    let (server, _folder) = server();
    let (game, [ada, bo]) = server.chess();
    let (actions, long_name) =
        (format!("{game}/actions"), json!({"name": "x".repeat(25)}).to_string());
    for (path, token, body, status, error) in [
        ("/games", "", "{}", 401, "unknown_token"),
        (&game, "stale", "", 401, "unknown_token"),
        ("/games/abc", "", "", 404, "no_such_game"),
        ("/games/%ff", "", "", 404, "no_such_game"),
        ("/invites/BCDFGHJK", "", "", 404, "bad_invite"),
        ("/nowhere", "", "", 404, "no_such_route"),
        ("/health", "", "{}", 405, "wrong_method"),
        ("/players", "", &long_name, 400, "bad_request"),
        ("/players", "", "[]", 400, "bad_request"),
        ("/players", "", &" ".repeat(4097), 413, "too_large"),
        ("/games", &ada, r#"{"game": "go"}"#, 400, "bad_request"),
        (&actions, &bo, r#"{"nth": 0, "action": "e5"}"#, 409, "not_your_turn"),
        (&actions, &ada, r#"{"nth": 1, "action": "e4"}"#, 409, "wrong_nth"),
        (&actions, &ada, r#"{"nth": 0, "action": "e5"}"#, 422, "illegal"),
        ("/players/%00", "", "", 404, "no_such_player"),
        ("/leaderboard/go", "", "", 400, "bad_request"),
        ("/account", "", r#"{"name": "Ada", "password": "short"}"#, 422, "bad_password"),
        ("/account/sign-in", "", r#"{"name": "\u0000", "password": ""}"#, 403, "wrong_password"),
        ("/queue", "", r#"{"game": "chess"}"#, 401, "unknown_token"),
        ("/events", "", "", 400, "bad_request"),
    ] {
        let (got, problem) = server.call(path, token, body);
        assert_eq!((got, problem["error"].as_str()), (status, Some(error)), "{path} {problem}");
        assert!(problem["message"].as_str().unwrap().len() > 10);
    }
    assert_eq!(server.call(&game, "", "").1["players"][0]["name"], "<b>Ada</b>");
}

#[test]
fn a_socket_takes_a_token_and_then_actions_and_has_a_heartbeat() {
    let (server, _folder) = server();
    let (game, [ada, bo]) = server.chess();
    let mut socket = server.socket(&json!({"token": ada}).to_string());
    assert!(socket.read().unwrap().is_text() && socket.read().unwrap().is_ping());
    let mut ask = |message: &str| {
        socket.send(message.into()).unwrap();
        hear(&mut socket)
    };
    let act = |action| json!({"id": game[7..], "nth": 0, "action": action}).to_string();
    assert_eq!(ask(&act("e5"))["refused"]["action"], "e5");
    assert_eq!([ask(&act("e4"))["nth"].take(), ask(&act("e4"))["moves"].take()], [1, 1]);
    assert_eq!([ask("ping"), ask("what?")["error"].take()], ["pong", "bad_request"]);
    server.act(&game, &bo, 0, "e5");
    assert_eq!(hear(&mut socket)["moves"], 2);
    assert_eq!(server.call("/games", &ada, "").1["games"][0]["moves"], 2);
}

#[test]
fn a_socket_that_is_refused_is_told_why_and_closed() {
    let (server, _folder) = server();
    let token = server.guest();
    for (greeting, error) in [
        ("stale".into(), "unknown_token"),
        ("{}".into(), "unknown_token"),
        (json!({"watch": "abc"}).to_string(), "no_such_game"),
        (json!({"token": token, "protocol": 0}).to_string(), "outdated"),
    ] {
        let mut socket = server.socket(&greeting);
        assert_eq!(
            [hear(&mut socket)["error"].take(), hear(&mut socket)],
            [json!(error), Value::Null]
        );
    }
    let mut socket = server.socket(&token);
    let mut answers = (0..5000).map(|_| {
        socket.send("ping".into()).unwrap();
        hear(&mut socket)
    });
    assert_eq!(answers.find(|answer| answer != "pong").unwrap()["error"], "rate_limited");
}

#[test]
fn codes_cannot_be_guessed_at_speed_unless_the_limits_are_lifted() {
    for (prelude, is_limited) in [("", true), ("export WARDROOM_NO_RATE_LIMIT=1", false)] {
        let folder = TempDir::new().unwrap();
        let server = Program::start(folder.path(), prelude);
        let first_refused =
            (0..400).position(|_| server.call("/invites/BCDFGHJK", "", "").0 == 429);
        assert_eq!(first_refused.map(|guesses| guesses >= 200), is_limited.then_some(true));
    }
}

#[test]
fn the_description_has_every_route_and_any_origin_may_use_them() {
    let (server, _folder) = server();
    let (_, description) = server.call("/openapi.json", "", "");
    let paths: Vec<_> = description["paths"].as_object().unwrap().keys().cloned().collect();
    assert_eq!(
        paths.join(" "),
        "/account /account/data /account/delete /account/password /account/recover /account/sign-in \
         /account/sign-out /events /games /games/{id} /games/{id}/actions /games/{id}/join /health \
         /invites/{code} /leaderboard/{game} /lobby /players /players/{name} /queue /queue/leave \
         /queue/stay /ready"
    );
    let asking = [("origin", "https://example.org"), ("access-control-request-method", "POST")];
    let answer = server.fetch("OPTIONS", "/api/v1/games", &asking, "");
    assert_eq!(answer.headers()["access-control-allow-origin"], "*");
}

#[test]
fn the_site_is_served_compressed_with_its_caching_and_its_policy() {
    let folder = TempDir::new().unwrap();
    let page = format!("<head><script>go()</script></head>{}", "words ".repeat(100));
    for (path, text) in [
        ("index.html", &*page),
        ("online/index.html", &page),
        ("404.html", "lost"),
        ("wardroom-web-1/app.js", "plain"),
        ("wardroom-web-1/app.js.br", "packed"),
    ] {
        let path = folder.path().join("site").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let server = Program::start(folder.path(), "");
    for (path, accepted, status, encoding, caching) in [
        ("/online", "gzip", 200, Some("gzip"), "no-cache"),
        ("/wardroom-web-1/app.js", "br", 200, Some("br"), "public, max-age=31536000, immutable"),
        ("/wardroom-web-2/app.js", "br", 404, None, "no-cache"),
        ("/../my%20games.db", "", 404, None, "no-cache"),
    ] {
        let answer = server.fetch("GET", path, &[("accept-encoding", accepted)], "");
        let header = |name| answer.headers().get(name).map(|value| value.to_str().unwrap());
        assert_eq!(
            (answer.status().as_u16(), header("content-encoding"), header("cache-control")),
            (status, encoding, Some(caching)),
            "{path}"
        );
        assert!(
            header("content-security-policy")
                .unwrap()
                .contains("script-src 'self' 'wasm-unsafe-eval' 'sha256-")
        );
    }
    let page = String::from_utf8(server.fetch("GET", "/", &[], "").into_body()).unwrap();
    assert!(
        page.contains(r#"<meta name="server" content="" />"#) && page.contains(&server.address)
    );
}
