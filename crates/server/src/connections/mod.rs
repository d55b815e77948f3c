//! Who is connected, to this node or another, and where their messages go.

mod outbox;
mod registry;

use std::sync::{Arc, Mutex, MutexGuard};

use axum::extract::ws::Utf8Bytes;
use protocol::{ApiError, ConnectionLimit, GameKind};
use records::GameId;
use serde::{Deserialize, Serialize};

use crate::{Cluster, database::NodeEvent, lock, player::PlayerId};
pub(crate) use outbox::{Outbox, encode};
use registry::Registry;

const MAX_FOR_A_PLAYER: usize = 20;

/// Which games a connection hears of, and which its player is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    /// All of its player's.
    Own,
    /// This one.
    One(GameId),
    /// It hears of all its player's, but they are at only this one, which it hears of too.
    Background(Option<GameId>),
}

impl Scope {
    pub(crate) const fn watched(self) -> Option<GameId> {
        match self {
            Self::Own => None,
            Self::One(game) => Some(game),
            Self::Background(game) => game,
        }
    }

    pub(crate) const fn watching(self, game: Option<GameId>) -> Self {
        match (self, game) {
            (Self::Background(_), game) => Self::Background(game),
            (Self::Own | Self::One(_), Some(game)) => Self::One(game),
            (Self::Own | Self::One(_), None) => Self::Own,
        }
    }

    /// Whether its player is at this game, or with none at all of theirs.
    fn attends(self, game: Option<GameId>) -> bool {
        self == Self::Own || game.is_some() && self.watched() == game
    }

    /// Whether it hears of this game, if its player has a seat there.
    pub(crate) fn includes(self, game: GameId) -> bool {
        !matches!(self, Self::One(only) if only != game)
    }
}

/// A player at one game, or at all of theirs.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Attendance {
    pub player: PlayerId,
    pub game: Option<GameId>,
}

/// What the other nodes are told of a player's connection.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    player: PlayerId,
    scope: Scope,
    is_hidden: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    offer: Option<GameKind>,
}

impl Presence {
    pub fn attendance(&self) -> Option<Attendance> {
        let attendance = || Attendance { player: self.player.clone(), game: self.scope.watched() };
        (self.scope != Scope::Background(None)).then(attendance)
    }
}

/// What one connection hears, and the messages that wait for it.
#[derive(Clone)]
pub struct Subscription {
    pub(crate) player: Option<PlayerId>,
    pub(crate) scope: Scope,
    /// Whether its page is out of sight.
    pub(crate) is_hidden: bool,
    /// The game at which its player, a bot, takes challenges.
    pub(crate) offer: Option<GameKind>,
    pub(crate) outbox: Arc<Outbox>,
}

impl Subscription {
    /// The next message, or none if the client must connect again.
    pub async fn next(&self) -> Option<Utf8Bytes> {
        self.outbox.next().await
    }

    /// The next message, if one is waiting.
    pub fn try_next(&self) -> Option<Utf8Bytes> {
        self.outbox.try_next()
    }

    pub(crate) fn attendance(&self) -> Option<Attendance> {
        self.presence()?.attendance()
    }

    fn presence(&self) -> Option<Presence> {
        Some(Presence {
            player: self.player.clone()?,
            scope: self.scope,
            is_hidden: self.is_hidden,
            offer: self.offer,
        })
    }
}

/// Keeps the registry, and tells the other nodes of each change. It does so under the lock, to keep their order.
pub(crate) struct Connections {
    cluster: Arc<Cluster>,
    registry: Mutex<Registry>,
}

impl Connections {
    pub fn new(cluster: Arc<Cluster>) -> Self {
        Self { cluster, registry: Mutex::default() }
    }

    pub fn registry(&self) -> MutexGuard<'_, Registry> {
        lock(&self.registry)
    }

    /// Tells whether its player has thereby arrived.
    pub fn add(&self, subscription: &Subscription) -> Result<bool, ApiError> {
        let mut registry = self.registry();
        let others = subscription.player.iter().flat_map(|player| registry.of_player(player));
        if others.filter(|other| !Arc::ptr_eq(&other.outbox, &subscription.outbox)).count()
            >= MAX_FOR_A_PLAYER
        {
            return Err(ApiError::TooManyConnections(ConnectionLimit::Player));
        }
        let has_arrived =
            subscription.attendance().is_some_and(|attendance| !registry.is_at(&attendance));
        registry.add(subscription);
        if let Some(presence) = subscription.presence() {
            self.cluster.broadcast(NodeEvent::Arrived(presence));
        }
        Ok(has_arrived)
    }

    /// Tells whether its player has thereby left.
    pub fn remove(&self, subscription: &Subscription) -> bool {
        let mut registry = self.registry();
        registry.remove(subscription);
        if let Some(presence) = subscription.presence() {
            self.note_visit(&mut registry, presence);
        }
        subscription.attendance().is_some_and(|attendance| !registry.is_at(&attendance))
    }

    /// Changes a subscription, and its player is at the same games throughout.
    pub fn replace(
        &self,
        subscription: &mut Subscription,
        change: impl FnOnce(&mut Subscription),
    ) -> Result<(), ApiError> {
        let mut next = subscription.clone();
        change(&mut next);
        if next.presence() != subscription.presence() {
            self.add(&next)?;
            self.remove(&std::mem::replace(subscription, next));
        }
        Ok(())
    }

    /// A client with no socket has shown that its player is at a game.
    pub fn visit(&self, player: &PlayerId, game: GameId) {
        let presence = Presence {
            player: player.clone(),
            scope: Scope::One(game),
            is_hidden: false,
            offer: None,
        };
        self.note_visit(&mut self.registry(), presence);
    }

    fn note_visit(&self, registry: &mut Registry, presence: Presence) {
        registry.see(&presence, self.cluster.game_time());
        if !registry.is_here(&presence) {
            self.cluster.broadcast(NodeEvent::Left(presence));
        }
    }

    /// Tells the other nodes of everyone who is at this one.
    pub fn publish_presence(&self) {
        let registry = self.registry();
        let present = registry.all().filter_map(Subscription::presence).collect();
        self.cluster.broadcast(NodeEvent::Present(present));
    }

    /// Has a player's connections to this node show their tokens again.
    pub fn close_player(&self, player: &PlayerId) {
        self.registry().of_player(player).for_each(|subscription| subscription.outbox.close());
    }

    pub fn close_all(&self) {
        self.registry().all().for_each(|subscription| subscription.outbox.close());
    }
}
