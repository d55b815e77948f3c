//! Two halls on one database, with a clock that the test moves.

use std::time::Duration;

use protocol::Act;
use serde_json::json;

use crate::support::{Club, DAY, MINUTE, NODE_TIMEOUT, named, views};

#[tokio::test]
async fn moves_and_presence_cross_between_nodes() {
    let club = Club::open(None, NODE_TIMEOUT).await;
    let game = club.game(json!({"game": "chess"})).await;
    let mut ada = club.hall.connect(game.players.first(), None).await.unwrap();
    let other = club.other_hall().await;
    let mut bo = other.connect(game.players.last(), Some(game.id)).await.unwrap();
    let last = |socket: &mut _| {
        views(socket).pop().map(|it| (it.moves, it.players[0].is_here, it.players[1].is_here))
    };
    club.wait(0).await;
    assert_eq!([last(&mut ada), last(&mut bo)], [Some((0, true, true)); 2]);

    club.play(&game, "e4").await;
    // The other node has yet to hear of that, and must not refuse the reply.
    other
        .act(&game.players[1], game.id, Act { nth: 0, action: "e5".into() }, Duration::ZERO)
        .await
        .unwrap();
    other.disconnect(bo).await;
    club.wait(0).await;
    assert_eq!(last(&mut ada), Some((2, true, false)));

    let _bo = other.connect(game.players.last(), None).await.unwrap();
    club.wait(0).await;
    assert_eq!(last(&mut ada), Some((2, true, true)));
    club.kill_others();
    club.wait(2000).await;
    club.wait(2000).await;
    assert_eq!(last(&mut ada), Some((2, true, false)));
}

#[tokio::test]
async fn a_game_that_one_node_deletes_is_gone_from_the_other() {
    let club = Club::new().await;
    let (other, game) = (club.other_hall().await, club.game(json!({"game": "chess"})).await);
    club.play(&game, "call off").await;
    other.view(None, game.id).await.unwrap();
    club.pass(DAY);
    other.beat().await.unwrap();
    club.hall.beat().await.unwrap();
    club.hall.call_deadlines().await.unwrap();
    let hello = Act { nth: 1, action: "say hello".into() };
    assert_eq!(
        named(other.act(&game.players[0], game.id, hello, Duration::ZERO).await).err(),
        Some("no_such_game")
    );
}

#[tokio::test]
async fn a_rematch_that_is_sent_again_to_another_node_is_the_same_rematch() {
    let club = Club::new().await;
    let other = club.other_hall().await;
    let game = club.beat_at_chess([&club.guest("").await, &club.guest("").await]).await;
    club.act(&game, 0, "rematch").await.unwrap();
    club.wait(MINUTE).await;
    assert_eq!(
        club.act(&game, 1, "rematch").await.unwrap().rematch,
        None,
        "a stranger has gone by then"
    );
    let act = Act {
        nth: other.view(game.players.first(), game.id).await.unwrap().nth,
        action: "rematch".into(),
    };
    let first = club.act(&game, 0, "rematch").await.unwrap().rematch.unwrap();
    assert_eq!(
        other.act(&game.players[0], game.id, act, Duration::ZERO).await.unwrap().rematch,
        Some(first)
    );
}
