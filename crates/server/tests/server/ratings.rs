use std::time::Duration;

use protocol::{Act, GameKind::Chess, Rating};
use serde_json::json;

use crate::support::{Club, DAY, Game, MINUTE};

async fn table(club: &Club) -> Vec<(String, i32, u32)> {
    let leaders = club.hall.leaders(Chess).await.unwrap().players.into_iter();
    leaders.map(|it| (it.name, it.rating.points, it.rating.games)).collect()
}

#[tokio::test]
async fn a_result_moves_both_ratings_and_shows_on_each_page() {
    let club = Club::new().await;
    let (ada, bo) = (club.account("Ada").await, club.account("Bo").await);
    let game = club.beat_at_chess([&ada, &bo]).await;
    assert_eq!(table(&club).await, [("Ada".into(), 1662, 1), ("Bo".into(), 1338, 1)]);
    let page = club.hall.profile("bo").await.unwrap();
    assert_eq!(
        (&*page.name, &*page.careers[0].history, page.recent[0].id),
        ("Bo", &[1338][..], game.id)
    );

    club.act(&game, 0, "rematch").await.unwrap();
    let view = club.act(&game, 1, "rematch").await.unwrap();
    let again = club.hall.view(Some(&ada), view.rematch.unwrap()).await.unwrap();
    assert_eq!(view.players[again.seat.unwrap().other()].gain, Some(162));
    assert_eq!(
        again.players[again.seat.unwrap()].account.as_ref().unwrap().rating,
        Rating { points: 1662, games: 1 }
    );
}

#[tokio::test]
async fn two_resignations_and_a_flag_at_two_nodes_count_once() {
    let mut club = Club::new().await;
    let (other, ada, bo) =
        (club.other_hall().await, club.account("Ada").await, club.account("Bo").await);
    for (played, wait) in (1..).zip([0, 0, 6 * MINUTE, 6 * MINUTE]) {
        let game = club.pair(Chess, [&ada, &bo]).await;
        club.play(&game, "e4; e5").await;
        other.view(None, game.id).await.unwrap();
        let resign = || Act { nth: 1, action: "resign".into() };
        _ = tokio::join!(
            club.wait(wait),
            club.hall.act(&ada, game.id, resign(), Duration::ZERO),
            other.act(&ada, game.id, resign(), Duration::ZERO),
            other.act(&bo, game.id, resign(), Duration::ZERO),
        );
        club.restart_after(0).await;
        club.wait(0).await;
        assert_eq!(table(&club).await.iter().map(|row| row.2).collect::<Vec<_>>(), [played; 2]);
    }
}

#[tokio::test]
async fn guests_friends_and_a_sixth_meeting_in_a_week_do_not_count() {
    let club = Club::new().await;
    let (ada, bo) = (club.account("Ada").await, club.account("Bo").await);
    club.beat_at_chess([&ada, &club.guest("").await]).await;
    let offer = club
        .hall
        .create(&ada, serde_json::from_value(json!({"game": "chess"})).unwrap())
        .await
        .unwrap();
    club.join(&bo, offer.id, &offer.invite).await.unwrap();
    club.play(&Game { id: offer.id, players: vec![ada.clone(), bo.clone()] }, "e4; e5; resign")
        .await;
    assert_eq!(table(&club).await, []);
    assert!(club.hall.profile("Bo").await.unwrap().recent.is_empty());

    for (wait, counted) in [(0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (6 * DAY, 5), (DAY, 6)] {
        club.wait(wait).await;
        club.beat_at_chess([&ada, &bo]).await;
        assert_eq!(table(&club).await[0].2, counted);
    }
}
