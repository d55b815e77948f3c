//! A host and their players in one room.

use futures_util::future::join_all;
use matches::Name;
use protocol::{
    Invitation,
    rooms::{JoinRoom, RoomId, RoomView},
};
use rooms::Detail;
use serde_json::{Value, json};
use server::{Node, Player, Scope, Subscription};

use crate::support::{Game, TestServer, drain, named};

pub struct Class {
    pub id: RoomId,
    pub invite: String,
    pub host: Player,
    pub players: Vec<Player>,
}

pub fn tiny() -> Value {
    json!({"rows": 4, "columns": 4, "fleet": [3, 2]})
}

impl Class {
    pub async fn gather(server: &TestServer, terms: Value, size: usize) -> Self {
        let host = server.guest("Teacher").await;
        let Invitation { id, invite } =
            server.node.rooms.create(&host, serde_json::from_value(terms).unwrap()).await.unwrap();
        let mut class = Self { id, invite, host, players: Vec::new() };
        for number in 0..size {
            class.players.push(server.guest(&format!("P{number}")).await);
            class.join(&server.node, &class.players[number], None).await.unwrap();
        }
        class
    }

    /// Started, and with its first games paired or its first round open.
    pub async fn begin(server: &TestServer, terms: Value, size: usize) -> Self {
        let class = Self::gather(server, terms, size).await;
        server.node.rooms.start(&class.host, class.id).await.unwrap();
        class.wait(server, 4).await;
        class
    }

    pub async fn join(
        &self,
        node: &Node,
        player: &Player,
        name: Option<&str>,
    ) -> Result<RoomView, &'static str> {
        let join = JoinRoom {
            id: None,
            is_room: false,
            invite: self.invite.to_lowercase(),
            name: name.map(Name::clipped),
        };
        named(node.rooms.join(player, self.id, join).await)
    }

    /// With everyone asking each second.
    pub async fn wait(&self, server: &TestServer, seconds: usize) {
        for _ in 0..seconds {
            join_all(
                self.players.iter().map(|player| server.node.rooms.view(Some(player), self.id)),
            )
            .await;
            server.wait(1000).await;
        }
    }

    pub async fn view(&self, server: &TestServer, player: usize) -> RoomView {
        server.node.rooms.view(self.players.get(player), self.id).await.unwrap()
    }

    /// A player's game, with its players in the order of their seats.
    pub async fn game(&self, server: &TestServer, player: usize) -> Game {
        let id = self.view(server, player).await.game.unwrap();
        let seats = server.node.games.view(None, id).await.unwrap().players.into_iter();
        let number = |name: String| name[1..].parse().unwrap_or(player);
        Game {
            id,
            players: seats.map(|seat| self.players[number(seat.name.unwrap())].clone()).collect(),
        }
    }

    pub async fn follow(
        &self,
        node: &Node,
        player: Option<&Player>,
        detail: Detail,
    ) -> Subscription {
        let connection = node.games.subscribe(player, Scope::Background(None)).await.unwrap();
        node.rooms.follow(&connection, self.id, detail).await.unwrap()
    }
}

pub fn heard(subscription: &Subscription) -> Vec<RoomView> {
    let messages =
        drain(subscription).into_iter().filter(|text| text.starts_with(r#"{"type":"room""#));
    messages.map(|text| serde_json::from_str(&text).unwrap()).collect()
}
