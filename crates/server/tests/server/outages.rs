//! Time during which the service is down or stalled is not game time.

use protocol::{GameKind, QueueStatus, Status};
use serde_json::json;
use server::Scope;
use tempfile::TempDir;

use crate::support::{DAY, Game, MINUTE, NODE_TIMEOUT, RECONNECT, ROWS, TestServer, views, winner};

const HOUR: u64 = 60 * MINUTE;

/// White is to move, with one second left.
async fn scramble(server: &TestServer) -> Game {
    let game = server.game(json!({"game": "chess", "clock": {"minutes": 1}})).await;
    server.play(&game, "e4; e5").await;
    server.wait(59_000).await;
    game
}

/// White's time, as a spectator sees it.
async fn left(server: &TestServer, game: &Game) -> u64 {
    server.node.games.view(None, game.id).await.unwrap().clock.left.unwrap()[0]
}

#[tokio::test]
async fn a_move_counts_after_a_stall_of_any_length() {
    for stall in [400, 900, 2300, 10_000, 10 * HOUR] {
        let server = TestServer::open(None, NODE_TIMEOUT).await;
        let game = scramble(&server).await;
        server.pass(stall);
        server.node.games.call_deadlines().await.unwrap();
        let view = server.act(&game, 0, "d4").await.unwrap();
        assert_eq!(
            (view.status, view.clock.left),
            (Status::Playing, Some(vec![1000, MINUTE])),
            "{stall}"
        );
    }
}

#[tokio::test]
async fn a_stall_that_every_node_shares_is_given_back_once() {
    for stall in [2000, 30_000] {
        let server = TestServer::open(None, NODE_TIMEOUT).await;
        let (_other, game) = (server.other_node().await, scramble(&server).await);
        server.pass(stall);
        server.wait(0).await;
        server.wait(if stall > NODE_TIMEOUT { RECONNECT + 400 } else { 400 }).await;
        assert_eq!(left(&server, &game).await, 600, "{stall}");
    }
}

#[tokio::test]
async fn a_restart_or_a_crash_costs_no_time_and_leaves_time_to_reconnect() {
    for is_crash in [false, true] {
        let mut server = TestServer::open(None, NODE_TIMEOUT).await;
        let game = scramble(&server).await;
        if is_crash {
            server.start_after(20_000).await;
        } else {
            server.restart_after(20_000).await;
        }
        server.wait(RECONNECT + 400).await;
        assert_eq!(left(&server, &game).await, 600);
        server.wait(1600).await;
        assert_eq!(winner(&server.view(&game, 1).await), Some(1));
    }
}

#[tokio::test]
async fn a_date_that_is_set_back_during_a_restart_neither_stops_a_clock_nor_runs_it_out() {
    let mut server = TestServer::open(None, NODE_TIMEOUT).await;
    let game = scramble(&server).await;
    server.node.close().await;
    server.set_back(400 * DAY);
    server.start_after(0).await;
    server.wait(RECONNECT + 400).await;
    assert_eq!(left(&server, &game).await, 600);
}

#[tokio::test]
async fn a_restart_gives_no_claim_against_one_who_has_yet_to_reconnect() {
    let mut server = TestServer::new().await;
    let game = server.game(json!({"game": "chess"})).await;
    server.play(&game, "e4; e5").await;
    server.wait(10 * MINUTE).await;
    server.restart_after(1000).await;
    assert_eq!(server.act(&game, 1, "claim").await.err(), Some("too_soon"));
}

#[tokio::test]
async fn turns_of_days_and_invitations_have_the_time_that_they_had() {
    let mut server = TestServer::new().await;
    let days = server.game(json!({"game": "chess", "clock": {"days": 1}})).await;
    server.play(&days, "e4; e5").await;
    let (invitation, _) = server.offer(json!({"game": "words"})).await;
    server.wait(15 * HOUR).await;
    server.restart_after(10 * HOUR).await;
    server.wait(RECONNECT).await;
    for game in [&days, &invitation] {
        assert_eq!(server.view(game, 0).await.deadline_in, Some(9 * HOUR));
    }
    server.wait(9 * HOUR).await;
    assert_eq!(winner(&server.view(&days, 0).await), Some(1));
    assert_eq!(server.view(&invitation, 0).await.status, Status::CalledOff);
}

#[tokio::test]
async fn after_an_outage_a_live_game_waits_for_every_player_however_many_outages_follow() {
    let mut server = TestServer::new().await;
    let game = scramble(&server).await;
    server.restart_after(10 * HOUR).await;
    server.wait(HOUR).await;
    let ada = server.node.games.subscribe(game.players.first(), Scope::One(game.id)).await.unwrap();
    let view = views(&ada).pop().unwrap();
    assert!(view.is_suspended && view.clock.running.is_none());
    server.wait(HOUR).await;
    server.restart_after(HOUR).await;
    server.wait(HOUR).await;
    assert!(server.view(&game, 1).await.is_suspended, "Ada has gone again");
    assert!(!server.view(&game, 0).await.is_suspended);
    server.wait(400).await;
    assert_eq!(left(&server, &game).await, 600);
    server.wait(1600).await;
    assert_eq!(winner(&server.view(&game, 0).await), Some(1));
}

#[tokio::test]
async fn after_an_outage_the_clock_of_one_who_looked_in_and_left_does_not_start() {
    let mut server = TestServer::new().await;
    let game = scramble(&server).await;
    server.restart_after(10 * HOUR).await;
    server.view(&game, 0).await;
    server.wait(HOUR).await;
    assert!(server.view(&game, 1).await.is_suspended);
    assert!(!server.view(&game, 0).await.is_suspended);
}

