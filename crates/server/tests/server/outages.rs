//! Time during which the service is down or stalled is not game time.

use protocol::{GameKind, Place, Status};
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Club, DAY, Game, MINUTE, NODE_TIMEOUT, RECONNECT, ROWS, views, winner};

const HOUR: u64 = 60 * MINUTE;

/// White is to move, with one second left.
async fn scramble(club: &Club) -> Game {
    let game = club.game(json!({"game": "chess", "clock": {"minutes": 1}})).await;
    club.play(&game, "e4; e5").await;
    club.wait(59_000).await;
    game
}

/// White's time, as a spectator sees it.
async fn left(club: &Club, game: &Game) -> u64 {
    club.hall.view(None, game.id).await.unwrap().clock.left.unwrap()[0]
}

#[tokio::test]
async fn a_move_counts_after_a_stall_of_any_length() {
    for stall in [400, 900, 2300, 10_000, 10 * HOUR] {
        let club = Club::open(None, NODE_TIMEOUT).await;
        let game = scramble(&club).await;
        club.pass(stall);
        club.hall.call_deadlines().await.unwrap();
        let view = club.act(&game, 0, "d4").await.unwrap();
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
        let club = Club::open(None, NODE_TIMEOUT).await;
        let (_other, game) = (club.other_hall().await, scramble(&club).await);
        club.pass(stall);
        club.wait(0).await;
        club.wait(if stall > NODE_TIMEOUT { RECONNECT + 400 } else { 400 }).await;
        assert_eq!(left(&club, &game).await, 600, "{stall}");
    }
}

#[tokio::test]
async fn a_restart_or_a_crash_costs_no_time_and_leaves_time_to_reconnect() {
    for is_crash in [false, true] {
        let mut club = Club::open(None, NODE_TIMEOUT).await;
        let game = scramble(&club).await;
        if is_crash {
            club.start_after(20_000).await;
        } else {
            club.restart_after(20_000).await;
        }
        club.wait(RECONNECT + 400).await;
        assert_eq!(left(&club, &game).await, 600);
        club.wait(1600).await;
        assert_eq!(winner(&club.view(&game, 1).await), Some(1));
    }
}

#[tokio::test]
async fn a_date_that_is_set_back_during_a_restart_neither_stops_a_clock_nor_runs_it_out() {
    let mut club = Club::open(None, NODE_TIMEOUT).await;
    let game = scramble(&club).await;
    club.hall.close().await;
    club.set_back(400 * DAY);
    club.start_after(0).await;
    club.wait(RECONNECT + 400).await;
    assert_eq!(left(&club, &game).await, 600);
}

#[tokio::test]
async fn a_restart_gives_no_claim_against_one_who_has_yet_to_reconnect() {
    let mut club = Club::new().await;
    let game = club.game(json!({"game": "chess"})).await;
    club.play(&game, "e4; e5").await;
    club.wait(10 * MINUTE).await;
    club.restart_after(1000).await;
    assert_eq!(club.act(&game, 1, "claim").await.err(), Some("too_soon"));
}

#[tokio::test]
async fn turns_of_days_and_invitations_have_the_time_that_they_had() {
    let mut club = Club::new().await;
    let days = club.game(json!({"game": "chess", "clock": {"days": 1}})).await;
    club.play(&days, "e4; e5").await;
    let (invitation, _) = club.offer(json!({"game": "words"})).await;
    club.wait(15 * HOUR).await;
    club.restart_after(10 * HOUR).await;
    club.wait(RECONNECT).await;
    for game in [&days, &invitation] {
        assert_eq!(club.view(game, 0).await.deadline_in, Some(9 * HOUR));
    }
    club.wait(9 * HOUR).await;
    assert_eq!(winner(&club.view(&days, 0).await), Some(1));
    assert_eq!(club.view(&invitation, 0).await.status, Status::CalledOff);
}

#[tokio::test]
async fn after_an_outage_a_live_game_waits_for_every_player_however_many_outages_follow() {
    let mut club = Club::new().await;
    let game = scramble(&club).await;
    club.restart_after(10 * HOUR).await;
    club.wait(HOUR).await;
    let mut ada = club.hall.connect(game.players.first(), Some(game.id)).await.unwrap();
    let view = views(&mut ada).pop().unwrap();
    assert!(view.is_suspended && view.clock.running.is_none());
    club.wait(HOUR).await;
    club.restart_after(HOUR).await;
    club.wait(HOUR).await;
    assert!(club.view(&game, 1).await.is_suspended, "Ada has gone again");
    assert!(!club.view(&game, 0).await.is_suspended);
    club.wait(400).await;
    assert_eq!(left(&club, &game).await, 600);
    club.wait(1600).await;
    assert_eq!(winner(&club.view(&game, 0).await), Some(1));
}

