//! Listening to the server's socket, and reconnecting whenever it is lost.

use std::{
    convert::Infallible,
    io::{self, ErrorKind},
    net::TcpStream,
    time::{Duration, Instant},
};

use anyhow::bail;
use protocol::{
    ClientMessage, GameKind, GameView, Greeting, PING, PONG, ServerMessage,
    rooms::{RoomId, RoomView},
};
use records::GameId;
use serde::Serialize;
use tungstenite::{HandshakeError, Message, WebSocket, stream::MaybeTlsStream};

use super::{Api, RequestError, ServerUrl, api::TIMEOUT, retry::Backoff};
use crate::online::{Leaving, note};

/// How often a read is interrupted, to see whether anything is to be sent.
const TICK: Duration = Duration::from_millis(100);
const PING_INTERVAL: Duration = Duration::from_secs(3);
const SILENCE_TIMEOUT: Duration = Duration::from_secs(10);

/// What a socket is for.
#[derive(Clone, Copy)]
pub enum Topic {
    /// All the bot's games, and its place in the lobby.
    Lobby(GameKind),
    /// All the bot's games, and this room.
    Room(RoomId),
    Game(GameId),
}

pub enum Heard {
    /// The server has taken the subscription. What happened before it may have been missed.
    Connected,
    Game(Box<GameView>),
    Room(Box<RoomView>),
}

pub struct Listener<F> {
    pub api: Api,
    pub topic: Topic,
    pub leaving: Leaving,
    pub deliver: F,
}

impl<F: Fn(Heard)> Listener<F> {
    /// Listens until the server refuses for good, and returns that refusal.
    pub fn run(&self) -> RequestError {
        let (mut backoff, mut is_lost) = (Backoff::default(), false);
        loop {
            let Err(error) = self.listen(|| {
                if is_lost {
                    note("Reconnected.");
                }
                (backoff, is_lost) = (Backoff::default(), false);
            });
            if !error.is_transient() {
                return error;
            } else if !is_lost {
                note(format_args!("{error} Reconnecting."));
            }
            is_lost = true;
            backoff.sleep();
        }
    }

    fn listen(&self, mut on_connected: impl FnMut()) -> Result<Infallible, RequestError> {
        let mut socket = self.subscribe()?;
        let (mut is_connected, mut has_left) = (false, false);
        loop {
            if matches!(self.topic, Topic::Lobby(_)) && self.leaving.is_set() && !has_left {
                socket.send(&ClientMessage::Offer { game: None })?;
                has_left = true;
            }
            match socket.read()? {
                // Messages are handled in order, so the first pong confirms the subscription.
                Some(Incoming::Pong) if !is_connected => {
                    if let Topic::Lobby(_) = self.topic {
                        self.catch_up()?;
                    }
                    is_connected = true;
                    on_connected();
                    (self.deliver)(Heard::Connected);
                }
                Some(Incoming::Heard(heard)) => (self.deliver)(heard),
                _ => {}
            }
        }
    }

    fn subscribe(&self) -> Result<Socket, RequestError> {
        let (watch, request) = match self.topic {
            Topic::Game(id) => (Some(id), None),
            Topic::Room(id) => (None, Some(ClientMessage::Room { id: Some(id), whole: false })),
            Topic::Lobby(_) if self.leaving.is_set() => (None, None),
            Topic::Lobby(game) => (None, Some(ClientMessage::Offer { game: Some(game) })),
        };
        let mut socket = Socket::open(&self.api, Greeting { watch, ..Greeting::default() })?;
        request.iter().try_for_each(|request| socket.send(request))?;
        socket.ping()?;
        Ok(socket)
    }

    /// Only a background socket is told of the requests for a rematch that came before it.
    fn catch_up(&self) -> Result<(), RequestError> {
        let greeting = Greeting { background: true, ..Greeting::default() };
        let mut socket = Socket::open(&self.api, greeting)?;
        loop {
            match socket.read()? {
                Some(Incoming::Synced) => return Ok(()),
                Some(Incoming::Heard(heard)) => (self.deliver)(heard),
                _ => {}
            }
        }
    }
}