#[tokio::test]
async fn an_outage_that_comes_in_pieces_is_one_too() {
    let mut server = TestServer::open(None, NODE_TIMEOUT).await;
    let game = scramble(&server).await;
    for is_outage in [false, true] {
        server.start_after(40_000).await;
        server.wait(1000).await;
        assert_eq!(server.node.games.view(None, game.id).await.unwrap().is_suspended, is_outage);
    }
}

#[tokio::test]
async fn a_backup_that_is_restored_under_a_running_node_is_not_charged_for_its_age() {
    let (old, new) = (TestServer::new().await, TestServer::open(None, NODE_TIMEOUT).await);
    let (game, folder) = (
        old.game(json!({"game": "chess", "clock": {"minutes": 1}})).await,
        TempDir::new().unwrap(),
    );
    old.play(&game, "e4; e5").await;
    let file = folder.path().join("backup.db");
    server::backup(&old.location, &file).await.unwrap();
    new.wait(50_000).await;
    server::restore(&file, &new.location).await.unwrap();
    new.wait(0).await;
    assert_eq!(left(&new, &game).await, MINUTE);
}

#[tokio::test]
async fn a_rated_game_whose_players_do_not_all_come_back_is_called_off_with_no_penalty() {
    let fleets = format!("{ROWS}; {ROWS}; A1");
    for (kind, moves) in [
        (GameKind::Battleship, &*fleets),
        (GameKind::Chess, "e4; e5"),
        (GameKind::Words, "pass; pass"),
    ] {
        let mut server = TestServer::new().await;
        let pair = [&server.account("Ada").await, &server.account("Bo").await];
        for is_claimed in [false, true, false] {
            let game = server.pair(kind, pair).await;
            server.play(&game, moves).await;
            server.restart_after(10 * HOUR).await;
            server.wait(RECONNECT).await;
            if is_claimed {
                assert_eq!(server.act(&game, 1, "claim").await.err(), Some("too_soon"));
                server.wait(2 * MINUTE).await;
                server.act(&game, 1, "claim").await.unwrap();
            } else {
                server.wait(HOUR - 1).await;
                assert_eq!(
                    server.node.games.view(None, game.id).await.unwrap().status,
                    Status::Playing
                );
                server.wait(1).await;
            }
            assert_eq!(server.view(&game, 0).await.status, Status::CalledOff);
        }
        assert!(server.node.accounts.leaders(kind).await.unwrap().players.is_empty());
        for player in pair {
            let place = server.node.matchmaking.seek(player, Some(kind.into())).await.unwrap();
            assert_eq!(place, QueueStatus::Waiting { game: kind, others: 0, delay: 0 });
            server.node.matchmaking.leave(player).await.unwrap();
        }
    }
}

#[tokio::test]
async fn a_socket_that_outlasts_an_outage_is_not_taken_for_its_player() {
    let server = TestServer::open(None, NODE_TIMEOUT).await;
    let game = scramble(&server).await;
    let socket = server.node.games.subscribe(game.players.first(), Scope::Own).await.unwrap();
    server.pass(10 * HOUR);
    server.wait(10_000).await;
    assert_eq!(socket.next().await, None);
    assert_eq!(left(&server, &game).await, 1000);
}

#[tokio::test]
async fn a_flag_falls_once_though_two_nodes_call_it() {
    let server = TestServer::open(None, NODE_TIMEOUT).await;
    let (_other, game) = (server.other_node().await, scramble(&server).await);
    let before = server.view(&game, 0).await.version;
    server.wait(2000).await;
    let view = server.view(&game, 0).await;
    assert_eq!((winner(&view), view.version), (Some(1), before + 1));
}

#[tokio::test]
async fn no_flag_falls_while_a_node_is_silent_and_its_death_gives_that_time_back() {
    let server = TestServer::open(None, NODE_TIMEOUT).await;
    let (_other, game) = (server.other_node().await, scramble(&server).await);
    server.kill_others();
    server.wait(1500).await;
    assert_eq!(server.act(&game, 0, "d4").await.err(), Some("clock_in_doubt"));
    server.wait(1501).await;
    // A page takes this long to give up on a node that has frozen.
    server.wait(12_000).await;
    assert_eq!(server.act(&game, 0, "d4").await.unwrap().clock.left, Some(vec![1000, MINUTE]));
}

#[tokio::test]
async fn a_node_that_comes_and_goes_stops_the_clocks_only_for_its_players_to_reconnect() {
    for (has_player, expected) in [(false, 600), (true, 1000)] {
        let server = TestServer::open(None, NODE_TIMEOUT).await;
        let game = scramble(&server).await;
        let other = server.other_node().await;
        let player = game.players.first().filter(|_| has_player);
        let _socket = other.games.subscribe(player, Scope::One(game.id)).await.unwrap();
        other.prepare_to_stop();
        other.close().await;
        server.kill_others();
        server.wait(400).await;
        assert_eq!(left(&server, &game).await, expected);
    }
}

#[tokio::test]
async fn pages_are_told_the_time_again_once_a_stall_is_over() {
    let server = TestServer::open(None, NODE_TIMEOUT).await;
    let game = scramble(&server).await;
    let socket = server.node.games.subscribe(game.players.first(), Scope::Own).await.unwrap();
    server.wait(0).await;
    views(&socket);
    server.pass(2300);
    server.wait(0).await;
    assert_eq!(views(&socket).pop().unwrap().clock.left, Some(vec![1000, MINUTE]));
}
