//! How soon a move is answered while pushes wait, and while they are sent.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use axum::{Router, http::StatusCode};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use p256::{SecretKey, elliptic_curve::sec1::ToEncodedPoint};
use serde_json::json;
use tokio::{net::TcpListener, sync::watch};

use crate::client::Client;

/// The first of the 2,000 players whose moves are timed, and of the 1,000 whose pushes wait.
const MOVERS: u32 = 50_000;
const ABSENT: u32 = 60_000;
const PAUSE: Duration = Duration::from_millis(2);

/// A stand-in for a push service, which can stop answering.
pub struct Service {
    pub origin: String,
    is_answering: watch::Sender<bool>,
    answered: Arc<AtomicU32>,
}

impl Service {
    pub async fn start() -> anyhow::Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let origin = format!("http://{}", listener.local_addr()?);
        let ((is_answering, mut state), answered) =
            (watch::channel(true), Arc::<AtomicU32>::default());
        let count = Arc::clone(&answered);
        let take = move || async move {
            _ = state.wait_for(|&is_answering| is_answering).await;
            count.fetch_add(1, Ordering::Relaxed);
            StatusCode::CREATED
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(take)).into_future());
        Ok(Self { origin, is_answering, answered })
    }

    fn subscribe(&self, client: &Client, player: u32, browser: u32) -> anyhow::Result<()> {
        let key = SecretKey::from_slice(&[9; 32])?.public_key().to_encoded_point(false);
        let keys = json!({"p256dh": BASE64.encode(key), "auth": BASE64.encode([7; 16])});
        let endpoint = format!("{}/{player}/{browser}", self.origin);
        let subscription = json!({"endpoint": endpoint, "keys": keys});
        client.call(player, "/push/subscriptions", Some(&subscription)).map(drop)
    }
}

/// Each timed move is in a game of days, and is pushed to the other player.
pub fn measure(client: &Client, service: &Service) -> anyhow::Result<()> {
    let start = |nth: u32| client.game_of_days([MOVERS + 2 * nth, MOVERS + 2 * nth + 1]);
    let games = (0..1000).map(start).collect::<anyhow::Result<Vec<_>>>()?;
    (MOVERS..MOVERS + 2000).try_for_each(|player| service.subscribe(client, player, 0))?;
    let time = |what, ply: u32, action| {
        let (body, before) =
            (json!({"nth": ply / 2, "action": action}), service.answered.load(Ordering::Relaxed));
        client.time(what, PAUSE, |nth| {
            let path = format!("{}/actions", games[nth as usize]);
            client.call(MOVERS + 2 * nth + ply % 2, &path, Some(&body))
        })?;
        println!(
            "  Meanwhile {} pushes were taken.",
            service.answered.load(Ordering::Relaxed) - before
        );
        anyhow::Ok(())
    };
    time("a move, with no backlog", 0, "e4")?;

    service.is_answering.send_replace(false);
    for player in ABSENT..ABSENT + 1000 {
        (0..10).try_for_each(|browser| service.subscribe(client, player, browser))?;
        client.game_of_days([player, player + 1000])?;
    }
    time("a move, with 10,000 pushes for a service that is silent", 1, "e5")?;
    service.is_answering.send_replace(true);
    time("a move, while those are sent", 2, "Nf3")
}
