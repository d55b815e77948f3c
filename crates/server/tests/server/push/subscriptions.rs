//! Whose a subscription is, and when it ends.

use protocol::{PasswordChange, PushSubscription};
use serde_json::json;

use super::Pushing;
use crate::support::{DAY, PASSWORD, login, named};

impl Pushing {
    /// The browsers that are told when a friend joins a game of this token's.
    async fn browsers_of(&self, token: &str) -> Vec<String> {
        let player = self.node.accounts.identify(token).await.unwrap();
        self.game_of(player, json!({"game": "chess"})).await;
        self.told().await.iter().map(|line| line.split(':').next().unwrap().into()).collect()
    }
}

#[tokio::test]
async fn an_endpoint_elsewhere_and_keys_that_are_not_keys_are_refused() {
    let server = Pushing::new().await;
    let ((player, token), good) =
        (server.guest_with_token("Ada").await, server.service.subscription("a", "en"));
    let edits: [(fn(&mut PushSubscription), _); 4] = [
        (|bad| bad.endpoint = bad.endpoint.replace("http", "https"), "endpoint"),
        (|bad| bad.keys.auth.truncate(20), "keys"),
        (|bad| bad.keys.p256dh = format!("B{}", "A".repeat(86)), "keys"),
        (|bad| bad.keys.p256dh = "not Base64!".into(), "keys"),
    ];
    for (edit, cause) in edits {
        let mut bad = good.clone();
        edit(&mut bad);
        let error = server.node.push.subscribe(&player, &token, bad).await.unwrap_err().report();
        assert_eq!(serde_json::to_value(error).unwrap(), json!({"error": "push", "detail": cause}));
    }
    server.node.accounts.sign_out(&token).await.unwrap();
    assert_eq!(
        named(server.node.push.subscribe(&player, &token, good).await),
        Err("unknown_token")
    );
    assert_eq!(server.count("SELECT 1 FROM push_subscriptions").await, 0);
}

#[tokio::test]
async fn a_browser_stays_subscribed_through_its_own_new_tokens_and_no_longer_than_its_sign_in() {
    let (server, mut tokens) = (Pushing::new().await, Vec::new());
    let accounts = &server.node.accounts;
    for browser in ["laptop", "phone", "tablet"] {
        let (_, token) = server.guest_with_token("").await;
        server.subscribe(&token, browser, "en").await;
        let caller = Some(server.caller(&token).await);
        let entered = match browser {
            "laptop" => accounts.sign_up(caller, login("Ada")).await,
            _ => accounts.sign_in(caller, login("Ada")).await,
        };
        tokens.push(entered.unwrap().token);
    }
    assert_eq!(server.browsers_of(&tokens[0]).await, ["laptop", "phone", "tablet"]);
    accounts.sign_out(&tokens[2]).await.unwrap();
    assert_eq!(server.browsers_of(&tokens[0]).await, ["laptop", "phone"]);
    let change =
        PasswordChange { password: PASSWORD.into(), new_password: "nine bells now".into() };
    let token =
        accounts.change_password(server.caller(&tokens[1]).await, change).await.unwrap().token;
    assert_eq!(server.browsers_of(&token).await, ["phone"]);
    assert_eq!(server.count("SELECT 1 FROM push_subscriptions").await, 1);

    server.wait(91 * DAY).await;
    server.node.delete_expired().await.unwrap();
    assert_eq!(server.count("SELECT 1 FROM push_subscriptions").await, 0);
}

#[tokio::test]
async fn a_browser_belongs_to_whoever_subscribed_it_last_and_a_player_has_at_most_ten() {
    let server = Pushing::new().await;
    let [(ada, first), (bo, second)] =
        [server.guest_with_token("Ada").await, server.guest_with_token("Bo").await];
    server.subscribe(&first, "shared", "en").await;
    server.game_of(ada.clone(), json!({"game": "chess"})).await;
    server.subscribe(&second, "shared", "en").await;
    assert_eq!(server.count("SELECT 1 FROM push_outbox").await, 0, "what waited was for Ada");
    assert!(server.browsers_of(&first).await.is_empty());
    let endpoint = server.service.subscription("shared", "").endpoint;
    server.node.push.unsubscribe(&ada, endpoint.clone()).await.unwrap();
    assert_eq!(server.browsers_of(&second).await, ["shared"]);
    server.node.push.unsubscribe(&bo, endpoint).await.unwrap();
    assert!(server.browsers_of(&second).await.is_empty());

    for browser in 'a'..='l' {
        server.pass(1);
        server.subscribe(&first, &browser.to_string(), "en").await;
    }
    assert_eq!(server.browsers_of(&first).await.concat(), "cdefghijkl");
}
