//! Web Push: the server's key, the subscriptions, and the outbox of messages that wait for them.

use records::Timestamp;
use sqlx::FromRow;

use super::{
    NewToken, Reader, Transaction,
    sql::{Json, sql},
};
use crate::{Error, player::PlayerId, push::Subject, secrets};

/// A player's oldest subscription gives way to one more than these.
const MAX_SUBSCRIPTIONS: u32 = 10;

/// A browser that can be pushed to.
#[derive(Clone, FromRow)]
pub struct Subscriber {
    pub endpoint: String,
    #[sqlx(try_from = "String")]
    pub player: PlayerId,
    pub service: String,
    pub p256dh: String,
    pub auth: String,
    pub language: String,
}

/// A message in the outbox.
#[derive(FromRow)]
pub struct Pending {
    #[sqlx(flatten)]
    pub subscriber: Subscriber,
    id: String,
    #[sqlx(try_from = "String")]
    subject: Json<Subject>,
    /// How often it has been tried before.
    #[sqlx(try_from = "i64")]
    pub attempts: u32,
}

impl Pending {
    pub const fn subject(&self) -> Subject {
        self.subject.0
    }
}

impl Reader {
    pub(crate) async fn subscribers(&self, player: &PlayerId) -> Result<Vec<Subscriber>, Error> {
        self.rows(sql!("SELECT * FROM push_subscriptions WHERE player = $1", player)).await
    }

    /// The messages for one push service that have waited longest.
    pub(crate) async fn due_pushes(
        &self,
        service: &str,
        now: Timestamp,
        limit: u32,
    ) -> Result<Vec<Pending>, Error> {
        let due = "SELECT push_subscriptions.*, id, subject, attempts FROM push_outbox JOIN push_subscriptions USING (endpoint)
                   WHERE push_outbox.service = $1 AND due <= $2 ORDER BY due LIMIT $3";
        self.rows(sql!(due, service, now, limit)).await
    }
}

impl Transaction {
    /// The server's secret key, which becomes `new` if it has none.
    pub(crate) async fn push_key(&self, new: &str) -> Result<String, Error> {
        self.run(sql!("INSERT INTO push_key VALUES (1, $1) ON CONFLICT DO NOTHING", new)).await?;
        let stored = self.texts(sql!("SELECT secret FROM push_key")).await?;
        Ok(stored.into_iter().next().unwrap_or_default())
    }

    /// A browser has one subscription, which belongs to whoever gave it last. Tells whether the token stands.
    pub(crate) async fn add_push_subscription(
        &self,
        Subscriber { endpoint, player, service, p256dh, auth, language }: &Subscriber,
        token_hash: &str,
        now: Timestamp,
    ) -> Result<bool, Error> {
        let others = "DELETE FROM push_outbox WHERE endpoint =
                      (SELECT endpoint FROM push_subscriptions WHERE endpoint = $1 AND player <> $2)";
        self.run(sql!(others, endpoint, player)).await?;
        let add = "INSERT INTO push_subscriptions SELECT $1, $2, $3, $4, $5, $6, $7, $8 FROM tokens WHERE hash = $3
                   ON CONFLICT (endpoint) DO UPDATE
                   SET player = $2, token = $3, service = $4, p256dh = $5, auth = $6, language = $7, renewed = $8";
        let add = sql!(add, endpoint, player, token_hash, service, p256dh, auth, language, now);
        let is_added = self.run(add).await?;
        let oldest = "SELECT endpoint FROM push_subscriptions WHERE player = $1
                      ORDER BY endpoint = $2 DESC, renewed DESC LIMIT 1 OFFSET $3";
        let oldest = self.texts(sql!(oldest, player, endpoint, MAX_SUBSCRIPTIONS)).await?;
        self.delete_endpoints(oldest).await.map(|()| is_added)
    }

