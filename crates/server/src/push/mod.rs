//! Web Push. A message is put in the outbox by the transaction that causes it, and sent afterwards.

mod delivery;
mod message;
mod request;
mod services;

use std::sync::Arc;

use futures_util::{FutureExt, future::BoxFuture};
use protocol::{ApiError, GameKind, PushError, PushKey, PushKeys, PushSubscription};
use records::{GameId, Timestamp};
use serde::{Deserialize, Serialize};
use url::Url;

use crate::{
    Cluster, Database, Error, Games, Player,
    connections::Connections,
    database::{Subscriber, Transaction},
    online_game::{GameEvent, Notice, OnlineGame},
    secrets,
    text::Language,
};
pub(crate) use delivery::RETRY_WINDOW;
use request::{Recipient, Vapid};
use services::Services;

/// What the operator has said of push.
#[derive(Clone, Default)]
pub struct PushOptions {
    /// Where a push service can find out who sends. Apple's takes no message without it.
    pub contact: Option<Url>,
    /// The origins of push services to allow, beside the browsers' own.
    pub origins: Vec<Url>,
}

/// What a message is about. It holds no name, so the outbox has nothing of a player who is deleted.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Game(GameId, Notice),
    /// Someone is looking for this game.
    Seeker(GameKind),
}

impl Subject {
    /// A message replaces any with the same topic: in the outbox, at the push service and on the screen.
    pub fn topic(self) -> String {
        match self {
            Self::Game(id, _) => id.into(),
            Self::Seeker(_) => "lobby".into(),
        }
    }
}

/// Keeps browsers' subscriptions, and sends what waits for them.
pub struct Push {
    database: Arc<Database>,
    cluster: Arc<Cluster>,
    connections: Arc<Connections>,
    games: Arc<Games>,
    services: Services,
    vapid: Arc<Vapid>,
    client: delivery::Client,
}

impl Push {
    pub(crate) async fn open(
        database: Arc<Database>,
        cluster: Arc<Cluster>,
        connections: Arc<Connections>,
        games: Arc<Games>,
        PushOptions { contact, origins }: PushOptions,
    ) -> Result<Self, Error> {
        let key = database.write(|tx| async move { tx.push_key(&Vapid::new_key()).await }).await?;
        let (vapid, services) = (Vapid::new(&key, contact)?.into(), Services::with(&origins));
        Ok(Self {
            database,
            cluster,
            connections,
            games,
            services,
            vapid,
            client: delivery::client(),
        })
    }

    /// What a browser subscribes with.
    pub fn key(&self) -> PushKey {
        PushKey { key: self.vapid.public_key() }
    }

    /// Has a player's messages sent to a browser, for as long as this token of theirs stands.
    pub async fn subscribe(
        &self,
        player: &Player,
        token: &str,
        subscription: PushSubscription,
    ) -> Result<(), Error> {
        let PushSubscription { endpoint, keys: PushKeys { p256dh, auth }, language, .. } =
            subscription;
        let service =
            self.services.of(&endpoint).ok_or(ApiError::Push(PushError::Endpoint))?.into();
        let language = Language::nearest(&language.unwrap_or_default()).tag().into();
        let subscriber =
            Subscriber { endpoint, player: player.id.clone(), service, p256dh, auth, language };
        Recipient::of(&subscriber).map_err(ApiError::Push)?;
        let (hash, now) = (secrets::hash(token), self.cluster.now());
        let add = move |tx: Transaction| async move {
            let is_added = tx.add_push_subscription(&subscriber, &hash, now).await?;
            if is_added { Ok(()) } else { Err(ApiError::UnknownToken.into()) }
        };
        self.database.write(add).await
    }

    /// Ends one of a player's subscriptions, if they have it.
    pub async fn unsubscribe(&self, player: &Player, endpoint: String) -> Result<(), Error> {
        let player = player.id.clone();
        let delete = move |tx: Transaction| async move {
            tx.delete_push_subscription(&player, &endpoint).await
        };
        self.database.write(delete).await
    }
}

/// Puts each notice in the outbox.
pub fn on_game_event<'a>(
    tx: &'a Transaction,
    game: &'a mut OnlineGame,
    event: &'a GameEvent,
    now: Timestamp,
) -> BoxFuture<'a, Result<(), Error>> {
    let consume = async move {
        let GameEvent::Notice(player, notice) = event else { return Ok(()) };
        tx.queue_push(player, Subject::Game(game.id, *notice), now).await
    };
    consume.boxed()
}
