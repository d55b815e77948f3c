//! The WebSocket, on which games, a room, the queue and the lobby arrive as they change.

use std::{pin::pin, time::Duration};

use axum::{
    body::Bytes,
    extract::{
        State,
        ws::{Message, WebSocket, WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use governor::{DefaultDirectRateLimiter, RateLimiter};
use protocol::{
    Act, ApiError, BadRequest, ClientMessage, GameKind, Greeting, PING, PONG, QueueStatus,
    RateLimit, Seek, ServerMessage, rooms::RoomId,
};
use records::GameId;
use rooms::Detail;
use serde_json::{Map, Value};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until, timeout},
};

use super::{
    Address, App, ErrorResponses, MAX_MESSAGE_BYTES,
    error::malformed,
    extract::read_json,
    limits::{Slot, quota},
};
use crate::{
    Error, Player, Scope, Subscription,
    connections::encode,
    error::catch_panic,
    matchmaking::{LobbyFeed, Ticket},
};

/// Keeps a proxy from dropping a quiet socket, and measures the lag.
const PING_INTERVAL: Duration = Duration::from_secs(10);
/// A place in a queue is kept by the answers to these, which a browser sends even from a hidden tab.
const QUEUE_PING_INTERVAL: Duration = Duration::from_secs(2);
const GREETING_TIMEOUT: Duration = Duration::from_secs(10);
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
const IDLE_TIMEOUT: Duration = Duration::from_secs(25);

/// A WebSocket. The client sends a `Greeting`, and then `ClientMessage`s; the server sends `ServerMessage`s.
///
/// The text `ping` is answered with `"pong"`.
#[utoipa::path(get, path = "/events",
    responses((status = SWITCHING_PROTOCOLS, description = "The socket, and each message on it.", body = ServerMessage), ErrorResponses))]
pub async fn events(
    State(app): State<App>,
    address: Address,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Error> {
    let (upgrade, slot) = (upgrade.map_err(malformed)?, app.limits.sockets.take(address)?);
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(move |mut socket| {
        app.tasks.clone().track_future(async move {
            metrics::gauge!("wardroom_sockets").increment(1);
            let last_word = match serve_socket(&app, address, &mut socket).await {
                Ok(()) => None,
                Err(error) => {
                    Some(Message::Text(encode(&ServerMessage::Error(error.report().into()))))
                }
            };
            for message in last_word.into_iter().chain([Message::Close(None)]) {
                _ = timeout(Duration::from_secs(1), socket.send(message)).await;
            }
            metrics::gauge!("wardroom_sockets").decrement(1);
            drop(slot);
        })
    }))
}

// What runs seldom is boxed, or each socket's task would have room for it all the time.
async fn serve_socket(app: &App, address: Address, socket: &mut WebSocket) -> Result<(), Error> {
    let Some(first) =
        app.stopping.run_until_cancelled(timeout(GREETING_TIMEOUT, socket.recv())).await
    else {
        return Ok(());
    };
    // Not a refusal of the token, which a client would then forget.
    let Ok(Some(Ok(Message::Text(text)))) = first else { return Err(ApiError::NoGreeting.into()) };
    let mut client = Box::pin(Client::connect(app, address, read_greeting(text.trim())?)).await?;
    drop(text);
    let ended = catch_panic(client.message_loop(socket)).await;
    Box::pin(client.disconnect()).await;
    ended
}

fn read_greeting(text: &str) -> Result<Greeting, Error> {
    if text.starts_with('{') {
        read_json(text.as_bytes())
    } else {
        Ok(Greeting { token: Some(text.trim_matches('"').into()), ..Greeting::default() })
    }
}

fn read_message(text: &str) -> Result<ClientMessage, Error> {
    let mut fields: Map<String, Value> = serde_json::from_str(text).map_err(malformed)?;
    fields.entry("type").or_insert("action".into());
    serde_json::from_value(fields.into()).map_err(malformed)
}

struct Client<'a> {
    app: &'a App,
    address: Address,
    player: Option<Player>,
    games: Subscription,
    room: Option<Subscription>,
    /// Held for as long as it only watches.
    spectator_slot: Option<Slot>,
    queue: Option<Ticket>,
    lobby: Option<LobbyFeed>,
    rate: Option<DefaultDirectRateLimiter>,
    heard: Instant,
    pinged: Option<Instant>,
    /// The last round trip. A turn loses half of one on its way out, and half on its way back.
    lag: Duration,
}

