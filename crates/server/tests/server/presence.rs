use serde_json::json;
use server::Scope;

use crate::support::{TestServer, named, views};

#[tokio::test]
async fn a_player_is_here_while_any_of_their_connections_is() {
    let server = TestServer::new().await;
    let game = server.game(json!({"game": "chess"})).await;
    let connect = async |seat: usize| {
        server.node.games.subscribe(Some(&game.players[seat]), Scope::One(game.id)).await.unwrap()
    };
    let (ada, first, second) = (connect(0).await, connect(1).await, connect(1).await);
    server.node.games.unsubscribe(first).await;
    server.node.games.unsubscribe(second).await;
    let _back = connect(1).await;
    let seen: Vec<_> = views(&ada).iter().map(|view| view.players[1].is_here).collect();
    assert_eq!(seen, [false, true, false, true]);
}

#[tokio::test]
async fn whoever_comes_late_gets_the_game_once_and_then_each_change_once() {
    let server = TestServer::new().await;
    let game = server.game(json!({"game": "chess"})).await;
    server.play(&game, "e4; e5").await;
    let mut connections = Vec::new();
    for (player, scope) in [
        (game.players.first(), Scope::Own),
        (game.players.first(), Scope::One(game.id)),
        (None, Scope::One(game.id)),
    ] {
        connections.push(server.node.games.subscribe(player, scope).await.unwrap());
    }
    server.play(&game, "Nf3; Nc6").await;
    for connection in &connections {
        assert_eq!(views(connection).iter().map(|view| view.moves).collect::<Vec<_>>(), [2, 3, 4]);
    }
}

#[tokio::test]
async fn a_player_has_at_most_twenty_connections_and_one_that_falls_behind_gets_only_the_newest_views()
 {
    let server = TestServer::new().await;
    let game = server.game(json!({"game": "chess"})).await;
    let mut tabs = Vec::new();
    for _ in 0..20 {
        tabs.push(server.node.games.subscribe(game.players.first(), Scope::Own).await.unwrap());
    }
    assert_eq!(
        named(server.node.games.subscribe(game.players.first(), Scope::Own).await).err(),
        Some("too_many_connections")
    );
    for _ in 0..130 {
        server
            .node
            .games
            .unsubscribe(
                server.node.games.subscribe(game.players.last(), Scope::Own).await.unwrap(),
            )
            .await;
    }
    server.play(&game, "e4").await;
    let waiting = views(&tabs[0]);
    assert!(waiting.len() <= 16 && waiting.last().unwrap().moves == 1, "{}", waiting.len());
}
