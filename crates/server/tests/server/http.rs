use std::{fs, io::Write, net::TcpStream, time::Duration};

use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;
use tokio::time::sleep;

use crate::{
    admin::login,
    program::{ON_A_FILE, Program, hear},
    support::PASSWORD,
};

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
fn a_field_that_is_unknown_or_unreadable_is_named() {
    let (server, _folder) = server();
    let (game, [ada, _]) = server.chess();
    let (join, actions) = (format!("{game}/join"), format!("{game}/actions"));
    for (path, body, field) in [
        ("/games", json!({"game": "chess", "clok": {"minutes": 5}}), "`clok`"),
        ("/games", json!({"game": "battleship", "rules": {"cols": 4}}), "`rules.cols`"),
        ("/games", json!({"game": "chess", "clock": {"minutes": 5, "inc": 3}}), "`clock.inc`"),
        ("/games", json!({"game": "chess", "clock": {"minutes": 5, "days": 3}}), "clock: "),
        ("/games", json!({"game": "words", "seats": "3"}), "seats: "),
        ("/games", json!({"game": "battleship", "mode": "race"}), "Battleship has no `mode`"),
        ("/games", json!({"game": "chess", "rules": {}}), "`rules`"),
        ("/players", json!({"nmae": "Ada"}), "`nmae`"),
        ("/queue", json!({"game": "chess", "rated": false}), "`rated`"),
        (&join, json!({"invite": "", "id": "abc"}), "`id`"),
        (&actions, json!({"nth": 0, "action": "e4", "promote": "q"}), "`promote`"),
    ] {
        let (status, problem) = server.call(path, &ada, &body.to_string());
        assert!(status == 400 && problem["message"].as_str().unwrap().contains(field), "{problem}");
    }
    let mut socket = server.socket(&json!({"token": ada, "wacth": "abc"}).to_string());
    assert!(hear(&mut socket)["message"].as_str().unwrap().contains("`wacth`"));
}

#[test]
fn a_token_can_travel_beside_the_password_of_a_proxy() {
    let (server, _folder) = server();
    let (game, [ada, _]) = server.chess();
    let ask = |token: Option<&str>| {
        let mut headers = vec![("authorization", "Basic c2Nob29sOmdhdGU=")];
        headers.extend(token.map(|token| ("wardroom-token", token)));
        let answer = server.fetch("GET", &format!("/api/v1{game}"), &headers, "");
        let body: Value = serde_json::from_slice(answer.body()).unwrap();
        (answer.status().as_u16(), body["seat"].clone())
    };
    assert_eq!(
        [ask(Some(&ada)), ask(None), ask(Some("stale"))],
        [(200, json!(0)), (200, json!(null)), (403, json!(null))]
    );
}