impl<'a> Client<'a> {
    async fn connect(app: &'a App, address: Address, greeting: Greeting) -> Result<Self, Error> {
        let (Greeting { token, watch, background, protocol }, node) = (greeting, &app.node);
        if protocol.is_some_and(|version| version != protocol::VERSION) {
            return Err(ApiError::Outdated.into());
        }
        let scope = if background { Scope::Background(watch) } else { Scope::Own.watching(watch) };
        let player = match &token {
            Some(token) => Some(node.accounts.identify_for_play(token).await?),
            None if scope == Scope::Own => return Err(ApiError::UnknownToken.into()),
            None => node.club.admit(None).await.map(|()| None)?,
        };
        let client = Self {
            spectator_slot: spectator_slot(app, address, player.as_ref(), watch).await?,
            games: node.games.subscribe(player.as_ref(), scope).await?,
            app,
            address,
            player,
            room: None,
            queue: None,
            lobby: None,
            rate: app
                .limits
                .is_on
                .then(|| RateLimiter::direct(quota(100, Duration::from_millis(50)))),
            heard: Instant::now(),
            pinged: None,
            lag: Duration::ZERO,
        };
        // Had it been revoked just now, there would have been no subscription to close.
        if let Some(token) = &token
            && let Err(error) = node.accounts.identify_for_play(token).await
        {
            client.disconnect().await;
            return Err(error);
        }
        Ok(client)
    }

    async fn disconnect(self) {
        if let Some(ticket) = self.queue {
            drop(ticket);
            self.app.node.matchmaking.wake();
        }
        self.room.iter().for_each(|room| self.app.node.rooms.unfollow(room));
        self.app.node.games.unsubscribe(self.games).await;
    }

    async fn message_loop(&mut self, socket: &mut WebSocket) -> Result<(), Error> {
        let (mut stopping, mut next_ping) =
            (pin!(self.app.stopping.cancelled()), pin!(sleep_until(self.heard)));
        loop {
            let outgoing = tokio::select! {
                biased;
                message = self.games.next() => message.map(Message::Text),
                incoming = socket.recv() => match incoming {
                    Some(Ok(message)) => {
                        let was_queued = self.queue.is_some();
                        self.receive(message).await?;
                        if self.queue.is_some() && !was_queued {
                            next_ping.as_mut().reset(Instant::now() + QUEUE_PING_INTERVAL);
                        }
                        continue;
                    }
                    Some(Err(_)) => {
                        return Err(ApiError::BadRequest(BadRequest::NotShortText { max_bytes: MAX_MESSAGE_BYTES }).into());
                    }
                    None => None,
                },
                Some(status) = changed(self.queue.as_mut().map(|ticket| &mut ticket.status)) => {
                    self.queue.take_if(|_| !matches!(status, QueueStatus::Waiting { .. }));
                    Some(Message::Text(encode(&ServerMessage::Queue(status))))
                }
                Some(state) = changed(self.lobby.as_mut().map(|feed| &mut feed.states)) => {
                    let (Some(feed), Some(state)) = (&mut self.lobby, state) else { continue };
                    let lobby = Box::pin(self.app.node.matchmaking.lobby_for(feed, &state)).await?;
                    Some(Message::Text(encode(&ServerMessage::Lobby(lobby))))
                }
                () = &mut next_ping => {
                    let now = Instant::now();
                    next_ping.as_mut().reset(now + if self.queue.is_some() { QUEUE_PING_INTERVAL } else { PING_INTERVAL });
                    self.pinged = Some(now);
                    (now < self.heard + IDLE_TIMEOUT).then(|| Message::Ping(Bytes::new()))
                }
                () = &mut stopping => None,
            };
            let Some(message) = outgoing else { return Ok(()) };
            let sent = timeout(SEND_TIMEOUT, socket.send(message)).await;
            let sent = sent.inspect_err(|_| {
                tracing::info!("a socket's client has stopped reading, and is dropped");
            });
            if !matches!(sent, Ok(Ok(()))) {
                return Ok(());
            }
        }
    }

