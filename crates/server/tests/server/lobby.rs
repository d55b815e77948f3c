//! The lobby's counts, its open games, and the rules of the queue.

use protocol::{
    GameKind, Origin,
    QueueRules::{self, Classic, TenShips},
    QueueStatus, Seek, Status, Timing,
};
use serde_json::json;
use tempfile::TempDir;

use crate::{
    program::Program,
    socket::Tab,
    support::{DAY, TestServer, named, state},
};

#[test]
fn no_count_includes_oneself_over_http_or_on_a_socket() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "");
    let [ada, bo] = [server.guest(), server.guest()];
    let mut tabs = [&ada, &bo].map(|token| Tab::open(&server, Some(token)));
    let chess = |lobby: &serde_json::Value| {
        [&lobby["crowds"][1]["waiting"], &lobby["crowds"][1]["playing"]]
            .map(|count| count.as_u64().unwrap())
    };
    let counts = |token| chess(&server.call("/lobby", token, "").1);
    let queues = |token| server.call("/lobby/waiting", token, "").1["queues"].take();
    tabs[0].send(&json!({"type": "queue", "game": "chess"}));
    tabs[0].next("queue");
    assert_eq!([counts(&ada), counts(&bo), counts("")], [[0, 0], [1, 0], [1, 0]]);
    assert_eq!(
        [queues(&ada), queues(&bo), queues("")],
        [json!([]), json!(["chess"]), json!(["chess"])]
    );
    for (tab, waiting) in tabs.iter_mut().zip([0, 1]) {
        tab.send(&json!({"type": "lobby", "subscribe": true}));
        assert_eq!(chess(&tab.next("lobby")), [waiting, 0]);
    }
    server.call("/queue", &bo, r#"{"game": "chess"}"#);
    assert_eq!([counts(&ada), counts("")], [[0, 1], [0, 2]]);
}

#[tokio::test]
async fn an_open_game_waits_for_a_week_and_one_of_two_who_press_at_once_has_it() {
    let mut server = TestServer::new().await;
    let rules = json!({"rows": 7, "columns": 7, "fleet": [4, 3, 2], "firing": "salvo"});
    let (game, _) = server
        .offer(json!({"game": "battleship", "open": true, "rules": rules, "name": "Rude"}))
        .await;
    server.offer(json!({"game": "chess", "clock": {"days": 3}})).await;
    server.act(&game, 0, "place random").await.unwrap();
    server.wait(6 * DAY).await;
    server.restart_after(0).await;

    let (other, [bo, cy]) =
        (server.other_node().await, [server.account("Bo").await, server.account("Cy").await]);
    let open = async |player| other.matchmaking.lobby(player).await.unwrap().open;
    let [listed] = &open(None).await[..] else { panic!("only the open game is listed") };
    assert_eq!(
        (listed.id, &*listed.host, listed.terms.clock),
        (game.id, "Guest", Some(Timing::USUAL_DAYS))
    );
    assert_eq!(listed.terms.rules, serde_json::from_value(rules).unwrap());
    assert!(!listed.is_own && open(game.players.first()).await[0].is_own);

    let joined = tokio::join!(
        server.join(&bo, game.id, ""),
        other.games.join(&cy, game.id, protocol::Join::default())
    );
    let (view, refusal) = match (joined.0, named(joined.1)) {
        (Ok(view), Err(refusal)) | (Err(refusal), Ok(view)) => (view, refusal),
        both => panic!("{both:?}"),
    };
    assert_eq!(
        (view.status, view.origin, view.is_public, refusal),
        (Status::Playing, Origin::Open, false, "game_full")
    );
    assert!(open(None).await.is_empty());

    server.offer(json!({"game": "words", "open": true, "seats": 3})).await;
    assert_eq!(open(None).await[0].terms.seats, Some(3));
    server.wait(8 * DAY).await;
    assert!(open(None).await.is_empty());
}

#[tokio::test]
async fn a_player_may_leave_three_games_and_only_games_of_days() {
    let server = TestServer::new().await;
    let ada = server.account("Ada").await;
    let leave = async |clock| {
        let terms =
            serde_json::from_value(json!({"game": "chess", "open": true, "clock": clock})).unwrap();
        named(server.node.games.create(&ada, terms).await).map(|invitation| invitation.id)
    };
    assert_eq!(leave(json!({"minutes": 5})).await, Err("open_game_is_live"));
    let first = leave(json!({"days": 1})).await.unwrap();
    for expected in [None, None, Some("too_many_open_games")] {
        assert_eq!(leave(json!({"days": 7})).await.err(), expected);
    }
    let view = server.join(&server.guest("Rude").await, first, "").await.unwrap();
    assert_eq!(
        view.players.iter().map(|seat| seat.name.as_deref().unwrap()).collect::<Vec<_>>(),
        ["Ada", "Guest"]
    );
    leave(json!(null)).await.unwrap();
}

#[tokio::test]
async fn two_meet_on_rules_that_both_accept_and_the_first_to_come_has_their_preference() {
    let server = TestServer::new().await;
    let cases: [(&[QueueRules], &[QueueRules], _); 7] = [
        (&[], &[], Some(5)),
        (&[], &[TenShips], None),
        (&[TenShips], &[Classic], None),
        (&[TenShips], &[Classic, TenShips], Some(10)),
        (&[TenShips, Classic], &[], Some(5)),
        (&[TenShips, Classic], &[Classic, TenShips], Some(10)),
        (&[Classic, TenShips], &[TenShips, Classic], Some(5)),
    ];
    for (first, second, ships) in cases {
        let mut status = QueueStatus::Out;
        for rules in [first, second] {
            let seek = Seek { game: GameKind::Battleship, rules: rules.into() };
            status =
                server.node.matchmaking.seek(&server.guest("").await, Some(seek)).await.unwrap();
            server.pass(1000);
        }
        let fleet = match status {
            QueueStatus::Paired { id } => {
                let view = server.node.games.view(None, id).await.unwrap();
                Some(state(&view)["rules"]["fleet"].as_array().unwrap().len())
            }
            _ => None,
        };
        assert_eq!(fleet, ships, "{first:?} and {second:?}");
        server.pass(10_000);
    }
    let foreign = Seek { game: GameKind::Chess, rules: vec![TenShips] };
    assert_eq!(
        named(server.node.matchmaking.seek(&server.guest("").await, Some(foreign)).await),
        Err("bad_request")
    );
}

#[tokio::test]
async fn newer_open_games_do_not_hide_the_oldest() {
    let (server, mut ids) = (TestServer::new().await, Vec::new());
    for _ in 0..25 {
        server.pass(1);
        ids.insert(0, server.offer(json!({"game": "chess", "open": true})).await.0.id);
    }
    ids.drain(10..15);
    assert!(
        server.node.matchmaking.lobby(None).await.unwrap().open.iter().map(|game| game.id).eq(ids)
    );
}
