//! Two nodes on one database, with a clock that the test moves.

use std::time::Duration;

use protocol::Act;
use serde_json::json;
use server::Scope;

use crate::support::{DAY, MINUTE, NODE_TIMEOUT, TestServer, named, views};

#[tokio::test]
async fn moves_and_presence_cross_between_nodes() {
    let server = TestServer::open(None, NODE_TIMEOUT).await;
    let game = server.game(json!({"game": "chess"})).await;
    let ada = server.node.games.subscribe(game.players.first(), Scope::Own).await.unwrap();
    let other = server.other_node().await;
    let bo = other.games.subscribe(game.players.last(), Scope::One(game.id)).await.unwrap();
    let last = |socket: &_| {
        views(socket)
            .pop()
            .map(|view| (view.moves, view.players[0].is_here, view.players[1].is_here))
    };
    server.wait(0).await;
    assert_eq!([last(&ada), last(&bo)], [Some((0, true, true)); 2]);

    server.play(&game, "e4").await;
    // The other node has yet to hear of that, and must not refuse the reply.
    other
        .games
        .act(&game.players[1], game.id, Act { nth: 0, action: "e5".into() }, Duration::ZERO)
        .await
        .unwrap();
    other.games.unsubscribe(bo).await;
    server.wait(0).await;
    assert_eq!(last(&ada), Some((2, true, false)));

    let _bo = other.games.subscribe(game.players.last(), Scope::Own).await.unwrap();
    server.wait(0).await;
    assert_eq!(last(&ada), Some((2, true, true)));
    server.kill_others();
    server.wait(2000).await;
    server.wait(2000).await;
    assert_eq!(last(&ada), Some((2, true, false)));
}

#[tokio::test]
async fn a_game_that_one_node_deletes_is_gone_from_the_other() {
    let server = TestServer::new().await;
    let (other, game) = (server.other_node().await, server.game(json!({"game": "chess"})).await);
    server.play(&game, "call off").await;
    other.games.view(None, game.id).await.unwrap();
    server.pass(DAY);
    other.cluster.heartbeat().await.unwrap();
    server.node.cluster.heartbeat().await.unwrap();
    server.node.games.call_deadlines().await.unwrap();
    let hello = Act { nth: 1, action: "say hello".into() };
    assert_eq!(
        named(other.games.act(&game.players[0], game.id, hello, Duration::ZERO).await).err(),
        Some("no_such_game")
    );
}

#[tokio::test]
async fn a_rematch_that_is_sent_again_to_another_node_is_the_same_rematch() {
    let server = TestServer::new().await;
    let other = server.other_node().await;
    let game = server.beat_at_chess([&server.guest("").await, &server.guest("").await]).await;
    server.act(&game, 0, "rematch").await.unwrap();
    server.wait(MINUTE).await;
    assert_eq!(
        server.act(&game, 1, "rematch").await.unwrap().rematch,
        None,
        "a stranger has gone by then"
    );
    let act = Act {
        nth: other.games.view(game.players.first(), game.id).await.unwrap().nth,
        action: "rematch".into(),
    };
    let first = server.act(&game, 0, "rematch").await.unwrap().rematch.unwrap();
    assert_eq!(
        other.games.act(&game.players[0], game.id, act, Duration::ZERO).await.unwrap().rematch,
        Some(first)
    );
}