enum Incoming {
    Pong,
    Synced,
    Heard(Heard),
}

/// One connection, which fails if the server falls silent.
struct Socket {
    stream: WebSocket<MaybeTlsStream<TcpStream>>,
    heard: Instant,
    pinged: Instant,
}

impl Socket {
    fn open(api: &Api, mut greeting: Greeting) -> Result<Self, RequestError> {
        let stream = handshake(api.server()).map_err(RequestError::unreachable)?;
        let mut socket = Self { stream, heard: Instant::now(), pinged: Instant::now() };
        greeting.token = api.token().map(Into::into);
        greeting.protocol = Some(protocol::VERSION);
        socket.send(&greeting)?;
        Ok(socket)
    }

    fn send(&mut self, message: &impl Serialize) -> Result<(), RequestError> {
        let text = serde_json::to_string(message).expect("every message can be written as JSON");
        self.stream.send(text.into()).map_err(RequestError::unreachable)
    }

    fn ping(&mut self) -> Result<(), RequestError> {
        self.pinged = Instant::now();
        self.stream.send(PING.into()).map_err(RequestError::unreachable)
    }

    /// The next message, if one that matters comes within a tick.
    fn read(&mut self) -> Result<Option<Incoming>, RequestError> {
        match self.stream.read() {
            Ok(Message::Close(_)) => Err(RequestError::unreachable("it closed the connection")),
            Ok(message) => {
                self.heard = Instant::now();
                if let Message::Text(text) = message { parse(&text) } else { Ok(None) }
            }
            Err(tungstenite::Error::Io(error)) if is_timeout(&error) => {
                if self.heard.elapsed() > SILENCE_TIMEOUT {
                    return Err(RequestError::unreachable("the connection has gone silent"));
                } else if self.heard.max(self.pinged).elapsed() > PING_INTERVAL {
                    self.ping()?;
                }
                Ok(None)
            }
            Err(error) => Err(RequestError::unreachable(error)),
        }
    }
}

fn parse(text: &str) -> Result<Option<Incoming>, RequestError> {
    if text == PONG {
        return Ok(Some(Incoming::Pong));
    }
    let message = ServerMessage::read(text);
    Ok(match message.map_err(|cause| RequestError::Unreadable(cause.to_string()))? {
        ServerMessage::Game(view) => Some(Incoming::Heard(Heard::Game(view))),
        ServerMessage::Room(view) => Some(Incoming::Heard(Heard::Room(view))),
        ServerMessage::Synced => Some(Incoming::Synced),
        ServerMessage::Error(problem) => return Err(RequestError::Refused(problem.error)),
        ServerMessage::Queue(_) | ServerMessage::Lobby(_) => None,
    })
}

/// The library's own `connect` has no timeouts, so a silent server would block it for ever.
fn handshake(server: &ServerUrl) -> anyhow::Result<WebSocket<MaybeTlsStream<TcpStream>>> {
    let mut tcp = Err(ErrorKind::AddrNotAvailable.into());
    for address in server.url().socket_addrs(|| None)? {
        tcp = tcp.or_else(|_: io::Error| TcpStream::connect_timeout(&address, TIMEOUT));
    }
    let tcp = tcp?;
    tcp.set_nodelay(true)?;
    tcp.set_read_timeout(Some(TIMEOUT))?;
    tcp.set_write_timeout(Some(TIMEOUT))?;
    let (stream, _) = match tungstenite::client_tls(server.socket(), tcp.try_clone()?) {
        Err(HandshakeError::Interrupted(_)) => bail!("the connection has gone silent"),
        opened => opened?,
    };
    tcp.set_read_timeout(Some(TICK))?;
    Ok(stream)
}

/// A signal interrupts a read that has a timeout.
fn is_timeout(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}