    pub(crate) async fn delete_push_subscription(
        &self,
        player: &PlayerId,
        endpoint: &str,
    ) -> Result<(), Error> {
        let own = "SELECT endpoint FROM push_subscriptions WHERE endpoint = $1 AND player = $2";
        self.delete_endpoints(self.texts(sql!(own, endpoint, player)).await?).await
    }

    /// Keeps a browser subscribed when it is given another token.
    pub(crate) async fn carry_push_subscriptions(
        &self,
        token_hash: Option<&str>,
        next: &NewToken,
    ) -> Result<(), Error> {
        let carry = "UPDATE push_subscriptions SET player = $2, token = $3
                     WHERE token = $1 AND player = (SELECT player FROM tokens WHERE hash = $1)";
        self.run(sql!(carry, token_hash.unwrap_or(""), &next.player, &next.hash)).await.map(drop)
    }

    /// Ends those that were made with one token, or with any that the player now has.
    pub(super) async fn end_push_subscriptions(
        &self,
        player: &PlayerId,
        token_hash: Option<&str>,
    ) -> Result<(), Error> {
        let own = "SELECT endpoint FROM push_subscriptions JOIN tokens ON hash = token
                   WHERE push_subscriptions.player = $1 AND $2 IN ('', token)";
        self.delete_endpoints(self.texts(sql!(own, player, token_hash.unwrap_or(""))).await?).await
    }

    async fn delete_endpoints(&self, endpoints: Vec<String>) -> Result<(), Error> {
        for endpoint in &endpoints {
            self.run(sql!("DELETE FROM push_outbox WHERE endpoint = $1", endpoint)).await?;
            self.run(sql!("DELETE FROM push_subscriptions WHERE endpoint = $1", endpoint)).await?;
        }
        Ok(())
    }

    /// Queues a message for each of a player's browsers, in place of any that waits on the same topic.
    pub(crate) async fn queue_push(
        &self,
        player: &PlayerId,
        subject: Subject,
        now: Timestamp,
    ) -> Result<(), Error> {
        let queue = "INSERT INTO push_outbox SELECT endpoint, $2, $3, service, $4, $5, $5, 0 FROM push_subscriptions
                     WHERE player = $1 ON CONFLICT (endpoint, topic)
                     DO UPDATE SET id = $3, subject = $4, created = $5, due = $5, attempts = 0";
        let queue =
            sql!(queue, player, subject.topic(), secrets::random::<9>(), Json(subject), now);
        self.run(queue).await.map(drop)
    }

    /// Counts an attempt, and keeps the other nodes off the message meanwhile. Tells whether this node came first.
    pub(crate) async fn claim_push(&self, push: &Pending, until: Timestamp) -> Result<bool, Error> {
        let claim = "UPDATE push_outbox SET due = $3, attempts = $4 + 1
                     WHERE endpoint = $1 AND id = $2 AND attempts = $4";
        self.run(sql!(claim, &push.subscriber.endpoint, &push.id, until, push.attempts)).await
    }

    pub(crate) async fn postpone_push(&self, push: &Pending, due: Timestamp) -> Result<(), Error> {
        let postpone = "UPDATE push_outbox SET due = $3 WHERE endpoint = $1 AND id = $2";
        self.run(sql!(postpone, &push.subscriber.endpoint, &push.id, due)).await.map(drop)
    }

    pub(crate) async fn delete_push(&self, push: &Pending) -> Result<(), Error> {
        let delete = "DELETE FROM push_outbox WHERE endpoint = $1 AND id = $2";
        self.run(sql!(delete, &push.subscriber.endpoint, &push.id)).await.map(drop)
    }

    /// Gives up on the messages from before this time, and ends the subscriptions whose tokens have expired.
    pub(crate) async fn delete_old_pushes(&self, before: Timestamp) -> Result<(), Error> {
        self.run(sql!("DELETE FROM push_outbox WHERE created < $1", before)).await?;
        let expired = "SELECT endpoint FROM push_subscriptions WHERE NOT EXISTS (SELECT 1 FROM tokens WHERE hash = token)";
        self.delete_endpoints(self.texts(sql!(expired)).await?).await
    }
}
