//! Addresses, broken connections, and restarts of either side.

use std::sync::atomic::Ordering::SeqCst;

use anyhow::Result;
use rustix::process::Signal;

use crate::{
    invitations::heard,
    lobby::serve,
    support::{Club, Run, SWEEP, small_battle},
};

#[test]
fn it_plays_over_https_under_a_sub_path_from_the_address_of_a_page() -> Result<()> {
    let club = Club::open();
    let ((url, root), token) = (club.https()?, club.bot("Hardy"));
    let arguments = format!("battleship connect {url}/club/es/lobby/ --level hard --no-trials");
    Run::start(&arguments, &[("WARDROOM_TOKEN", &token)]).fails_with("invalid peer certificate");

    let root = root.display().to_string();
    let mut run = Run::start(&arguments, &[("WARDROOM_TOKEN", &token), ("SSL_CERT_FILE", &root)]);
    run.wait_for(&format!("is in the lobby of {url}/club."));
    assert_eq!(
        club.ada().challenge("Hardy", &small_battle()).play_out()["result"]["reason"],
        "Play"
    );
    Ok(())
}

#[test]
fn a_server_that_cannot_be_reached_at_the_start_is_an_error() {
    let club = Club::open();
    club.relay.is_down.store(true, SeqCst);
    club.connect("chess", "token", "--level cadet").fails_with("The server cannot be reached");
}

#[test]
fn lost_answers_and_cut_connections_cost_no_shot() {
    let club = Club::open();
    let run = serve(&club, "", "");
    let game = club.ada().challenge("Sweeper", &small_battle());
    for action in ["place A3-A4", "D4", "D3", "D2", "D1"] {
        game.turn();
        club.relay.answers_to_lose.store(2, SeqCst);
        club.relay.cut_connections();
        game.act(action);
    }
    assert_eq!(game.end()["state"]["battle"]["seats"][1]["target"][0], "oo##");
    let output = run.interrupt();
    assert_eq!(heard(&output).matches("fire").count(), 4, "{output}");
}

#[test]
fn it_plays_on_and_returns_to_the_lobby_after_the_server_restarts() -> Result<()> {
    let club = Club::open();
    let mut run = serve(&club, "", "");
    let game = club.ada().challenge("Sweeper", &small_battle());
    game.play("place D1-D2; A1");
    club.restart()?;
    run.wait_for("Reconnected.");
    club.ada().sees_in_lobby(&["Sweeper [bot]"]);
    assert_eq!(game.play_out()["result"]["reason"], "Play");
    assert_eq!(run.interrupt().matches("heard game").count(), 1);
    Ok(())
}

#[test]
fn it_starts_the_bot_afresh_if_the_server_goes_back_to_a_backup() -> Result<()> {
    let club = Club::open();
    let mut run = serve(&club, "", "");
    let game = club.ada().challenge("Sweeper", &small_battle());
    game.play("place A2-A3; D4");
    game.turn();
    club.back_up()?;
    game.play("D3");
    game.turn();
    club.restore()?;
    run.wait_for("heard quit");
    game.play("D3; D2");
    assert_eq!(game.end()["state"]["battle"]["seats"][1]["target"][0], "o##.");
    run.interrupt();
    Ok(())
}

#[test]
fn it_learns_of_a_result_and_a_rematch_that_came_while_it_was_away() {
    let club = Club::open();
    let mut run = serve(&club, "", "");
    let finished = club.ada().challenge("Sweeper", &small_battle());
    finished.play("place D1-D2; A1; A2");
    run.wait_for("lost.");
    let under_way = club.ada().challenge("Sweeper", &small_battle());
    under_way.play("place D1-D2; A1");
    under_way.turn();
    club.relay.is_down.store(true, SeqCst);
    club.relay.cut_connections();
    run.wait_for("Reconnecting.");
    under_way.act("resign");
    finished.act("rematch");
    club.relay.is_down.store(false, SeqCst);
    run.wait_for("won by resignation.");
    finished.wait_until(|view| view["rematch"].is_string());
}

#[test]
fn it_replaces_a_connection_that_has_gone_silent() {
    let club = Club::open();
    let mut run = serve(&club, "", "");
    club.relay.silence_sockets();
    let game = club.ada().challenge("Sweeper", &small_battle());
    run.wait_for("the connection has gone silent");
    assert_eq!(game.play_out()["result"]["reason"], "Play");
}

#[test]
fn it_takes_up_a_game_after_it_is_killed() {
    let club = Club::open();
    let token = club.bot("Sweeper");
    let (game, link) = club.ada().invite(&small_battle());
    let join = || club.connect("battleship", &token, &format!("--join {link} -- {SWEEP}"));
    let first = join();
    game.play("place A2-B2; D4; D3");
    game.turn();
    first.signal(Signal::KILL);
    first.fails_with("");

    let second = join();
    let end = game.play_out();
    let expected = "game 4x4 2,fire,miss,fire,hit,fire,miss,fire,miss,fire,miss,fire,sunk A2-B2";
    assert_eq!(heard(&second.succeeds()), format!("{expected},reveal A2-B2,quit"));
    assert_eq!(end["state"]["battle"]["seats"][1]["shots"], 6);
}

#[test]
fn the_lobby_takes_up_games_under_way_and_challenges_that_have_waited() {
    let club = Club::open();
    let token = club.bot("Hardy");
    let (game, link) = club.ada().invite(&small_battle());
    let first = club.connect("battleship", &token, &format!("--join {link} --level hard"));
    game.play("place random; A1");
    drop(first);
    let challenge = club.ada().challenge("Hardy", &small_battle());
    let _run = club.connect("battleship", &token, "--level hard --no-trials");
    for game in [game, challenge] {
        assert_eq!(game.play_out()["result"]["reason"], "Play");
    }
}
