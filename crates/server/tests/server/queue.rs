use std::collections::HashMap;

use futures_util::future::join_all;
use protocol::{
    Crowd,
    GameKind::{self, Battleship, Chess},
    Place, Status,
};
use serde_json::json;
use server::Player;

use crate::support::{Club, DAY, ROWS, views};

async fn seek(club: &Club, player: &Player, game: Option<GameKind>) -> Place {
    club.hall.seek(player, game).await.unwrap()
}

const fn alone(game: GameKind) -> Place {
    Place::Waiting { game, others: 0, delay: 0 }
}

#[tokio::test]
async fn two_who_seek_one_game_meet_in_public_under_names_that_are_safe() {
    for game in GameKind::ALL {
        let club = Club::new().await;
        let (ada, rude) = (club.account("Ada").await, club.guest("Anything at all").await);
        club.game(json!({"game": game})).await;
        let mut socket = club.hall.connect(Some(&ada), None).await.unwrap();
        let id = club.pair(game, [&ada, &rude]).await.id;
        let view = views(&mut socket).remove(0);
        assert_eq!(
            (view.id, view.status, view.timing),
            (id, Status::Playing, Some(game.queue_clock()))
        );
        assert_eq!(view.others().next().unwrap().1.name.as_deref(), Some("Guest"));
        let lobby = club.hall.lobby().await.unwrap();
        assert!(lobby.crowds.contains(&Crowd { game, waiting: 0, playing: 2 }));
        assert_eq!(lobby.live.iter().map(|it| it.id).collect::<Vec<_>>(), [id]);
    }
}

#[tokio::test]
async fn nobody_is_paired_with_themselves_or_after_leaving_or_falling_silent() {
    let club = Club::new().await;
    let [ada, bo, cy] = [club.guest("").await, club.guest("").await, club.guest("").await];
    for game in [Battleship, Chess, Chess] {
        assert_eq!(seek(&club, &ada, Some(game)).await, alone(game));
    }
    assert_eq!(
        club.hall.lobby().await.unwrap().crowds.iter().map(|it| it.waiting).collect::<Vec<_>>(),
        [0, 1, 0]
    );
    club.hall.leave_queue(&ada).await.unwrap();
    assert_eq!(seek(&club, &bo, Some(Chess)).await, alone(Chess));
    assert_eq!(seek(&club, &ada, None).await, Place::Out);
    club.pass(5001);
    assert_eq!(club.hall.lobby().await.unwrap().crowds[1].waiting, 0);
    assert_eq!(seek(&club, &cy, Some(Chess)).await, alone(Chess));
    let place = seek(&club, &bo, None).await;
    assert!(matches!(place, Place::Paired { .. }));
    assert_eq!(
        [club.hall.leave_queue(&cy).await.unwrap(), seek(&club, &cy, Some(Battleship)).await],
        [place; 2]
    );
}

#[tokio::test]
async fn a_crowd_that_presses_twice_at_two_nodes_gets_one_game_each() {
    let club = Club::new().await;
    let (other, crowd) = (club.other_hall().await, join_all((0..40).map(|_| club.guest(""))).await);
    join_all(
        crowd.iter().flat_map(|it| [club.hall.seek(it, Some(Chess)), other.seek(it, Some(Chess))]),
    )
    .await;
    let mut seated = HashMap::<_, usize>::new();
    for player in &crowd {
        let [view] = &club.hall.games(player).await.unwrap()[..] else { panic!("one game each") };
        *seated.entry(view.id).or_default() += 1;
    }
    assert_eq!(seated.into_values().collect::<Vec<_>>(), [2; 20]);
}

#[tokio::test]
async fn a_rematch_is_refused_to_those_who_have_moved_on() {
    let club = Club::new().await;
    let [ada, bo, cy] = [club.guest("").await, club.guest("").await, club.guest("").await];
    let game = club.beat_at_chess([&ada, &bo]).await;
    club.act(&game, 0, "rematch").await.unwrap();
    club.pair(Battleship, [&game.players[0], &cy]).await;
    assert_eq!(club.act(&game, 1, "rematch").await.err(), Some("already_playing"));
}

#[tokio::test]
async fn those_far_apart_in_rating_meet_only_once_the_window_has_widened() {
    let club = Club::new().await;
    let [strong, weak] = [club.account("Strong").await, club.account("Weak").await];
    club.beat_at_chess([&strong, &weak]).await;
    // They are 324 apart.
    seek(&club, &strong, Some(Chess)).await;
    seek(&club, &weak, Some(Chess)).await;
    club.pass(4000);
    for player in [&strong, &weak] {
        assert_eq!(
            seek(&club, player, None).await,
            Place::Waiting { game: Chess, others: 1, delay: 0 }
        );
    }
    club.pass(2000);
    let Place::Paired { id } = seek(&club, &weak, None).await else {
        panic!("the window is now 340")
    };
    assert!(club.hall.view(Some(&strong), id).await.unwrap().seat.is_some());
}

#[tokio::test]
async fn whoever_keeps_abandoning_games_waits_longer_and_their_rivals_do_not() {
    let club = Club::new().await;
    let (flake, steady) = (club.guest("").await, club.guest("").await);
    for (how, delay) in
        [("silence", 0), ("call off", 30_000), ("silence", 60_000), ("resign", 120_000)]
    {
        let game = club.pair(Battleship, [&flake, &steady]).await;
        let seat = club.hall.view(Some(&flake), game.id).await.unwrap().seat.unwrap();
        club.act(&game, seat.other().0, ROWS).await.unwrap();
        match how {
            "silence" => club.wait(90_000).await,
            action => _ = club.act(&game, seat.0, action).await.unwrap(),
        }
        assert_eq!(club.view(&game, 0).await.status, Status::CalledOff);
        assert_eq!(
            seek(&club, &flake, Some(Chess)).await,
            Place::Waiting { game: Chess, others: 0, delay }
        );
        assert_eq!(seek(&club, &steady, Some(Battleship)).await, alone(Battleship));
        club.hall.leave_queue(&steady).await.unwrap();
    }
    assert_eq!(seek(&club, &steady, Some(Chess)).await, alone(Chess));
    club.wait(DAY).await;
    assert_eq!(seek(&club, &flake, Some(Chess)).await, alone(Chess));
}

#[tokio::test]
async fn whoever_is_kept_waiting_may_leave_without_blame() {
    let club = Club::new().await;
    let patient = club.guest("").await;
    for _ in 0..2 {
        let game = club.pair(Battleship, [&patient, &club.guest("").await]).await;
        let seat = club.hall.view(Some(&patient), game.id).await.unwrap().seat.unwrap().0;
        club.act(&game, seat, ROWS).await.unwrap();
        club.wait(30_000).await;
        club.act(&game, seat, "call off").await.unwrap();
    }
    assert_eq!(seek(&club, &patient, Some(Chess)).await, alone(Chess));
}
