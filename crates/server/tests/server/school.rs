//! The default limits, with everyone behind one address.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::{
    admin::login,
    program::{Program, hear},
    support::PASSWORD,
};

const TRUSTED: &str = "export WARDROOM_TRUSTED_PROXY=10.0.0.0/8,127.0.0.1";

/// Each socket is a file in this process too.
pub fn allow_many_sockets() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).unwrap();
}

#[test]
fn a_thousand_pupils_become_guests_join_games_connect_and_move() {
    allow_many_sockets();
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "");
    let class = || {
        let pair = |_| {
            let (game, tokens) = server.chess();
            let mut sockets = tokens.each_ref().map(|token| server.socket(token));
            assert_eq!(
                sockets.each_mut().map(|socket| hear(socket)["status"].take()),
                ["playing"; 2]
            );
            assert_eq!(server.act(&game, &tokens[0], 0, "e4").0, 200);
            sockets
        };
        (0..50).map(pair).collect::<Vec<_>>()
    };
    // Each class keeps its sockets open until all have finished.
    std::thread::scope(|scope| {
        [(); 10].map(|()| scope.spawn(class)).map(|class| class.join().unwrap())
    });
}

#[test]
fn two_hundred_pupils_sign_up_and_sign_in() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "");
    for letter in 'a'..='j' {
        for number in 21..41 {
            let login = login(&format!("Pupil {letter}{letter} {number}"), PASSWORD);
            assert_eq!(server.call("/account", &server.guest(), &login).0, 200, "{login}");
            assert_eq!(server.call("/account/sign-in", "", &login).0, 200);
        }
    }
}

#[test]
fn spectators_cannot_keep_a_player_out() {
    allow_many_sockets();
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "");
    let (game, [ada, _]) = server.chess();
    let mut crowd = Vec::new();
    let refusal = (0..10_000).find_map(|_| {
        let mut socket = server.socket(&json!({"watch": game[7..]}).to_string());
        let error = hear(&mut socket)["error"].take();
        crowd.push(socket);
        error.as_str().map(String::from)
    });
    // On a slow machine the first have been dropped by now, for answering no ping.
    assert!(crowd.len() > 1000 && refusal.is_none_or(|error| error == "too_many_connections"));
    let greeting = json!({"token": ada, "watch": game[7..]}).to_string();
    assert_eq!(hear(&mut server.socket(&greeting))["seat"], 0);
}

#[test]
fn a_guesser_at_the_owners_own_address_is_slowed_and_locks_nobody_out() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "");
    let begun = std::time::Instant::now();
    server.call("/account", "", &login("Ada", PASSWORD));
    let sign_in = |password| server.call("/account/sign-in", "", &login("Ada", password)).0;
    assert_eq!([(); 10].map(|()| sign_in("a guess")), [403; 10]);
    assert_eq!(sign_in(PASSWORD), 200);
    // Ten pass at once, and then one in three seconds. A slow machine only takes longer.
    assert!(begun.elapsed().as_secs() >= 6);
}

/// How many of these forwarded addresses may download before one is refused.
fn downloads(server: &Program, hop: impl Fn(usize) -> String) -> Option<usize> {
    let bearer = format!("Bearer {}", server.guest());
    (0..1500).position(|n| {
        let headers = [("authorization", &*bearer), ("x-forwarded-for", &hop(n))];
        server.fetch("GET", "/api/v1/account/data", &headers, "").status() == 429
    })
}

#[test]
fn a_trusted_proxy_tells_addresses_apart_with_or_without_their_ports() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), TRUSTED);
    // What the client writes comes before what the proxies add.
    assert!(
        downloads(&server, |n| format!("192.0.2.{}, 203.0.113.9:{n}, 10.1.1.1", n % 200))
            >= Some(1000)
    );
    assert_eq!(downloads(&server, |n| format!("192.0.2.{}:5000", n % 200)), None);
    assert_eq!(downloads(&server, |n| format!("[2001:db8:{}::1]:5000", n % 200)), None);
    assert!(!fs::read_to_string(folder.path().join("log")).unwrap().contains("X-Forwarded-For"));
}

#[test]
fn a_header_that_is_ignored_is_logged_once_and_the_limits_can_be_lifted() {
    for (prelude, hop, is_limited, logged) in [
        ("", "192.0.2.1", true, "--trusted-proxy"),
        (TRUSTED, "unknown", true, "not an address"),
        ("export WARDROOM_NO_RATE_LIMIT=1", "192.0.2.1", false, "--trusted-proxy"),
    ] {
        let folder = TempDir::new().unwrap();
        let server = Program::start(folder.path(), prelude);
        assert_eq!(downloads(&server, |_| hop.into()).is_some(), is_limited);
        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        assert!(log.matches(logged).count() == 1 && !log.contains("192.0.2.1"), "{log}");
    }
}

#[test]
fn codes_cannot_be_guessed_at_speed() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "");
    let first_refused = (0..10_000).position(|_| server.call("/invites/BCDFGHJK", "", "").0 == 429);
    assert!(first_refused >= Some(5000));
}
