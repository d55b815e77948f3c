use matches::{Name, Reason, battleship::Battleship};
use protocol::Status;
use serde_json::json;
use server::Scope;
use store::{
    SavedMatch,
    battleship::{Link, Replay},
};

use crate::support::{DAY, MINUTE, ROWS, TestServer, named, winner};

#[tokio::test]
async fn a_clock_is_credited_up_to_a_second_of_lag_and_is_called_with_nobody_asking() {
    let server = TestServer::new().await;
    let game = server.game(json!({"game": "chess", "clock": {"minutes": 1, "increment": 2}})).await;
    server.wait(10 * MINUTE).await;
    server.play(&game, "e4").await;
    for (seat, action, lag) in [(1, "e5", 300), (0, "d4", 9000)] {
        server.wait(5000).await;
        server.act_late(&game, seat, action, lag).await.unwrap();
    }
    assert_eq!(server.view(&game, 0).await.clock.left, Some(vec![58_000, 57_300]));
    server.wait(58_200).await;
    assert_eq!(server.view(&game, 0).await.status, Status::Playing);
    server.wait(100).await;
    let view = server.view(&game, 0).await;
    assert_eq!((winner(&view), view.result.unwrap().reason), (Some(0), Reason::Time));
}

#[tokio::test]
async fn each_game_can_be_lost_on_a_live_clock_or_at_leisure() {
    let fleets = format!("{ROWS}; {ROWS}; A1; A1");
    for (kind, moves) in [("battleship", &*fleets), ("chess", "e4; e5"), ("words", "pass; pass")] {
        for (clock, allowed) in [(json!({"minutes": 2}), 2 * MINUTE), (json!({"days": 3}), 3 * DAY)]
        {
            let server = TestServer::new().await;
            let game = server.game(json!({"game": kind, "clock": clock})).await;
            server.play(&game, moves).await;
            server.wait(allowed - 1).await;
            assert_eq!(server.view(&game, 0).await.status, Status::Playing);
            server.wait(1001).await;
            let view = server.other_node().await.games.view(None, game.id).await.unwrap();
            assert_eq!(
                (winner(&view), view.result.unwrap().reason),
                (Some(1), Reason::Time),
                "{kind} {clock}"
            );
        }
    }
}

#[tokio::test]
async fn only_a_long_absence_of_the_player_awaited_can_be_claimed() {
    let server = TestServer::new().await;
    let game = server.game(json!({"game": "battleship"})).await;
    server.play(&game, &format!("{ROWS}; {ROWS}; A1")).await;
    let phone = server.node.games.subscribe(Some(&game.players[1]), Scope::Own).await.unwrap();
    server.wait(10 * MINUTE).await;
    assert_eq!(server.view(&game, 0).await.claim_in, None);
    assert_eq!(server.act(&game, 1, "claim").await.err(), Some("too_soon"));
    server.node.games.unsubscribe(phone).await;
    // Neither the list of one's games nor another game is this one.
    let (other, _) = server.offer(json!({"game": "chess"})).await;
    let _elsewhere =
        server.node.games.subscribe(Some(&game.players[1]), Scope::One(other.id)).await.unwrap();
    server.wait(2 * MINUTE - 1).await;
    server.node.games.open_games(&game.players[1]).await.unwrap();
    assert_eq!(server.act(&game, 0, "claim").await.err(), Some("too_soon"));
    server.wait(1).await;
    let view = server.act(&game, 0, "claim").await.unwrap();
    assert_eq!((winner(&view), view.result.unwrap().reason), (Some(0), Reason::Absence));

    let saved = SavedMatch::<Battleship>::read(view.record.unwrap().get()).unwrap();
    assert_eq!(saved.record.outcome().unwrap().reason, Reason::Absence);
    let link = Link::Battle(Box::new(Replay::of(&saved.record).unwrap()));
    assert!(
        matches!(Link::read(&link.fragment()), Ok(Link::Battle(replay)) if replay.game.outcome() == saved.record.game.battle().unwrap().outcome())
    );
}

#[tokio::test]
async fn the_view_says_what_a_claim_would_come_to() {
    let bare_king = "4k3/8/8/8/8/8/4q3/K7 w - - 0 1";
    for (terms, moves, expected) in [
        (json!({"game": "chess"}), "e4; e5; d4", Some(Some(0))),
        (json!({"game": "chess", "fen": bare_king}), "Kb1; Qe3; Ka1", Some(None)),
        (json!({"game": "words", "seats": 3}), "pass; pass; pass; pass", Some(None)),
        (json!({"game": "chess"}), "e4", None),
    ] {
        let server = TestServer::new().await;
        let game = server.game(terms).await;
        server.play(&game, moves).await;
        server.wait(2 * MINUTE).await;
        let foretold = server.view(&game, 0).await.claim_result;
        assert_eq!(foretold.as_ref().map(|result| result.winner.map(|seat| seat.0)), expected);
        assert_eq!(server.act(&game, 0, "claim").await.unwrap().result, foretold);
    }
}

