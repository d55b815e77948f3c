//! Emptying the outbox. Each push service has a task of its own, so one that is slow holds up no other.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use axum::{
    body::Body,
    http::{Request, StatusCode, header},
};
use futures_util::future::join_all;
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{self, connect::HttpConnector},
    rt::{TokioExecutor, TokioTimer},
};

use super::{Push, Subject, message::Unsent, request::Recipient};
use crate::{
    Error,
    database::{Pending, Transaction},
    thinking::think,
    time::{DAY, HOUR, SECOND, millis},
};

/// A message that has not been taken in this time is given up.
pub const RETRY_WINDOW: u64 = DAY;
/// So many are on their way to one service at once.
const BATCH_SIZE: u32 = 32;
/// After a full batch. It leaves the processor and the database to moves while a backlog is sent.
const BATCH_PAUSE: Duration = Duration::from_millis(50);
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// If a node dies while it sends, another may try after this long.
const CLAIM_TIMEOUT: Duration = Duration::from_secs(15);
/// The wait after a failure doubles from the first of these to the second.
const RETRY_DELAYS: [u64; 2] = [2 * SECOND, HOUR];

/// It follows no redirect. It is made when first needed, since it reads the system's certificates.
pub type Client = LazyLock<legacy::Client<HttpsConnector<HttpConnector>, Body>>;

pub fn client() -> Client {
    LazyLock::new(|| {
        let tls = crate::https::client_config();
        let connector =
            HttpsConnectorBuilder::new().with_tls_config(tls).https_or_http().enable_http1();
        legacy::Client::builder(TokioExecutor::new())
            .pool_timer(TokioTimer::new())
            .build(connector.build())
    })
}

enum Outcome {
    Unsent(Unsent),
    /// It was taken, or would never be.
    Done,
    /// The subscription has ended.
    Gone,
    /// With how long the service has asked the server to wait, if it has.
    Failed(Option<u64>),
}

impl Push {
    /// The names of the push services.
    pub fn services(&self) -> impl Iterator<Item = &str> {
        self.services.names()
    }

    /// Sends all that is due at one service.
    pub async fn deliver(&self, service: &str) -> Result<(), Error> {
        loop {
            let due = self.database.due_pushes(service, self.cluster.now(), BATCH_SIZE).await?;
            if due.is_empty() {
                return Ok(());
            }
            let is_full = due.len() == BATCH_SIZE as usize;
            let pushes = self.claim(due).await?;
            let requests = self.requests(&pushes).await?;
            let outcomes =
                join_all(requests.into_iter().map(|request| self.send(service, request))).await;
            self.record(pushes, outcomes).await?;
            if is_full {
                tokio::time::sleep(BATCH_PAUSE).await;
            }
        }
    }

    async fn claim(&self, due: Vec<Pending>) -> Result<Vec<Pending>, Error> {
        let until = self.cluster.now() + millis(CLAIM_TIMEOUT);
        let claim = move |tx: Transaction| async move {
            let mut claimed = Vec::new();
            for push in due {
                if tx.claim_push(&push, until).await? {
                    claimed.push(push);
                }
            }
            Ok(claimed)
        };
        self.database.write(claim).await
    }

    async fn requests(
        &self,
        pushes: &[Pending],
    ) -> Result<Vec<Result<Request<Body>, Unsent>>, Error> {
        let (messages, vapid, now) =
            (self.messages(pushes).await?, Arc::clone(&self.vapid), self.cluster.now());
        // A backup may come from a server that allowed other services.
        let allowed = |push: &Pending| {
            self.services.of(&push.subscriber.endpoint).map(|_| push.subscriber.clone())
        };
        let subscribers: Vec<_> = pushes.iter().map(allowed).collect();
        let request = move |(subscriber, message): (Option<_>, Result<_, _>)| {
            let recipient =
                subscriber.and_then(|own| Recipient::of(&own).ok()).ok_or(Unsent::Dropped)?;
            recipient.request(&message?, &vapid, now).map_err(|cause| {
                tracing::error!(%cause, "a push cannot be made");
                Unsent::Dropped
            })
        };
        think(move || subscribers.into_iter().zip(messages).map(request).collect()).await
    }

    /// The log has neither the endpoint, which is a secret, nor the reply.
    async fn send(&self, service: &str, request: Result<Request<Body>, Unsent>) -> Outcome {
        let request = match request {
            Ok(request) => request,
            Err(unsent) => return Outcome::Unsent(unsent),
        };
        let response = match tokio::time::timeout(SEND_TIMEOUT, self.client.request(request)).await
        {
            Ok(Ok(response)) => response,
            Ok(Err(cause)) => {
                tracing::warn!(
                    service,
                    "a push service cannot be reached: {:#}",
                    anyhow::Error::new(cause)
                );
                return Outcome::Failed(None);
            }
            Err(_) => {
                tracing::warn!(service, "a push service gave no answer in {SEND_TIMEOUT:?}");
                return Outcome::Failed(None);
            }
        };
        let status = response.status();
        metrics::counter!("wardroom_pushes_total", "status" => status.as_str().to_owned())
            .increment(1);
        match status {
            _ if status.is_success() => Outcome::Done,
            StatusCode::NOT_FOUND | StatusCode::GONE => Outcome::Gone,
            _ if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
                let wait = response.headers().get(header::RETRY_AFTER);
                let seconds = wait.and_then(|wait| wait.to_str().ok()?.parse::<u32>().ok());
                Outcome::Failed(seconds.map(|seconds| u64::from(seconds) * SECOND))
            }
            _ => {
                tracing::warn!(service, %status, "a push service refused a message. It may need --public-url");
                Outcome::Done
            }
        }
    }

    async fn record(&self, pushes: Vec<Pending>, outcomes: Vec<Outcome>) -> Result<(), Error> {
        let now = self.cluster.now();
        let record = move |tx: Transaction| async move {
            for (push, outcome) in pushes.iter().zip(outcomes) {
                let (subscriber, [first, longest]) = (&push.subscriber, RETRY_DELAYS);
                let delay = longest.min(first << push.attempts.min(20));
                // A seeker who left at once has not used up the player's alert.
                if matches!(push.subject(), Subject::Seeker(_))
                    && !matches!(outcome, Outcome::Unsent(_))
                {
                    tx.mark_alerted(&subscriber.player, now).await?;
                }
                match outcome {
                    Outcome::Unsent(Unsent::Postponed) => tx.postpone_push(push, now + delay).await,
                    Outcome::Done | Outcome::Unsent(Unsent::Dropped) => tx.delete_push(push).await,
                    Outcome::Gone => {
                        tx.delete_push_subscription(&subscriber.player, &subscriber.endpoint).await
                    }
                    Outcome::Failed(asked) => {
                        tx.postpone_push(push, now + delay.max(asked.unwrap_or(0))).await
                    }
                }?;
            }
            Ok(())
        };
        self.database.write(record).await
    }
}