    async fn receive(&mut self, message: Message) -> Result<(), Error> {
        if self.rate.as_ref().is_some_and(|rate| rate.check().is_err()) {
            return Err(ApiError::RateLimited(RateLimit::Messages).into());
        }
        self.heard = Instant::now();
        if let Some(ticket) = &self.queue {
            ticket.renew(self.app.node.cluster.now());
        }
        match message {
            Message::Pong(_) => {
                self.lag = self.pinged.take().map_or(self.lag, |sent| sent.elapsed());
            }
            Message::Text(text) if text == PING => self.games.outbox.push(None, PONG.into()),
            Message::Text(text) => match read_message(&text) {
                Ok(message) => Box::pin(self.apply(message)).await?,
                Err(error) => self.games.refuse(error, None, None),
            },
            Message::Binary(_) | Message::Ping(_) | Message::Close(_) => {}
        }
        Ok(())
    }

    /// Only an action is sent again by a client, so any other that the database fails ends the socket.
    async fn apply(&mut self, message: ClientMessage) -> Result<(), Error> {
        let (about, done) = match message {
            ClientMessage::Action { id, nth, action } => {
                self.app.node.games.act_on(&self.games, id, Act { nth, action }, self.lag).await;
                return Ok(());
            }
            ClientMessage::Watch { id } => (id, self.watch(id).await),
            ClientMessage::Room { id, whole } => (id, self.follow(id, whole).await),
            ClientMessage::Queue { game, rules } => {
                (None, self.seek(game.map(|game| Seek { game, rules })).await)
            }
            ClientMessage::Offer { game } => (None, self.offer(game)),
            ClientMessage::Lobby { subscribe } => (None, self.follow_lobby(subscribe).await),
            ClientMessage::Visibility { is_hidden } => {
                (None, self.app.node.games.set_hidden(&mut self.games, is_hidden))
            }
        };
        match done {
            Err(error @ Error::Unavailable(_)) => return Err(error),
            Err(error) => self.games.refuse(error, about, None),
            Ok(()) => {}
        }
        Ok(())
    }

    async fn watch(&mut self, game: Option<GameId>) -> Result<(), Error> {
        self.spectator_slot = None;
        self.spectator_slot =
            spectator_slot(self.app, self.address, self.player.as_ref(), game).await?;
        self.app.node.games.watch(&mut self.games, game).await
    }

    async fn follow(&mut self, room: Option<RoomId>, is_whole: bool) -> Result<(), Error> {
        let (rooms, detail) =
            (&self.app.node.rooms, if is_whole { Detail::Whole } else { Detail::Brief });
        self.room.take().iter().for_each(|followed| rooms.unfollow(followed));
        if let Some(id) = room {
            self.room = Some(rooms.follow(&self.games, id, detail).await?);
        }
        Ok(())
    }

    fn offer(&mut self, game: Option<GameKind>) -> Result<(), Error> {
        let bot = self.player.as_ref().ok_or(ApiError::UnknownToken)?;
        self.app.node.games.set_offer(&mut self.games, bot, game)?;
        self.app.node.matchmaking.wake();
        Ok(())
    }

    async fn follow_lobby(&mut self, is_wanted: bool) -> Result<(), Error> {
        let feed = self.app.node.matchmaking.follow_lobby(self.player.as_ref());
        self.lobby = if is_wanted { Some(feed.await?) } else { None };
        Ok(())
    }

    async fn seek(&mut self, wanted: Option<Seek>) -> Result<(), Error> {
        let (matchmaking, player) =
            (&self.app.node.matchmaking, self.player.as_ref().ok_or(ApiError::UnknownToken)?);
        let status = match wanted {
            Some(_) => matchmaking.seek(player, wanted).await?,
            None => matchmaking.leave(player).await?,
        };
        self.queue = matches!(status, QueueStatus::Waiting { .. })
            .then(|| matchmaking.hold_place(&player.id, status));
        self.games.outbox.send(&ServerMessage::Queue(status));
        Ok(())
    }
}

/// One who has no token, or watches a game in which they have no seat, counts as a spectator.
async fn spectator_slot(
    app: &App,
    address: Address,
    player: Option<&Player>,
    game: Option<GameId>,
) -> Result<Option<Slot>, Error> {
    let is_spectator = match (player, game) {
        (None, _) => true,
        (Some(player), Some(game)) => app.node.games.is_spectator(&player.id, game).await,
        (Some(_), None) => false,
    };
    Ok(is_spectator.then(|| app.limits.spectators.take(address)).transpose()?)
}

/// The next value, or none at once if there is no subscription.
async fn changed<T: Clone>(receiver: Option<&mut watch::Receiver<T>>) -> Option<T> {
    let receiver = receiver?;
    receiver.changed().await.ok()?;
    Some(receiver.borrow_and_update().clone())
}
