//! Waiting in the lobby, challenges, and Ctrl-C.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use crate::support::{Club, Run, SWEEP, eventually, small_battle, small_battle_with, text};

/// The sweeping bot, once it is in the lobby.
pub fn serve(club: &Club, options: &str, faults: &str) -> Run {
    let arguments = format!("--no-trials {options} -- {SWEEP} {faults}");
    let mut run = club.connect("battleship", &club.bot("Sweeper"), &arguments);
    run.wait_for("is in the lobby");
    run
}

#[test]
fn it_accepts_a_challenge_and_a_rematch() {
    let club = Club::open();
    let run = serve(&club, "", "");
    club.ada().sees_in_lobby(&["Sweeper [bot]"]);
    let game = club.ada().challenge("Sweeper", &small_battle());
    game.play("place D1-D2; A1; A2");
    game.act("rematch");
    let agreed = game.wait_until(|view| view["rematch"].is_string());
    assert_eq!(club.ada().game(text(&agreed["rematch"])).play_out()["result"]["reason"], "Play");
    let output = run.interrupt();
    assert_eq!(output.matches(": playing.").count(), 2, "{output}");
    assert_eq!(output.matches("heard quit").count(), 2, "{output}");
}

#[test]
fn it_declines_what_it_cannot_play_and_leaves_chess_alone() {
    let club = Club::open();
    let token = club.bot("Sweeper");
    let bo = club.with_token("").post("/players", &json!({"name": "Bo"}));
    let chess = club.with_token(text(&bo["token"])).challenge("Sweeper", &json!({"game": "chess"}));
    let mut run = club.connect("battleship", &token, &format!("--no-trials -- {SWEEP}"));
    club.ada().sees_in_lobby(&["Sweeper [bot]"]);
    for (rule, value, reason) in [
        ("firing", json!("salvo"), "has no salvo"),
        ("firing", json!("three"), "has no salvo"),
        ("weapons", json!({"misses": 5, "behind": 3}), "has no weapons"),
    ] {
        let game = club.ada().challenge("Sweeper", &small_battle_with(rule, value));
        assert_eq!(game.end()["called_off"], json!({"reason": "player", "seat": 1}));
        run.wait_for(&format!("{} against Guest: declined. The bot protocol {reason}", game.id));
    }
    run.interrupt();
    assert_eq!(chess.view()["status"], "waiting");
}

#[test]
fn it_plays_several_games_at_once_up_to_its_limit() {
    let club = Club::open();
    let mut run = serve(&club, "--max-games 2", "");
    let games = [(); 3].map(|()| {
        let game = club.ada().challenge("Sweeper", &small_battle());
        game.turn();
        game
    });
    run.wait_for("declined. The bot plays at most 2 games at once.");
    let ends = games.iter().rev().map(|game| game.play_out()["status"].clone());
    assert_eq!(ends.collect::<Vec<_>>(), ["called_off", "over", "over"]);
    run.interrupt();
}

#[test]
fn a_bot_that_only_fires_is_given_fleets_and_asked_to_place_only_once() {
    let club = Club::open();
    let run = serve(&club, "", "place=");
    for _ in 0..2 {
        let end = club.ada().challenge("Sweeper", &small_battle()).play_out();
        assert_eq!(end["result"]["reason"], "Play");
    }
    let output = run.interrupt();
    let counts = ["its fleets are shuffled", "heard place", "heard incoming"];
    assert_eq!(counts.map(|part| output.matches(part).count()), [1, 1, 0], "{output}");
}

#[test]
fn one_bot_challenges_another() {
    let club = Club::open();
    let (sweeper, token) = (serve(&club, "", ""), club.bot("Hardy"));
    let challenge =
        |name| club.connect("battleship", &token, &format!("--level hard --challenge '{name}'"));
    let output = challenge("Sweeper [bot]").succeeds();
    let verdict = output.lines().last().and_then(|line| line.split_once("against Sweeper [bot]: "));
    assert!(matches!(verdict, Some((_, "won." | "lost."))), "{output}");
    challenge("Nobody").fails_with("Cannot challenge Nobody: No account on this server");
    sweeper.interrupt();

    let (token, run) = (club.bot("Idle"), challenge("Idle"));
    let idle = club.with_token(&token);
    let id = eventually(|| idle.get("/games")["games"][0]["id"].as_str().map(String::from));
    idle.game(&id).act("resign");
    run.fails_with("the challenge was declined.");

    let mut unanswered = challenge("Sweeper");
    unanswered.wait_for("waiting for an answer");
    unanswered.signal(Signal::INT);
    unanswered.fails_with("cancelled, with no result.");
}

#[test]
fn the_first_signal_leaves_the_lobby_and_finishes_the_games() {
    let club = Club::open();
    let mut run = serve(&club, "", "");
    club.ada().sees_in_lobby(&["Sweeper [bot]"]);
    let game = club.ada().challenge("Sweeper", &small_battle());
    game.play("place D1-D2; A1");
    run.signal(Signal::TERM);
    club.ada().sees_in_lobby(&[]);
    assert_eq!(club.ada().challenge("Sweeper", &small_battle()).end()["status"], "called_off");
    run.wait_for("declined. The bot is leaving.");
    game.play("A2");
    assert!(run.succeeds().ends_with("against Guest: lost.\n"));
}

#[test]
fn the_second_signal_quits_at_once_and_takes_a_stalled_bot_with_it() {
    let club = Club::open();
    let mut run = serve(&club, "--timeout 1000", "place=stall");
    let game = club.ada().challenge("Sweeper", &small_battle());
    run.wait_for("heard place");
    run.signal(Signal::INT);
    run.wait_for("Press Ctrl-C again");
    run.signal(Signal::INT);
    run.fails_with("");
    assert_eq!(game.view()["status"], "playing");
}

#[test]
fn it_claims_a_game_whose_opponent_has_left() {
    let club = Club::open();
    let mut run = serve(&club, "", "");
    let game = club.ada().challenge("Sweeper", &small_battle());
    game.play("place D1-D2; D4");
    game.turn();
    club.skip(Duration::from_secs(180));
    // The bot's own clock has not leapt, so it needs a new view to know how late it is.
    club.relay.cut_connections();
    run.wait_for("against Guest: won by absence.");
}
