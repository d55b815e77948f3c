//! The outbox, and what is sent from it.

use serde_json::json;
use tempfile::TempDir;

use super::{Pushing, Service, service::Answer};
use crate::{
    program::{Program, eventually, log},
    support::{DAY, MINUTE},
};

const TURN: [&str; 1] = ["Bo: Chess with Ada: It is your move."];

#[tokio::test]
async fn a_request_is_signed_by_a_key_that_lasts_and_one_game_has_one_topic() {
    let mut server = Pushing::new().await;
    let (game, key) = (server.game_of_days().await, server.node.push.key().key);
    let mut pushes = Vec::new();
    for moves in ["e4", "e5; Nf3"] {
        server.play(&game, moves).await;
        server.restart_after(0).await;
        server.node.push.deliver(&server.service.origin).await.unwrap();
        pushes.extend(server.service.take());
    }
    assert_eq!(
        [&pushes[0].key, &pushes[1].key, &server.other_node().await.push.key().key],
        [&key; 3]
    );
    let (push, id) = (&pushes[0], game.id.to_string());
    // The test's clock began at 1,798,517,700 s.
    let claims = json!({"aud": server.service.origin, "sub": "https://play.example.org", "exp": 1_798_560_000});
    assert_eq!(push.claims, claims);
    assert_eq!(
        (&push.message["tag"], &push.message["url"]),
        (&json!(id), &json!(format!("online#{id}")))
    );
    assert_eq!(
        (&push.headers["ttl"], &push.headers["content-encoding"]),
        (&(3 * 86_400).into(), &"aes128gcm".parse().unwrap())
    );
    let topic = push.headers["topic"].to_str().unwrap();
    assert!(topic.len() == 32 && !topic.contains(&id) && pushes[1].headers["topic"] == topic);
}

#[tokio::test]
async fn a_failure_is_tried_again_later_and_through_a_restart_but_a_refusal_is_not() {
    let mut server = Pushing::new().await;
    let game = server.game_of_days().await;
    server.service.answer(&[Answer::Status(503), Answer::Status(500), Answer::WaitSeconds(60)]);
    server.play(&game, "e4").await;
    for wait in [2000, 4000, MINUTE] {
        assert_eq!(server.told().await, TURN);
        server.restart_after(wait - 1).await;
        server.assert_quiet().await;
        server.pass(1);
    }
    assert_eq!(server.told().await, TURN);

    for (moves, answer) in [("e5; Nf3", Answer::Status(400)), ("Nc6; Bb5", Answer::Redirect)] {
        server.service.answer(&[answer]);
        server.play(&game, moves).await;
        assert_eq!(server.told().await, TURN);
        assert_eq!(server.count("SELECT 1 FROM push_outbox").await, 0);
    }
    server.service.answer(&[Answer::WaitSeconds(u32::MAX)]);
    server.play(&game, "a6; Ba4").await;
    server.told().await;
    server.wait(DAY + 1).await;
    server.node.delete_expired().await.unwrap();
    assert_eq!(server.count("SELECT 1 FROM push_outbox").await, 0);
}

#[tokio::test]
async fn a_subscription_that_the_service_has_ended_is_deleted() {
    for status in [404, 410] {
        let server = Pushing::new().await;
        let game = server.game_of_days().await;
        server.service.answer(&[Answer::Status(status)]);
        server.play(&game, "e4").await;
        assert_eq!(server.told().await, TURN);
        server.play(&game, "e5; Nf3").await;
        server.assert_quiet().await;
        assert_eq!(server.count("SELECT 1 FROM push_subscriptions").await, 1);
    }
}

#[tokio::test]
async fn of_two_nodes_one_sends_each_message() {
    let server = Pushing::new().await;
    let (game, other) = (server.game_of_days().await, server.other_node().await);
    for moves in ["e4", "e5; Nf3", "Nc6; Bb5", "a6; Ba4"] {
        server.play(&game, moves).await;
        let (first, second) = tokio::join!(server.told(), server.told_by(&other));
        assert_eq!([first, second].concat(), TURN);
    }
}

#[test]
fn a_service_that_never_answers_holds_up_neither_moves_nor_another_service_and_a_kill_loses_nothing()
 {
    let (folder, services) = (TempDir::new().unwrap(), [Service::start(), Service::start()]);
    let options =
        format!("export WARDROOM_PUSH_ORIGIN={},{}", services[0].origin, services[1].origin);
    let server = Program::start(folder.path(), &options);
    let (game, tokens) = server.game(r#"{"game": "chess", "clock": {"days": 3}}"#);
    for (service, token) in services.iter().zip(&tokens) {
        let subscription =
            serde_json::to_string(&service.subscription("secret-address", "en")).unwrap();
        assert_eq!(server.call("/push/subscriptions", token, &subscription), (200, json!({})));
    }
    let next_at = |place: usize| eventually(|| services[place].take().pop());
    services[1].answer(&[Answer::Never]);
    server.act(&game, &tokens[0], 0, "e4");
    assert_eq!(next_at(1).key, server.call("/push", "", "").1["key"]);
    assert_eq!(server.act(&game, &tokens[1], 0, "e5").0, 200);
    assert_eq!(next_at(0).message["body"], "It is your move.");
    assert_eq!(server.act(&game, &tokens[0], 1, "resign").0, 200);
    server.kill();

    let _server = Program::start(folder.path(), &options);
    eventually(|| (next_at(1).message["body"] == "You won.").then_some(()));
    assert!(!log(folder.path()).contains("secret-address"));
}
