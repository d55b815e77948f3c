use std::collections::HashMap;

use futures_util::future::join_all;
use protocol::{
    GameCounts,
    GameKind::{self, Battleship, Chess},
    QueueStatus, Status,
};
use serde_json::json;
use server::{Player, Scope};

use crate::support::{DAY, ROWS, TestServer, views};

async fn seek(server: &TestServer, player: &Player, game: Option<GameKind>) -> QueueStatus {
    server.node.matchmaking.seek(player, game.map(Into::into)).await.unwrap()
}

const fn alone(game: GameKind) -> QueueStatus {
    QueueStatus::Waiting { game, others: 0, delay: 0 }
}

#[tokio::test]
async fn two_who_seek_one_game_meet_in_public_under_names_that_are_safe() {
    for game in GameKind::ALL {
        let server = TestServer::new().await;
        let (ada, rude) = (server.account("Ada").await, server.guest("Anything at all").await);
        server.game(json!({"game": game})).await;
        let socket = server.node.games.subscribe(Some(&ada), Scope::Own).await.unwrap();
        let id = server.pair(game, [&ada, &rude]).await.id;
        let view = views(&socket).remove(0);
        assert_eq!(
            (view.id, view.status, view.timing),
            (id, Status::Playing, Some(game.queue_clock()))
        );
        assert_eq!(view.others().next().unwrap().1.name.as_deref(), Some("Guest"));
        let lobby = server.node.matchmaking.lobby(None).await.unwrap();
        assert!(lobby.crowds.contains(&GameCounts { game, waiting: 0, playing: 2 }));
        assert_eq!(lobby.live.iter().map(|game| game.id).collect::<Vec<_>>(), [id]);
    }
}

#[tokio::test]
async fn nobody_is_paired_with_themselves_or_after_leaving_or_falling_silent() {
    let server = TestServer::new().await;
    let [ada, bo, cy] = [server.guest("").await, server.guest("").await, server.guest("").await];
    for game in [Battleship, Chess, Chess] {
        assert_eq!(seek(&server, &ada, Some(game)).await, alone(game));
    }
    assert_eq!(
        server
            .node
            .matchmaking
            .lobby(None)
            .await
            .unwrap()
            .crowds
            .iter()
            .map(|counts| counts.waiting)
            .collect::<Vec<_>>(),
        [0, 1, 0]
    );
    server.node.matchmaking.leave(&ada).await.unwrap();
    assert_eq!(seek(&server, &bo, Some(Chess)).await, alone(Chess));
    assert_eq!(seek(&server, &ada, None).await, QueueStatus::Out);
    server.pass(5001);
    assert_eq!(server.node.matchmaking.lobby(None).await.unwrap().crowds[1].waiting, 0);
    assert_eq!(seek(&server, &cy, Some(Chess)).await, alone(Chess));
    let place = seek(&server, &bo, None).await;
    assert!(matches!(place, QueueStatus::Paired { .. }));
    assert_eq!(
        [
            server.node.matchmaking.leave(&cy).await.unwrap(),
            seek(&server, &cy, Some(Battleship)).await
        ],
        [place; 2]
    );
}

#[tokio::test]
async fn a_crowd_that_presses_twice_at_two_nodes_gets_one_game_each() {
    let server = TestServer::new().await;
    let (other, crowd) =
        (server.other_node().await, join_all((0..40).map(|_| server.guest(""))).await);
    join_all(crowd.iter().flat_map(|player| {
        [
            server.node.matchmaking.seek(player, Some(Chess.into())),
            other.matchmaking.seek(player, Some(Chess.into())),
        ]
    }))
    .await;
    let mut seated = HashMap::<_, usize>::new();
    for player in &crowd {
        let [view] = &server.node.games.open_games(player).await.unwrap()[..] else {
            panic!("one game each")
        };
        *seated.entry(view.id).or_default() += 1;
    }
    assert_eq!(seated.into_values().collect::<Vec<_>>(), [2; 20]);
}

#[tokio::test]
async fn a_rematch_is_refused_to_those_who_have_moved_on() {
    let server = TestServer::new().await;
    let [ada, bo, cy] = [server.guest("").await, server.guest("").await, server.guest("").await];
    let game = server.beat_at_chess([&ada, &bo]).await;
    server.act(&game, 0, "rematch").await.unwrap();
    server.pair(Battleship, [&game.players[0], &cy]).await;
    assert_eq!(server.act(&game, 1, "rematch").await.err(), Some("already_playing"));
}

#[tokio::test]
async fn those_far_apart_in_rating_meet_only_once_the_window_has_widened() {
    let server = TestServer::new().await;
    let [strong, weak] = [server.account("Strong").await, server.account("Weak").await];
    server.beat_at_chess([&strong, &weak]).await;
    // They are 324 apart.
    seek(&server, &strong, Some(Chess)).await;
    seek(&server, &weak, Some(Chess)).await;
    server.pass(4000);
    for player in [&strong, &weak] {
        assert_eq!(
            seek(&server, player, None).await,
            QueueStatus::Waiting { game: Chess, others: 1, delay: 0 }
        );
    }
    server.pass(2000);
    let QueueStatus::Paired { id } = seek(&server, &weak, None).await else {
        panic!("the window is now 340")
    };
    assert!(server.node.games.view(Some(&strong), id).await.unwrap().seat.is_some());
}

#[tokio::test]
async fn whoever_keeps_abandoning_games_waits_longer_and_their_rivals_do_not() {
    let server = TestServer::new().await;
    let (flake, steady) = (server.guest("").await, server.guest("").await);
    for (how, delay) in
        [("silence", 0), ("call off", 30_000), ("silence", 60_000), ("resign", 120_000)]
    {
        let game = server.pair(Battleship, [&flake, &steady]).await;
        let seat = server.node.games.view(Some(&flake), game.id).await.unwrap().seat.unwrap();
        server.act(&game, seat.other().0, ROWS).await.unwrap();
        match how {
            "silence" => server.wait(90_000).await,
            action => _ = server.act(&game, seat.0, action).await.unwrap(),
        }
        assert_eq!(server.view(&game, 0).await.status, Status::CalledOff);
        assert_eq!(
            seek(&server, &flake, Some(Chess)).await,
            QueueStatus::Waiting { game: Chess, others: 0, delay }
        );
        assert_eq!(seek(&server, &steady, Some(Battleship)).await, alone(Battleship));
        server.node.matchmaking.leave(&steady).await.unwrap();
    }
    assert_eq!(seek(&server, &steady, Some(Chess)).await, alone(Chess));
    server.wait(DAY).await;
    assert_eq!(seek(&server, &flake, Some(Chess)).await, alone(Chess));
}

#[tokio::test]
async fn whoever_is_kept_waiting_may_leave_without_blame() {
    let server = TestServer::new().await;
    let patient = server.guest("").await;
    for _ in 0..2 {
        let game = server.pair(Battleship, [&patient, &server.guest("").await]).await;
        let seat = server.node.games.view(Some(&patient), game.id).await.unwrap().seat.unwrap().0;
        server.act(&game, seat, ROWS).await.unwrap();
        server.wait(30_000).await;
        server.act(&game, seat, "call off").await.unwrap();
    }
    assert_eq!(seek(&server, &patient, Some(Chess)).await, alone(Chess));
}