#[tokio::test]
async fn a_host_who_never_saw_the_game_begin_cannot_lose_it_by_being_away() {
    let fleet_then_shot = format!("{ROWS}; A1");
    for (terms, early, late) in [
        (json!({"game": "chess"}), "e4", "e5"),
        (json!({"game": "chess", "clock": {"minutes": 1}}), "e4", "e5"),
        (json!({"game": "chess", "clock": {"days": 1}}), "e4", "e5"),
        (json!({"game": "words"}), "pass", "pass"),
        (json!({"game": "battleship", "seat": 1}), ROWS, &fleet_then_shot),
    ] {
        for was_there in [false, true] {
            let server = TestServer::new().await;
            let (mut game, code) = server.offer(terms.clone()).await;
            server.act(&game, 0, early).await.unwrap();
            let tab = server.node.games.subscribe(game.players.first(), Scope::Own).await.unwrap();
            let mut tab = Some(tab);
            if let Some(closed) = tab.take_if(|_| !was_there) {
                server.node.games.unsubscribe(closed).await;
            }
            game.players.push(server.guest("Bo").await);
            server.join(&game.players[1], game.id, &code).await.unwrap();
            for action in late.split("; ") {
                server.act(&game, 1, action).await.unwrap();
            }
            if let Some(closed) = tab {
                server.node.games.unsubscribe(closed).await;
            }
            server.wait(if terms["clock"]["days"] == 1 { DAY } else { 2 * MINUTE }).await;
            _ = server.act(&game, 1, "claim").await;
            let expected = if was_there { Status::Over } else { Status::CalledOff };
            assert_eq!(server.view(&game, 1).await.status, expected, "{terms}");
        }
    }
}

#[tokio::test]
async fn a_game_that_never_began_is_called_off_without_a_result() {
    let server = TestServer::new().await;
    let [claimed, resigned] = [
        server.game(json!({"game": "battleship"})).await,
        server.game(json!({"game": "battleship"})).await,
    ];
    let flagged = server.game(json!({"game": "chess", "clock": {"minutes": 1}})).await;
    let idle = server.game(json!({"game": "words"})).await;
    let unfought = server.game(json!({"game": "battleship", "clock": {"minutes": 1}})).await;
    let dropped = server.game(json!({"game": "words", "seats": 3})).await;
    server.play(&unfought, &format!("{ROWS}; {ROWS}")).await;
    server.play(&dropped, "pass; pass; call off").await;
    server.play(&flagged, "e4").await;
    server.act(&resigned, 1, "resign").await.unwrap();
    server.wait(2 * MINUTE).await;
    server.act(&claimed, 0, "claim").await.unwrap();
    server.wait(60 * MINUTE).await;
    for game in [claimed, resigned, flagged, idle, unfought, dropped] {
        let view = server.view(&game, 0).await;
        assert_eq!((view.status, view.result, view.to_act), (Status::CalledOff, None, vec![]));
    }
}

#[tokio::test]
async fn abandoned_invitations_and_guests_are_swept_away_and_results_are_not() {
    let server = TestServer::new().await;
    let ((offer, code), played) =
        (server.offer(json!({"game": "chess"})).await, server.game(json!({"game": "chess"})).await);
    server.play(&played, "e4; resign").await;
    let [idler, host] = [
        server.node.accounts.register(Name::default()).await.unwrap(),
        server.node.accounts.register(Name::default()).await.unwrap(),
    ];
    server.wait(DAY).await;
    assert_eq!(named(server.node.games.find_invitation(&code).await).err(), Some("bad_invite"));
    assert_eq!(server.join(&played.players[1], offer.id, &code).await.err(), Some("called_off"));
    server.wait(30 * DAY).await;
    let terms = serde_json::from_value(json!({"game": "words"})).unwrap();
    server
        .node
        .games
        .create(&server.node.accounts.identify(&host.token).await.unwrap(), terms)
        .await
        .unwrap();
    server.node.delete_expired().await.unwrap();
    server.node.games.evict_idle();
    assert_eq!(named(server.node.games.view(None, offer.id).await).err(), Some("no_such_game"));
    assert_eq!(
        named(server.node.accounts.identify(&idler.token).await).err(),
        Some("unknown_token")
    );
    assert!(server.node.accounts.identify(&host.token).await.is_ok());
    assert_eq!(winner(&server.view(&played, 0).await), Some(0));
}

#[tokio::test]
async fn a_game_that_has_ended_takes_no_action() {
    let server = TestServer::new().await;
    for ending in ["call off", "e4; e5; resign"] {
        let game = server.game(json!({"game": "chess"})).await;
        let version = server.play(&game, ending).await.version;
        for action in ["d4", "resign", "call off", "draw", "decline", "claim"] {
            assert_eq!(server.act(&game, 0, action).await.err(), Some("game_over"), "{action}");
        }
        assert_eq!(server.view(&game, 0).await.version, version);
    }
}

#[tokio::test]
async fn calling_off_never_becomes_a_loss_and_an_empty_seat_cannot_be_beaten() {
    let server = TestServer::new().await;
    let game = server.game(json!({"game": "chess"})).await;
    server.play(&game, "e4; e5").await;
    assert_eq!(server.act(&game, 0, "call off").await.err(), Some("has_begun"));

    let (alone, _) =
        server.offer(json!({"game": "chess", "fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"})).await;
    assert_eq!(server.act(&alone, 0, "Ra8").await.err(), Some("illegal"));
}

#[tokio::test]
async fn a_request_for_a_rematch_stands_for_a_day() {
    let server = TestServer::new().await;
    let game = server.game(json!({"game": "chess"})).await;
    server.play(&game, "e4; resign").await;
    server.act(&game, 0, "rematch").await.unwrap();
    server.wait(DAY).await;
    assert_eq!(server.act(&game, 1, "rematch").await.unwrap().rematch, None);
    assert!(server.act(&game, 0, "rematch").await.unwrap().rematch.is_some());
}
