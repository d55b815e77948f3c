use std::time::Duration;

use protocol::{Act, GameKind::Chess, Rating};
use serde_json::json;

use crate::support::{DAY, Game, MINUTE, TestServer};

async fn table(server: &TestServer) -> Vec<(String, i32, u32)> {
    let leaders = server.node.accounts.leaders(Chess).await.unwrap().players.into_iter();
    leaders.map(|leader| (leader.name, leader.rating.points, leader.rating.games)).collect()
}

#[tokio::test]
async fn a_result_moves_both_ratings_and_shows_on_each_page() {
    let server = TestServer::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let game = server.beat_at_chess([&ada, &bo]).await;
    assert_eq!(table(&server).await, [("Ada".into(), 1662, 1), ("Bo".into(), 1338, 1)]);
    let page = server.node.accounts.profile("bo").await.unwrap();
    assert_eq!(
        (&*page.name, &*page.careers[0].history, page.recent[0].id),
        ("Bo", &[1338][..], game.id)
    );

    server.act(&game, 0, "rematch").await.unwrap();
    let view = server.act(&game, 1, "rematch").await.unwrap();
    let again = server.node.games.view(Some(&ada), view.rematch.unwrap()).await.unwrap();
    assert_eq!(view.players[again.seat.unwrap().other()].gain, Some(162));
    assert_eq!(
        again.players[again.seat.unwrap()].account.as_ref().unwrap().rating,
        Rating { points: 1662, games: 1 }
    );
}

#[tokio::test]
async fn two_resignations_and_a_flag_at_two_nodes_count_once() {
    let mut server = TestServer::new().await;
    let (other, ada, bo) =
        (server.other_node().await, server.account("Ada").await, server.account("Bo").await);
    for (played, wait) in (1..).zip([0, 0, 6 * MINUTE, 6 * MINUTE]) {
        let game = server.pair(Chess, [&ada, &bo]).await;
        server.play(&game, "e4; e5").await;
        other.games.view(None, game.id).await.unwrap();
        let resign = || Act { nth: 1, action: "resign".into() };
        _ = tokio::join!(
            server.wait(wait),
            server.node.games.act(&ada, game.id, resign(), Duration::ZERO),
            other.games.act(&ada, game.id, resign(), Duration::ZERO),
            other.games.act(&bo, game.id, resign(), Duration::ZERO),
        );
        server.restart_after(0).await;
        server.wait(0).await;
        assert_eq!(table(&server).await.iter().map(|row| row.2).collect::<Vec<_>>(), [played; 2]);
    }
}

#[tokio::test]
async fn guests_friends_and_a_sixth_meeting_in_a_week_do_not_count() {
    let server = TestServer::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    server.beat_at_chess([&ada, &server.guest("").await]).await;
    let offer = server
        .node
        .games
        .create(&ada, serde_json::from_value(json!({"game": "chess"})).unwrap())
        .await
        .unwrap();
    server.join(&bo, offer.id, &offer.invite).await.unwrap();
    server
        .play(&Game { id: offer.id, players: vec![ada.clone(), bo.clone()] }, "e4; e5; resign")
        .await;
    assert_eq!(table(&server).await, []);
    assert!(server.node.accounts.profile("Bo").await.unwrap().recent.is_empty());

    for (wait, counted) in [(0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (6 * DAY, 5), (DAY, 6)] {
        server.wait(wait).await;
        server.beat_at_chess([&ada, &bo]).await;
        assert_eq!(table(&server).await[0].2, counted);
    }
}
