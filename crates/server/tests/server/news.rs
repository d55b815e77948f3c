//! What a player is told of offers, and of a game that is called off.

use matches::Seat;
use protocol::{CallOffReason, GameKind, Offer, QueueStatus, Status};
use serde_json::json;
use server::Scope;

use crate::support::{DAY, Game, MINUTE, ROWS, TestServer, drain, login};

#[tokio::test]
async fn a_draw_that_is_declined_by_word_or_by_move_says_so_and_stands_through_a_restart() {
    let mut server = TestServer::new().await;
    let game = server.game(json!({"game": "chess"})).await;
    assert_eq!(server.play(&game, "draw; e4").await.declined, None);
    for (action, is_offered) in [("e5", true), ("draw", false)] {
        server.restart_after(0).await;
        assert_eq!(server.view(&game, 1).await.draw_offer.is_some(), is_offered);
        server.act(&game, 1, action).await.unwrap();
    }
    let by_move = server.view(&game, 0).await;
    let by_word = server.act(&game, 0, "decline").await.unwrap();
    let told = [&by_move, &by_word].map(|view| {
        view.declined.map(|declined| (declined.seat, declined.offer, declined.version))
    });
    assert_eq!(
        told,
        [
            Some((Seat(1), Offer::Draw, by_move.version - 1)),
            Some((Seat(0), Offer::Draw, by_word.version))
        ]
    );
}

#[tokio::test]
async fn a_request_for_a_rematch_reaches_one_who_comes_back_until_it_is_ended_or_expires() {
    let server = TestServer::new().await;
    let game = server.game(json!({"game": "chess"})).await;
    server.play(&game, "e4; resign").await;
    let heard = async |scope| {
        drain(&server.node.games.subscribe(game.players.last(), scope).await.unwrap()).len()
    };
    assert_eq!(server.act(&game, 0, "no rematch").await.err(), Some("unavailable"));
    for (seat, offer) in [(0, Offer::OwnRematch), (1, Offer::Rematch)] {
        server.act(&game, 0, "rematch").await.unwrap();
        assert_eq!([heard(Scope::Background(None)).await, heard(Scope::Own).await], [2, 0]);
        let view = server.act(&game, seat, "no rematch").await.unwrap();
        assert_eq!(
            view.declined.map(|declined| (declined.seat.0, declined.offer)),
            Some((seat, offer))
        );
        assert!(!view.players[0].wants_rematch);
        assert_eq!(heard(Scope::Background(None)).await, 1);
    }
    server.act(&game, 0, "rematch").await.unwrap();
    server.wait(DAY - 1).await;
    assert_eq!(server.view(&game, 1).await.rematch_expires_in, Some(1));
    assert_eq!(heard(Scope::Background(None)).await, 2);
    server.wait(1).await;
    assert_eq!(heard(Scope::Background(None)).await, 1);
    assert_eq!(server.act(&game, 1, "no rematch").await.err(), Some("unavailable"));
}

#[tokio::test]
async fn a_stranger_can_ask_for_a_rematch_only_once_but_can_always_agree() {
    let server = TestServer::new().await;
    let game = server.beat_at_chess([&server.guest("Ada").await, &server.guest("Bo").await]).await;
    for seat in [0, 1] {
        server.act(&game, seat, "rematch").await.unwrap();
        if seat == 0 {
            server.act(&game, 1, "no rematch").await.unwrap();
            assert_eq!(server.act(&game, 0, "rematch").await.err(), Some("unavailable"));
        }
    }
    let view = server.act(&game, 0, "rematch").await.unwrap();
    assert!(view.rematch.is_some() && view.rematch_expires_in.is_none());
}

#[tokio::test]
async fn a_rematch_that_is_called_off_is_played_again_with_the_same_seats_and_score() {
    let server = TestServer::new().await;
    let mut game = server.game(json!({"game": "chess"})).await;
    server.play(&game, "f3; e5; g4; Qh4").await;
    for is_called_off in [true, false] {
        server.act(&game, 0, "rematch").await.unwrap();
        game = Game { id: server.act(&game, 1, "rematch").await.unwrap().rematch.unwrap(), ..game };
        let view = server.view(&game, 1).await;
        assert_eq!(
            (view.status, view.seat, view.players[0].wins),
            (Status::Playing, Some(Seat(0)), 1)
        );
        if is_called_off {
            server.act(&game, 0, "call off").await.unwrap();
        }
    }
    let (alone, _) = server.offer(json!({"game": "chess"})).await;
    server.act(&alone, 0, "call off").await.unwrap();
    assert_eq!(server.act(&alone, 0, "rematch").await.err(), Some("unavailable"));
}

#[tokio::test]
async fn a_game_that_is_called_off_says_why_and_by_whom() {
    let mut server = TestServer::new().await;
    let terms = || json!({"game": "battleship"});
    let (left, idle, (untaken, _)) =
        (server.game(terms()).await, server.game(terms()).await, server.offer(terms()).await);
    server.act(&left, 1, "call off").await.unwrap();
    server.wait(60 * MINUTE).await;
    assert_eq!(
        server.view(&left, 0).await.called_off,
        Some(CallOffReason::Player { seat: Seat(1) })
    );
    assert_eq!(server.view(&idle, 0).await.called_off, Some(CallOffReason::NotBegun));
    server.wait(DAY - 60 * MINUTE).await;
    assert_eq!(server.view(&untaken, 0).await.called_off, Some(CallOffReason::Expired));

    let stopped = server.game(terms()).await;
    server.play(&stopped, &format!("{ROWS}; {ROWS}; A1")).await;
    server.restart_after(DAY).await;
    server.wait(7 * DAY + MINUTE).await;
    assert_eq!(server.view(&stopped, 0).await.called_off, Some(CallOffReason::Outage));
}

#[tokio::test]
async fn a_place_in_a_queue_outlasts_a_reload_and_a_sign_in() {
    let server = TestServer::new().await;
    let (node, [strong, weak]) =
        (&server.node, [server.account("Strong").await, server.account("Weak").await]);
    server.beat_at_chess([&strong, &weak]).await;
    // They are 324 apart, which takes 11.2 seconds of waiting between them.
    let seek =
        async |player| node.matchmaking.seek(player, Some(GameKind::Chess.into())).await.unwrap();
    seek(&strong).await;
    server.pass(30_001);
    seek(&strong).await;
    assert!(
        matches!(seek(&weak).await, QueueStatus::Waiting { others: 1, .. }),
        "that was no reload"
    );
    node.matchmaking.leave(&weak).await.unwrap();
    server.pass(30_000);
    seek(&strong).await;
    assert!(matches!(seek(&weak).await, QueueStatus::Paired { .. }));

    let (cy, token) = (
        server.account("Cy").await,
        node.accounts.register(matches::Name::default()).await.unwrap().token,
    );
    let guest = server.caller(&token).await;
    node.matchmaking.seek(&guest.player, Some(GameKind::Words.into())).await.unwrap();
    node.accounts.sign_in(Some(guest), login("Cy")).await.unwrap();
    assert!(matches!(
        node.matchmaking.seek(&cy, None).await.unwrap(),
        QueueStatus::Waiting { game: GameKind::Words, .. }
    ));
}
