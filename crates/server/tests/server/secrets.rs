//! Two servers hold one game, but for one seat's secrets. Nobody else may be able to tell them apart.

use std::time::Duration;

use protocol::Act;
use serde_json::{Value, json};
use server::Scope;
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;

use crate::support::{DAY, Game, ROWS, TestServer, drain};

/// A copy of the server, in which the game's record has these parts in place of its own.
async fn twin(server: &TestServer, parts: &[(&str, Value)]) -> TestServer {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("games.db");
    server::backup(&server.location, &file).await.unwrap();
    let database = &mut SqliteConnection::connect(file.to_str().unwrap()).await.unwrap();
    let record: String =
        sqlx::query_scalar("SELECT record FROM games").fetch_one(&mut *database).await.unwrap();
    let mut record: Value = serde_json::from_str(&record).unwrap();
    for (place, value) in parts {
        *record.pointer_mut(place).unwrap() = value.clone();
    }
    sqlx::query("UPDATE games SET record = $1")
        .bind(record.to_string())
        .execute(database)
        .await
        .unwrap();
    TestServer::open(Some(&file), DAY).await
}

/// All that the first seat, a guest who watches and a stranger get on every channel, while the second
/// seat does what `steps` give it, and the first what they give that.
async fn overheard(server: &TestServer, game: &Game, steps: &[(usize, &str)]) -> Vec<String> {
    let (node, guest, mut heard) = (&server.node, server.guest("Cy").await, Vec::new());
    let listeners = [game.players.first(), Some(&guest), None];
    let mut sockets = vec![node.games.subscribe(listeners[0], Scope::Own).await.unwrap()];
    for listener in listeners {
        sockets.push(node.games.subscribe(listener, Scope::One(game.id)).await.unwrap());
    }
    for &(seat, action) in steps {
        let (nth, action) = (server.view(game, seat).await.nth, action.to_owned());
        let answer = node
            .games
            .act(&game.players[seat], game.id, Act { nth, action: action.clone() }, Duration::ZERO)
            .await;
        if seat == 0 {
            heard.push(format!("{answer:?}"));
            node.games.act_on(&sockets[0], game.id, Act { nth, action }, Duration::ZERO).await;
        } else {
            answer.unwrap();
        }
        for listener in listeners {
            heard.push(format!("{:?}", node.games.view(listener, game.id).await));
        }
        heard.push(format!("{:?}", node.games.open_games(&game.players[0]).await));
        heard.extend(sockets.iter().flat_map(drain));
    }
    heard
}

/// The last that came on a socket.
fn last_view(heard: &[String]) -> Value {
    let mut messages = heard.iter().filter_map(|text| serde_json::from_str::<Value>(text).ok());
    messages.rfind(|message| message["state"].is_object()).unwrap()
}

#[tokio::test]
async fn nothing_tells_of_a_fleet_until_it_is_hit() {
    let server = TestServer::new().await;
    let game = server.game(json!({"game": "battleship"})).await;
    let mut heard = Vec::new();
    for fleet in [ROWS, "place A6-E6 B1-B4 D8-D10 G4-G6 I9-I10"] {
        let steps = [
            (1, fleet),
            (0, "A1"),
            (0, ROWS),
            (0, "J5"),
            (0, "J6"),
            (1, "A1"),
            (0, "J5"),
            (0, "nuke A1"),
            (0, "draw"),
            (0, "claim"),
            (0, "say nice"),
            (0, "J6"),
        ];
        heard.push(overheard(&twin(&server, &[]).await, &game, &steps).await);
    }
    assert_eq!(heard[0], heard[1]);
    // Their own shots come back to the listeners, so the views that were compared are of the battle.
    assert_eq!(last_view(&heard[0])["state"]["battle"]["seats"][0]["shots"], 2);
}

#[tokio::test]
async fn nothing_tells_of_a_rack_or_of_the_tiles_swapped_or_drawn() {
    let server = TestServer::new().await;
    let game = server.game(json!({"game": "words"})).await;
    let mut heard = Vec::new();
    for (rack, swap) in [("CATSZQ?", "swap ZQ"), ("CATEEII", "swap EI")] {
        let racks = [("/game/players/0/1", json!("HARBOUR")), ("/game/players/1/1", json!(rack))];
        let steps = [
            (0, "H8 across ZA"),
            (0, "swap Q"),
            (0, "pass"),
            (1, swap),
            (0, "pass"),
            (1, "H8 across CAT"),
            (0, "H8 down CRH"),
        ];
        heard.push(overheard(&twin(&server, &racks).await, &game, &steps).await);
    }
    assert_eq!(heard[0], heard[1]);
    assert!(last_view(&heard[0])["state"].to_string().contains("H8 across CAT"));
}
