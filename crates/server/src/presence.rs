//! Who is connected, and where their messages go. A person is at a game while any connection of theirs
//! hears of it.

use std::{collections::HashMap, sync::Arc};

use axum::extract::ws::Utf8Bytes;
use store::{GameId, Timestamp};
use tokio::sync::{Notify, mpsc};

use crate::Error;

const MOST_FOR_A_PLAYER: usize = 20;
/// Twice a player's open games, whose views all come at once.
const LONGEST_QUEUE: usize = 256;

/// One client's place in the hall.
pub struct Connection {
    pub(crate) outbox: Arc<Outbox>,
    messages: mpsc::Receiver<Utf8Bytes>,
}

impl Connection {
    /// The next message for it, or none if it has fallen too far behind and must start again.
    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        tokio::select! {
            biased;
            () = self.outbox.overflow.notified() => None,
            message = self.messages.recv() => message,
        }
    }

    /// The next message, if one is waiting.
    pub fn try_next(&mut self) -> Option<Utf8Bytes> {
        self.messages.try_recv().ok()
    }
}

pub struct Outbox {
    pub player: Option<String>,
    /// The one game that it hears of, in place of all its player's.
    pub watch: Option<GameId>,
    messages: mpsc::Sender<Utf8Bytes>,
    overflow: Notify,
}

impl Outbox {
    pub fn send(&self, message: Utf8Bytes) {
        if self.messages.try_send(message).is_err() {
            self.overflow.notify_one();
        }
    }
}

#[derive(Default)]
pub struct Presence {
    players: HashMap<String, Vec<Arc<Outbox>>>,
    watchers: HashMap<GameId, Vec<Arc<Outbox>>>,
    /// When each player was last at one game, or at all of theirs, if that was lately.
    last_seen: HashMap<(String, Option<GameId>), Timestamp>,
}

impl Presence {
    /// Also tells whether its player has thereby arrived.
    pub fn connect(
        &mut self,
        player: Option<String>,
        watch: Option<GameId>,
    ) -> Result<(Connection, bool), Error> {
        let others = player.as_ref().map(|player| self.players.get(player).map_or(0, Vec::len));
        if others >= Some(MOST_FOR_A_PLAYER) {
            return Err(Error::too_many(
                "too_many_connections",
                "You have too many tabs open. Close some.",
            ));
        }
        let has_arrived = player.as_ref().is_some_and(|player| !self.is_at(player, watch));
        let (sender, messages) = mpsc::channel(LONGEST_QUEUE);
        let outbox = Arc::new(Outbox { player, watch, messages: sender, overflow: Notify::new() });
        if let Some(player) = &outbox.player {
            self.players.entry(player.clone()).or_default().push(outbox.clone());
        }
        if let Some(game) = watch {
            self.watchers.entry(game).or_default().push(outbox.clone());
        }
        Ok((Connection { outbox, messages }, has_arrived))
    }

    /// Tells whether its player has thereby left.
    pub fn disconnect(&mut self, outbox: &Arc<Outbox>, now: Timestamp) -> bool {
        if let Some(game) = &outbox.watch {
            remove(&mut self.watchers, game, outbox);
        }
        outbox.player.as_ref().is_some_and(|player| {
            self.see(player, outbox.watch, now);
            remove(&mut self.players, player, outbox);
            !self.is_at(player, outbox.watch)
        })
    }

    pub fn see(&mut self, player: &str, game: Option<GameId>, now: Timestamp) {
        self.last_seen.insert((player.into(), game), now);
    }

    /// None if they are here. One who has not been seen lately has been away for ever.
    pub fn away_since(&self, player: &str, game: GameId) -> Option<Timestamp> {
        let seen = |place| self.last_seen.get(&(player.into(), place)).copied();
        (!self.is_at(player, Some(game))).then(|| seen(Some(game)).max(seen(None)).unwrap_or(0))
    }

    fn is_at(&self, player: &str, game: Option<GameId>) -> bool {
        let mut all = self.players.get(player).into_iter().flatten();
        all.any(|it| it.watch.is_none() || it.watch == game)
    }

    pub fn forget_before(&mut self, time: Timestamp) {
        self.last_seen.retain(|_, seen| *seen >= time);
    }

    /// The connections of a player that hear of a game.
    pub fn of_player(&self, player: &str, game: GameId) -> Vec<Arc<Outbox>> {
        let all = self.players.get(player).into_iter().flatten();
        all.filter(|it| it.watch.is_none_or(|watched| watched == game)).cloned().collect()
    }

    /// The connections that asked for this game, whether or not their players have a seat in it.
    pub fn watching(&self, game: GameId) -> impl Iterator<Item = &Arc<Outbox>> {
        self.watchers.get(&game).into_iter().flatten()
    }
}

fn remove<K: Eq + std::hash::Hash>(
    lists: &mut HashMap<K, Vec<Arc<Outbox>>>,
    key: &K,
    outbox: &Arc<Outbox>,
) {
    let Some(list) = lists.get_mut(key) else { return };
    list.retain(|other| !Arc::ptr_eq(other, outbox));
    if list.is_empty() {
        lists.remove(key);
    }
}