#[tokio::test]
async fn a_new_password_closes_the_old_sockets_though_its_caller_hangs_up_during_the_write() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), ON_A_FILE);
    let token = server.call("/account", "", &login("Ada", PASSWORD)).1["token"].take();
    let (token, mut socket) = (token.as_str().unwrap(), server.socket(token.as_str().unwrap()));
    socket.send("ping".into()).unwrap();
    assert_eq!(hear(&mut socket), "pong");
    let file = folder.path().join("my games.db");
    let mut other_writer = SqliteConnection::connect(file.to_str().unwrap()).await.unwrap();
    let body = json!({"password": PASSWORD, "new_password": "two lanterns aloft"}).to_string();
    let head =
        format!("Host: x\r\nAuthorization: Bearer {token}\r\nContent-Length: {}", body.len());
    // A caller that hangs up before its request is read has asked for nothing, so each stays longer.
    for seconds in 1.. {
        sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut other_writer).await.unwrap();
        let mut caller = TcpStream::connect(&server.address).unwrap();
        write!(caller, "POST /api/v1/account/password HTTP/1.1\r\n{head}\r\n\r\n{body}").unwrap();
        sleep(Duration::from_secs(seconds)).await;
        drop(caller);
        sleep(Duration::from_millis(100)).await;
        sqlx::raw_sql("COMMIT").execute(&mut other_writer).await.unwrap();
        // Writes are made in order, so this one follows the change.
        server.guest();
        if server.call("/games", token, "").0 == 401 {
            break;
        }
    }
    let is_closed = |_| {
        std::thread::sleep(Duration::from_millis(100));
        socket.send("ping".into()).is_err() || hear(&mut socket).is_null()
    };
    assert!((0..300).any(is_closed));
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
fn the_description_has_every_route_and_any_origin_may_use_them() {
    let (server, _folder) = server();
    let (_, description) = server.call("/openapi.json", "", "");
    let paths: Vec<_> = description["paths"].as_object().unwrap().keys().cloned().collect();
    assert_eq!(
        paths.join(" "),
        "/account /account/data /account/delete /account/password /account/recover /account/sign-in \
         /account/sign-out /account/transfer /account/transfer/take /blocks /bots /challenges /club /daily /events \
         /games /games/{id} /games/{id}/actions /games/{id}/join /health /invites/{code} \
         /leaderboard/{game} /lobby /lobby/waiting /people /people/{name} /players /players/{name} /push \
         /push/subscriptions /push/unsubscribe /queue /queue/alert /queue/leave \
         /queue/stay /ready /reports /rooms /rooms/{id} /rooms/{id}/again /rooms/{id}/end /rooms/{id}/join \
         /rooms/{id}/picks /rooms/{id}/ready /rooms/{id}/remove /rooms/{id}/settings \
         /rooms/{id}/start /rooms/{id}/terms /trials /trials/shots"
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
        ("wardroom-web-1/app.js.gz", "zipped"),
        ("wardroom-web-1/big.wasm", &page),
    ] {
        let path = folder.path().join("site").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    std::os::unix::fs::symlink("loop", folder.path().join("site/wardroom-web-1/loop")).unwrap();
    let server = Program::start(folder.path(), "");
    for (path, accepted, status, encoding, caching) in [
        ("/online", "gzip", 200, Some("gzip"), "no-cache"),
        ("/wardroom-web-1/app.js", "br", 200, Some("br"), "public, max-age=31536000, immutable"),
        (
            "/wardroom-web-1/app.js",
            "gzip",
            200,
            Some("gzip"),
            "public, max-age=31536000, immutable",
        ),
        ("/wardroom-web-1/big.wasm", "gzip", 200, None, "public, max-age=31536000, immutable"),
        ("/wardroom-web-1/loop", "", 500, None, "no-store"),
        ("/wardroom-web-2/app.js", "br", 404, None, "no-store"),
        ("/../my%20games.db", "", 404, None, "no-store"),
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

#[test]
fn an_address_that_names_no_language_is_served_in_the_first_that_is_accepted() {
    let folder = TempDir::new().unwrap();
    for (prefix, tag) in [("", "en"), ("en/", "en"), ("pl/", "pl"), ("zh/", "zh")] {
        for route in ["", "rules/"] {
            let path = folder.path().join(format!("site/{prefix}{route}"));
            let link = r#"<link rel="alternate" href="/pl/" />"#;
            fs::create_dir_all(&path).unwrap();
            let page = format!(r#"<html lang="{tag}"><head>{link}</head>at /{prefix}{route}"#);
            fs::write(path.join("index.html"), page).unwrap();
        }
    }
    let server = Program::start(folder.path(), "");
    for (path, accepted, served) in [
        ("/", "pl-PL,en;q=0.8", "/pl/"),
        ("/rules", "ja, en;q=0.5, ZH-cn;q=0.9", "/zh/rules/"),
        ("/rules", "en-GB,pl;q=0.9", "/rules/"),
        ("/", "ja, rules", "/"),
        ("/", "", "/"),
        ("/zh/rules/", "pl", "/zh/rules/"),
        ("/en", "pl", "/en/"),
    ] {
        let answer = server.fetch("GET", path, &[("accept-language", accepted)], "");
        assert!(answer.headers().get_all("vary").iter().any(|name| name == "accept-language"));
        let page = String::from_utf8(answer.into_body()).unwrap();
        assert!(page.ends_with(&format!("at {served}")), "{path} for {accepted}: {page}");
        assert!(page.contains(&format!("{}/pl/\"", server.address)), "{page}");
    }
}

#[test]
fn a_site_for_a_sub_path_and_its_api_are_served_whether_or_not_a_proxy_takes_that_off() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("site")).unwrap();
    fs::write(folder.path().join("site/index.html"), r#"<head><base href="/games/sea/" />"#)
        .unwrap();
    fs::write(folder.path().join("site/app.js"), "").unwrap();
    let server = Program::start(folder.path(), "");
    for base in ["", "/games/sea"] {
        for path in ["/", "/app.js", "/api/v1/health"] {
            assert_eq!(
                server.fetch("GET", &[base, path].concat(), &[], "").status(),
                200,
                "{base}{path}"
            );
        }
    }
    let page = String::from_utf8(server.fetch("GET", "/", &[], "").into_body()).unwrap();
    assert!(page.contains("/games/sea/icons/512.png"));
}

#[test]
fn a_page_names_the_public_address_whichever_host_it_was_asked_at() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("site")).unwrap();
    fs::write(folder.path().join("site/index.html"), "<head>").unwrap();
    let server =
        Program::start(folder.path(), "export WARDROOM_PUBLIC_URL=https://play.example.org/");
    let page = String::from_utf8(server.fetch("GET", "/", &[], "").into_body()).unwrap();
    assert!(page.contains(r#"name="public-origin" content="https://play.example.org""#), "{page}");
    assert!(page.contains("https://play.example.org/icons/512.png") && !page.contains("127.0.0.1"));
}
