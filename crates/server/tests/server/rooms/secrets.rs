//! No channel of a room tells of what is hidden.

use protocol::rooms::Pick;
use rooms::Detail;
use serde_json::json;

use super::class::{Class, heard, tiny};
use crate::support::{DAY, TestServer, drain};

/// Two servers hold one room, but for its fleet and one player's pick. No other viewer, on any channel, can tell them apart.
#[tokio::test]
async fn no_channel_tells_of_the_fleet_or_of_another_players_pick() {
    let server = TestServer::open(None, DAY).await;
    let class = Class::begin(&server, json!({"format": "all_hands", "rules": tiny()}), 3).await;
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("games.db");
    server::backup(&server.location, &file).await.unwrap();
    let mut overheard = Vec::new();
    for (fleet, secret) in [("A1-A3 C1-C2", "B2"), ("B4-D4 D1-D2", "D3")] {
        let twin = TestServer::open(Some(&file), DAY).await;
        twin.run(format!(
            r#"UPDATE rooms SET state = REPLACE(state, '"fleet":"', '"fleet":"{fleet}","was":"')"#
        ))
        .await;
        let (rooms, stranger) = (&twin.node.rooms, twin.guest("Cy").await);
        let viewers = [
            Some(&class.players[0]),
            Some(&class.players[2]),
            Some(&class.host),
            Some(&stranger),
            None,
        ];
        let (mut sockets, mut all) = (Vec::new(), Vec::new());
        for viewer in viewers {
            for detail in [Detail::Whole, Detail::Brief] {
                sockets.push(class.follow(&twin.node, viewer, detail).await);
            }
        }
        let pick = |cell: &str| Pick { round: 1, cell: cell.parse().unwrap() };
        rooms.pick(&class.players[1], class.id, pick(secret)).await.unwrap();
        all.push(format!("{:?}", rooms.pick(&class.players[0], class.id, pick("B2")).await));
        all.push(format!("{:?}", class.join(&twin.node, &class.players[0], None).await));
        all.push(format!("{:?}", rooms.start(&class.host, class.id).await));
        twin.wait(1000).await;
        for viewer in viewers {
            all.push(format!("{:?}", rooms.view(viewer, class.id).await));
        }
        all.extend(sockets.iter().flat_map(drain));
        assert!(all.iter().any(|text| text.contains(r#""picked":2"#)));
        assert_eq!(
            rooms.end(&class.host, class.id).await.unwrap().hunt.unwrap().fleet.unwrap(),
            fleet
        );
        overheard.push(all);
    }
    assert_eq!(overheard[0], overheard[1]);
}

/// An arena's or a knockout's view has nothing of a game but its id and its players.
#[tokio::test]
async fn no_channel_of_a_room_tells_what_happens_in_its_games() {
    let server = TestServer::new().await;
    let class = Class::begin(&server, json!({"format": "knockout"}), 2).await;
    let (game, projector) = (
        class.game(&server, 0).await,
        class.follow(&server.node, Some(&class.players[0]), Detail::Whole).await,
    );
    server.wait(0).await;
    let before = (heard(&projector).pop().unwrap(), class.view(&server, 2).await);
    server.play(&game, "place random; place random; A1; B2").await;
    server.wait(0).await;
    assert_eq!(
        (heard(&projector).pop().unwrap_or(before.0.clone()), class.view(&server, 2).await),
        before
    );
}
