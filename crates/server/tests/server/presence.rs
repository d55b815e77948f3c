use serde_json::json;

use crate::support::{Club, named, views};

#[tokio::test]
async fn a_player_is_here_while_any_of_their_connections_is() {
    let club = Club::new().await;
    let game = club.game(json!({"game": "chess"})).await;
    let connect = async |seat: usize| {
        club.hall.connect(Some(&game.players[seat]), Some(game.id)).await.unwrap()
    };
    let (mut ada, first, second) = (connect(0).await, connect(1).await, connect(1).await);
    club.hall.disconnect(first).await;
    club.hall.disconnect(second).await;
    let _back = connect(1).await;
    let seen: Vec<_> = views(&mut ada).iter().map(|view| view.players[1].is_here).collect();
    assert_eq!(seen, [false, true, false, true]);
}

#[tokio::test]
async fn whoever_comes_late_gets_the_game_once_and_then_each_change_once() {
    let club = Club::new().await;
    let game = club.game(json!({"game": "chess"})).await;
    club.play(&game, "e4; e5").await;
    let mut connections = Vec::new();
    for (player, watch) in
        [(game.players.first(), None), (game.players.first(), Some(game.id)), (None, Some(game.id))]
    {
        connections.push(club.hall.connect(player, watch).await.unwrap());
    }
    club.play(&game, "Nf3; Nc6").await;
    for connection in &mut connections {
        assert_eq!(views(connection).iter().map(|view| view.moves).collect::<Vec<_>>(), [2, 3, 4]);
    }
}

#[tokio::test]
async fn a_player_has_at_most_twenty_connections_and_one_that_falls_behind_is_dropped() {
    let club = Club::new().await;
    let game = club.game(json!({"game": "chess"})).await;
    let mut tabs = Vec::new();
    for _ in 0..20 {
        tabs.push(club.hall.connect(game.players.first(), None).await.unwrap());
    }
    assert_eq!(
        named(club.hall.connect(game.players.first(), None).await).err(),
        Some("too_many_connections")
    );
    for _ in 0..130 {
        club.hall.disconnect(club.hall.connect(game.players.last(), None).await.unwrap()).await;
    }
    assert_eq!(tabs[0].next().await, None);
}
