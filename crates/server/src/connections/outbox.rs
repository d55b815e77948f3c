//! The messages that wait for one client.

use std::{collections::VecDeque, sync::Mutex};

use axum::extract::ws::Utf8Bytes;
use protocol::ServerMessage;
use records::GameId;
use tokio::sync::Notify;

use crate::lock;

/// With this many waiting, a client is behind, and is sent only the newest view of each game.
const BEHIND: usize = 16;
/// Twice a player's open games, whose views all come at once.
const MAX_MESSAGES: usize = 256;

#[derive(Default)]
pub struct Outbox {
    queue: Mutex<Queue>,
    changed: Notify,
}

#[derive(Default)]
struct Queue {
    /// Each with the game that it is a view of.
    messages: VecDeque<(Option<GameId>, Utf8Bytes)>,
    is_closed: bool,
}

pub fn encode(message: &ServerMessage) -> Utf8Bytes {
    let mut json = Vec::with_capacity(2048);
    serde_json::to_writer(&mut json, message).expect("a message has only text for keys");
    json.try_into().expect("JSON is UTF-8")
}

impl Outbox {
    pub fn send(&self, message: &ServerMessage) {
        self.push(None, encode(message));
    }

    pub fn push(&self, view_of: Option<GameId>, message: Utf8Bytes) {
        let queue = &mut *lock(&self.queue);
        if queue.messages.len() >= BEHIND && view_of.is_some() {
            queue.messages.retain(|(game, _)| *game != view_of);
        }
        queue.is_closed |= queue.messages.len() >= MAX_MESSAGES;
        if !queue.is_closed {
            queue.messages.push_back((view_of, message));
        }
        self.changed.notify_one();
    }

    /// Has the client connect again, and so start afresh.
    pub fn close(&self) {
        lock(&self.queue).is_closed = true;
        self.changed.notify_one();
    }

    pub fn try_next(&self) -> Option<Utf8Bytes> {
        lock(&self.queue).messages.pop_front().map(|(_, message)| message)
    }

    /// None once it is closed.
    pub async fn next(&self) -> Option<Utf8Bytes> {
        while !lock(&self.queue).is_closed {
            match self.try_next() {
                Some(message) => return Some(message),
                None => self.changed.notified().await,
            }
        }
        None
    }
}
