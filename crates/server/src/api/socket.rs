//! The WebSocket, on which views arrive as games change.

use std::time::Duration;

use axum::{
    body::Bytes,
    extract::{
        State,
        ws::{Message, WebSocket, WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    http::StatusCode,
    response::Response,
};
use governor::{DefaultDirectRateLimiter, RateLimiter};
use protocol::{Greeting, PING, PONG, SocketAct};
use tokio::time::{Instant, interval, timeout};

use super::{Address, App, LARGEST_MESSAGE, Refusals, extract::read_json, limits::quota};
use crate::{Connection, Error, Player, hall::json};

/// Keeps a proxy from dropping a quiet socket, and measures the lag.
const HEARTBEAT: Duration = Duration::from_secs(10);
/// For a greeting, and for a message to be taken.
const PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(25);

/// A WebSocket for the caller's games. Its first message is the token.
///
/// The server then sends the view of each open game, and again whenever one changes.
#[utoipa::path(get, path = "/events", responses((status = SWITCHING_PROTOCOLS, description = "The socket."), Refusals))]
pub async fn events(
    State(app): State<App>,
    address: Address,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Error> {
    let upgrade = upgrade.map_err(|cause| Error::bad_request(&cause))?;
    let place = app.limits.sockets.take(address)?;
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);
    Ok(upgrade.on_upgrade(move |mut socket| {
        app.tasks.clone().track_future(async move {
            metrics::gauge!("wardroom_sockets").increment(1);
            if let Err(error) = attend(&app, address, &mut socket).await {
                send(&mut socket, Message::Text(json(&error.problem(None)))).await;
            }
            send(&mut socket, Message::Close(None)).await;
            metrics::gauge!("wardroom_sockets").decrement(1);
            drop(place);
        })
    }))
}

async fn attend(app: &App, address: Address, socket: &mut WebSocket) -> Result<(), Error> {
    let first = app.stopping.run_until_cancelled(timeout(PATIENCE, socket.recv())).await;
    let Some(Ok(Some(Ok(Message::Text(text))))) = first else {
        // Not a refusal of the token, which a client would then forget.
        let message = "A socket’s first message is its token, within ten seconds.";
        let late = Error::new(StatusCode::REQUEST_TIMEOUT, "no_greeting", message);
        return app.stopping.is_cancelled().then_some(()).ok_or(late);
    };
    let Greeting { token, watch, protocol } = greeting(text.trim())?;
    if protocol.is_some_and(|version| version != protocol::VERSION) {
        return Err(Error::new(
            StatusCode::UPGRADE_REQUIRED,
            "outdated",
            "Wardroom has been updated. Reload to play on.",
        ));
    }
    let player = match &token {
        Some(token) => Some(app.hall.identify(token).await?),
        None if watch.is_some() => None,
        None => return Err(Error::unknown_token()),
    };
    let _place = match watch {
        Some(id) if app.hall.is_spectator(player.as_ref(), id).await? => {
            Some(app.limits.spectators.take(address)?)
        }
        _ => None,
    };
    let connection = app.hall.connect(player.as_ref(), watch).await?;
    let rate = app.limits.is_on.then(|| RateLimiter::direct(quota(100, Duration::from_millis(50))));
    let now = Instant::now();
    let mut client =
        Client { app, player, connection, rate, heard: now, pinged: None, lag: Duration::ZERO };
    let talk = async {
        // Had it been revoked just now, there would have been no connection to dismiss.
        if let Some(token) = &token {
            app.hall.identify(token).await?;
        }
        client.converse(socket).await
    };
    let ended = talk.await;
    app.hall.disconnect(client.connection).await;
    ended
}

fn greeting(text: &str) -> Result<Greeting, Error> {
    if text.starts_with('{') {
        read_json(text.as_bytes())
    } else {
        Ok(Greeting { token: Some(text.trim_matches('"').into()), ..Greeting::default() })
    }
}

/// Tells whether it went.
async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(PATIENCE, socket.send(message)).await, Ok(Ok(())))
}

struct Client<'a> {
    app: &'a App,
    player: Option<Player>,
    connection: Connection,
    rate: Option<DefaultDirectRateLimiter>,
    heard: Instant,
    pinged: Option<Instant>,
    /// The last round trip. A turn loses half of one on its way out, and half on its way back.
    lag: Duration,
}

impl Client<'_> {
    async fn converse(&mut self, socket: &mut WebSocket) -> Result<(), Error> {
        let (mut heartbeat, stopping) = (interval(HEARTBEAT), self.app.stopping.cancelled());
        tokio::pin!(stopping);
        loop {
            let outgoing = tokio::select! {
                biased;
                message = self.connection.next() => message.map(Message::Text),
                () = &mut stopping => None,
                incoming = socket.recv() => match incoming {
                    Some(Ok(message)) => {
                        self.hear(message).await?;
                        continue;
                    }
                    Some(Err(_)) => return Err(Error::bad_request(&format!("a message is text of at most {LARGEST_MESSAGE} bytes"))),
                    None => None,
                },
                now = heartbeat.tick() => {
                    self.pinged = Some(Instant::now());
                    (now < self.heard + LONGEST_SILENCE).then(|| Message::Ping(Bytes::new()))
                }
            };
            let Some(message) = outgoing else { return Ok(()) };
            if !send(socket, message).await {
                return Ok(());
            }
        }
    }

    async fn hear(&mut self, message: Message) -> Result<(), Error> {
        if self.rate.as_ref().is_some_and(|rate| rate.check().is_err()) {
            return Err(Error::too_many(
                "rate_limited",
                "Too many messages have come on this connection.",
            ));
        }
        self.heard = Instant::now();
        let refuse = |error: Error| self.connection.outbox.send(json(&error.problem(None)));
        match message {
            Message::Pong(_) => {
                self.lag = self.pinged.take().map_or(self.lag, |sent| sent.elapsed());
            }
            Message::Text(text) if text == PING => self.connection.outbox.send(PONG.into()),
            Message::Text(text) => match (read_json::<SocketAct>(text.as_bytes()), &self.player) {
                (Ok(act), Some(player)) => {
                    self.app.hall.act_on(&self.connection, player, act, self.lag).await;
                }
                (Ok(_), None) => refuse(Error::unknown_token()),
                (Err(error), _) => refuse(error),
            },
            _ => {}
        }
        Ok(())
    }
}
