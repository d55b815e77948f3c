//! Whole events of each format, across two nodes and restarts.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use protocol::{
    Act, GameView,
    rooms::{Mark, Pick, RoomStatus},
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::json;

use super::class::{Class, tiny};
use crate::support::{NODE_TIMEOUT, TestServer, state};

fn open_cells(rows: &[String]) -> Vec<String> {
    let cells = ('A'..).zip(rows).flat_map(|(row, marks)| {
        (1..).zip(marks.chars()).map(move |(column, mark)| (row, column, mark))
    });
    cells
        .filter(|&(.., mark)| mark == '.')
        .map(|(row, column, _)| format!("{row}{column}"))
        .collect()
}

/// Places a fleet, or fires at random.
fn battle_move(view: &GameView, rng: &mut StdRng) -> Act {
    let target = serde_json::from_value::<Vec<String>>(
        state(view)["battle"]["seats"][view.seat.unwrap().0]["target"].clone(),
    );
    Act {
        nth: view.nth,
        action: target
            .map_or("place random".into(), |rows| open_cells(&rows).choose(rng).unwrap().clone()),
    }
}

/// Everyone asks one of two nodes, and sends everything twice, while the first is killed and started again.
async fn play_through(format: &str, size: usize, seed: u64) {
    let (mut server, rng) =
        (TestServer::open(None, NODE_TIMEOUT).await, &mut StdRng::seed_from_u64(seed));
    let other = server.other_node().await;
    let class =
        Class::gather(&server, json!({"format": format, "rules": tiny(), "minutes": 1}), size)
            .await;
    let (mut points, mut rounds, mut games) = (vec![0; size], vec![0; size], Vec::new());
    other.rooms.start(&class.host, class.id).await.unwrap();
    for step in 1.. {
        let nodes = [Arc::clone(&server.node), Arc::clone(&other)];
        let mut is_over = true;
        for (number, player) in class.players.iter().enumerate() {
            let node = nodes.choose(rng).unwrap();
            let view = node.rooms.view(Some(player), class.id).await.unwrap();
            is_over &= view.status == RoomStatus::Over;
            let closed = view
                .hunt
                .as_ref()
                .and_then(|hunt| hunt.reveal.as_ref())
                .map_or(0, |reveal| reveal.number);
            if std::mem::replace(&mut rounds[number], closed) < closed {
                let score = view.you.as_ref().unwrap().score.expect("no pick is lost");
                points[number] += score.share + score.bonus;
            }
            if let (Some(round), Some(hunt)) = (view.round, view.hunt) {
                let pick = Pick {
                    round: round.number,
                    cell: open_cells(&hunt.target).choose(rng).unwrap().parse().unwrap(),
                };
                let answers =
                    join_all(nodes.iter().map(|node| node.rooms.pick(player, class.id, pick)))
                        .await;
                assert!(answers.iter().all(Result::is_ok));
            }
            if let Some(id) = view.game {
                games.push(id);
                let game = node.games.view(Some(player), id).await.unwrap();
                if game.awaits_caller() {
                    let act = battle_move(&game, rng);
                    for node in &nodes {
                        node.games.act(player, id, act.clone(), Duration::ZERO).await.unwrap();
                    }
                }
            }
        }
        if is_over {
            break;
        }
        assert!(step < 600, "{format} never ends");
        if rng.random_ratio(1, 15) {
            server.start_after(0).await;
        }
        server.wait(1200).await;
    }
    games.sort();
    games.dedup();
    let mut wins = vec![0; size];
    for &id in &games {
        let game = server.node.games.view(None, id).await.unwrap();
        let winner = &game.players[game.result.unwrap().winner.unwrap()];
        if !winner.is_computer {
            wins[winner.name.as_ref().unwrap()[1..].parse::<usize>().unwrap()] += 1;
        }
    }
    let view = class.view(&server, size).await;
    for line in &view.standings {
        assert_eq!(
            line.results.iter().filter(|&&mark| mark == Mark::Win).count(),
            wins[line.number]
        );
        match format {
            "all_hands" => assert_eq!(line.points, points[line.number]),
            "arena" => assert_eq!(line.points as usize, 2 * wins[line.number]),
            _ => assert_eq!(games.len(), size - 1),
        }
    }
    assert!(view.standings[0].points > 0);
}

#[tokio::test]
async fn all_hands_loses_nothing_and_counts_nothing_twice_across_nodes_and_restarts() {
    for (size, seed) in [(2, 1), (12, 2)] {
        play_through("all_hands", size, seed).await;
    }
}

#[tokio::test]
async fn so_does_an_arena() {
    play_through("arena", 5, 3).await;
}

#[tokio::test]
async fn so_does_a_knockout() {
    play_through("knockout", 6, 4).await;
}
