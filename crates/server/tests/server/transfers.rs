//! Moving a guest's games to another browser.

use serde_json::{Value, json};
use server::Player;

use crate::{
    dailies::{battle, today},
    people::scores,
    support::{HOUR, TestServer, login, named},
};

async fn offer(server: &TestServer, guest: &Player) -> String {
    server.node.accounts.offer_transfer(guest).await.unwrap().code
}

/// The cause of any refusal.
async fn take(server: &TestServer, taker: &Player, code: &str) -> Value {
    let answer = server.node.accounts.take_transfer(taker, code).await;
    answer
        .err()
        .map_or(Value::Null, |error| serde_json::to_value(error.report()).unwrap()["detail"].take())
}

#[tokio::test]
async fn a_code_moves_everything_once_and_its_taker_may_ask_again() {
    let server = TestServer::new().await;
    let ((old, token), new, bo) =
        (server.guest_with_token("Ada").await, server.guest("").await, server.account("Bo").await);
    server.beat_friend([&old, &bo]).await;
    let mut game =
        server.game_between([&old, &bo], json!({"game": "chess", "clock": {"days": 3}})).await;
    server.play(&game, "e4; e5").await;
    server.node.dailies.compare(&old, battle(today(), 5)).await.unwrap();
    let own = server.game_of(new.clone(), json!({"game": "words"})).await;

    let (code, other) = (offer(&server, &old).await, server.other_node().await);
    other.accounts.take_transfer(&new, &code.to_lowercase().replace('-', " ")).await.unwrap();
    assert_eq!(take(&server, &new, &code).await, Value::Null);
    assert_eq!(take(&server, &server.guest("").await, &code).await, "unknown");

    assert_eq!(named(server.node.accounts.identify(&token).await).err(), Some("unknown_token"));
    game.players[0] = new.clone();
    assert_eq!(server.act(&game, 0, "Nf3").await.unwrap().players[0].name.as_deref(), Some("Ada"));
    assert!(server.view(&own, 0).await.seat.is_some());
    assert_eq!(server.node.accounts.identity(&new, 0).await.unwrap().ended.len(), 1);
    assert_eq!(
        [scores(&server, &new).await, scores(&server, &bo).await],
        [["Bo 1-0-0"], ["Ada 0-1-0"]]
    );
    let daily = server.node.dailies.compare(&new, battle(today(), 0)).await.unwrap();
    assert_eq!((daily.score, daily.players), (22, 1));
}

#[tokio::test]
async fn of_two_who_present_a_code_at_two_nodes_one_has_every_game() {
    let server = TestServer::new().await;
    let [old, first, second] =
        [server.guest("Ada").await, server.guest("").await, server.guest("").await];
    for _ in 0..4 {
        server.game_of(old.clone(), json!({"game": "chess"})).await;
    }
    let (code, other) = (offer(&server, &old).await, server.other_node().await);
    _ = tokio::join!(
        server.node.accounts.take_transfer(&first, &code),
        other.accounts.take_transfer(&second, &code)
    );
    let count = async |player| server.node.games.open_games(player).await.unwrap().len();
    assert!(matches!([count(&first).await, count(&second).await], [4, 0] | [0, 4]));
}

#[tokio::test]
async fn a_refusal_names_its_cause_and_uses_nothing_up() {
    let server = TestServer::new().await;
    let ((old, token), new) = (server.guest_with_token("Ada").await, server.guest("").await);
    let shared = server.game_between([&old, &new], json!({"game": "chess"})).await;
    let [replaced, code] = [offer(&server, &old).await, offer(&server, &old).await];
    assert_eq!(take(&server, &new, &replaced).await, "unknown");
    assert_eq!(take(&server, &old, &code).await, "own_code");
    assert_eq!(take(&server, &new, &code).await, "opponents");
    server.play(&shared, "call off").await;
    server.wait(HOUR).await;
    assert_eq!(take(&server, &new, &code).await, "unknown");

    let code = offer(&server, &old).await;
    let token = server
        .node
        .accounts
        .sign_up(Some(server.caller(&token).await), login("Ada"))
        .await
        .unwrap()
        .token;
    assert_eq!(take(&server, &new, &code).await, "unknown", "a code must not give away an account");
    let account = server.caller(&token).await.player;
    assert_eq!(named(server.node.accounts.offer_transfer(&account).await).err(), Some("signed_in"));
    assert_eq!(take(&server, &account, &offer(&server, &new).await).await, Value::Null);
}
