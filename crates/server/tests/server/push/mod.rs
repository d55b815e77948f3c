//! Web Push, against a stand-in for the push service.

mod delivery;
mod notices;
mod service;
mod subscriptions;

use std::ops::{Deref, DerefMut};

use serde_json::json;
use server::{Node, Player, PushOptions};

use crate::support::{DAY, Game, TestServer, login};
pub use service::Service;

/// A server that may push to the stand-in.
pub struct Pushing {
    server: TestServer,
    pub service: Service,
}

impl Deref for Pushing {
    type Target = TestServer;

    fn deref(&self) -> &TestServer {
        &self.server
    }
}

impl DerefMut for Pushing {
    fn deref_mut(&mut self) -> &mut TestServer {
        &mut self.server
    }
}

impl Pushing {
    pub async fn new() -> Self {
        let service = Service::start();
        let contact = "https://play.example.org".parse().ok();
        let options = PushOptions { contact, origins: vec![service.origin.parse().unwrap()] };
        Self { server: TestServer::with_push(None, 1000 * DAY, options).await, service }
    }

    pub async fn subscribe(&self, token: &str, browser: &str, language: &str) -> Player {
        let player = self.node.accounts.identify(token).await.unwrap();
        self.node
            .push
            .subscribe(&player, token, self.service.subscription(browser, language))
            .await
            .unwrap();
        player
    }

    /// An account whose one browser has its name.
    pub async fn subscriber(&self, name: &str) -> Player {
        self.subscribe(
            &self.node.accounts.sign_up(None, login(name)).await.unwrap().token,
            name,
            "en",
        )
        .await
    }

    /// Chess with three days a move between Ada and Bo, who have been told that it has begun.
    async fn game_of_days(&self) -> Game {
        let pair = [&self.subscriber("Ada").await, &self.subscriber("Bo").await];
        let game = self.game_between(pair, json!({"game": "chess", "clock": {"days": 3}})).await;
        assert_eq!(self.told().await, ["Ada: Chess with Bo: The game has begun. It is your move."]);
        game
    }

    /// Sends what is due, and gives each request as `browser: title: body`.
    pub async fn told(&self) -> Vec<String> {
        self.told_by(&self.node).await
    }

    async fn told_by(&self, node: &Node) -> Vec<String> {
        node.push.deliver(&self.service.origin).await.unwrap();
        let line = |push: &service::Received| {
            let [title, body] =
                ["title", "body"].map(|field| push.message[field].as_str().unwrap());
            format!("{}: {title}: {body}", push.browser)
        };
        self.service.take().iter().map(line).collect()
    }

    pub async fn assert_quiet(&self) {
        assert_eq!(self.told().await, [""; 0]);
    }
}