#[tokio::test]
async fn after_an_outage_the_clock_of_one_who_looked_in_and_left_does_not_start() {
    let mut club = Club::new().await;
    let game = scramble(&club).await;
    club.restart_after(10 * HOUR).await;
    club.view(&game, 0).await;
    club.wait(HOUR).await;
    assert!(club.view(&game, 1).await.is_suspended);
    assert!(!club.view(&game, 0).await.is_suspended);
}

#[tokio::test]
async fn an_outage_that_comes_in_pieces_is_one_too() {
    let mut club = Club::open(None, NODE_TIMEOUT).await;
    let game = scramble(&club).await;
    for is_outage in [false, true] {
        club.start_after(40_000).await;
        club.wait(1000).await;
        assert_eq!(club.hall.view(None, game.id).await.unwrap().is_suspended, is_outage);
    }
}

#[tokio::test]
async fn a_backup_that_is_restored_under_a_running_node_is_not_charged_for_its_age() {
    let (old, new) = (Club::new().await, Club::open(None, NODE_TIMEOUT).await);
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
        let mut club = Club::new().await;
        let pair = [&club.account("Ada").await, &club.account("Bo").await];
        for is_claimed in [false, true, false] {
            let game = club.pair(kind, pair).await;
            club.play(&game, moves).await;
            club.restart_after(10 * HOUR).await;
            club.wait(RECONNECT).await;
            if is_claimed {
                assert_eq!(club.act(&game, 1, "claim").await.err(), Some("too_soon"));
                club.wait(2 * MINUTE).await;
                club.act(&game, 1, "claim").await.unwrap();
            } else {
                club.wait(HOUR - 1).await;
                assert_eq!(club.hall.view(None, game.id).await.unwrap().status, Status::Playing);
                club.wait(1).await;
            }
            assert_eq!(club.view(&game, 0).await.status, Status::CalledOff);
        }
        assert!(club.hall.leaders(kind).await.unwrap().players.is_empty());
        for player in pair {
            let place = club.hall.seek(player, Some(kind)).await.unwrap();
            assert_eq!(place, Place::Waiting { game: kind, others: 0, delay: 0 });
            club.hall.leave_queue(player).await.unwrap();
        }
    }
}

#[tokio::test]
async fn a_socket_that_outlasts_an_outage_is_not_taken_for_its_player() {
    let club = Club::open(None, NODE_TIMEOUT).await;
    let game = scramble(&club).await;
    let mut socket = club.hall.connect(game.players.first(), None).await.unwrap();
    club.pass(10 * HOUR);
    club.wait(10_000).await;
    assert_eq!(socket.next().await, None);
    assert_eq!(left(&club, &game).await, 1000);
}

#[tokio::test]
async fn a_flag_falls_once_though_two_nodes_call_it() {
    let club = Club::open(None, NODE_TIMEOUT).await;
    let (_other, game) = (club.other_hall().await, scramble(&club).await);
    let before = club.view(&game, 0).await.version;
    club.wait(2000).await;
    let view = club.view(&game, 0).await;
    assert_eq!((winner(&view), view.version), (Some(1), before + 1));
}

#[tokio::test]
async fn no_flag_falls_while_a_node_is_silent_and_its_death_gives_that_time_back() {
    let club = Club::open(None, NODE_TIMEOUT).await;
    let (_other, game) = (club.other_hall().await, scramble(&club).await);
    club.kill_others();
    club.wait(1500).await;
    assert_eq!(club.act(&game, 0, "d4").await.err(), Some("clock_in_doubt"));
    club.wait(1501).await;
    // A page takes this long to give up on a node that has frozen.
    club.wait(12_000).await;
    assert_eq!(club.act(&game, 0, "d4").await.unwrap().clock.left, Some(vec![1000, MINUTE]));
}

#[tokio::test]
async fn a_node_that_comes_and_goes_stops_the_clocks_only_for_its_players_to_reconnect() {
    for (has_player, expected) in [(false, 600), (true, 1000)] {
        let club = Club::open(None, NODE_TIMEOUT).await;
        let game = scramble(&club).await;
        let other = club.other_hall().await;
        let player = game.players.first().filter(|_| has_player);
        let _socket = other.connect(player, Some(game.id)).await.unwrap();
        other.prepare_to_stop();
        other.close().await;
        club.kill_others();
        club.wait(400).await;
        assert_eq!(left(&club, &game).await, expected);
    }
}

#[tokio::test]
async fn pages_are_told_the_time_again_once_a_stall_is_over() {
    let club = Club::open(None, NODE_TIMEOUT).await;
    let game = scramble(&club).await;
    let mut socket = club.hall.connect(game.players.first(), None).await.unwrap();
    club.wait(0).await;
    views(&mut socket);
    club.pass(2300);
    club.wait(0).await;
    assert_eq!(views(&mut socket).pop().unwrap().clock.left, Some(vec![1000, MINUTE]));
}
