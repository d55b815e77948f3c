//! Who is connected, and where their messages go. A person is at a game while any connection of theirs
//! hears of it.

use std::{collections::HashMap, sync::Arc};

use axum::extract::ws::Utf8Bytes;
use serde::{Deserialize, Serialize};
use store::GameId;
use tokio::sync::{Notify, mpsc};

use crate::{Error, game_time::GameTime, time::MINUTE};

const MOST_FOR_A_PLAYER: usize = 20;
/// Twice a player's open games, whose views all come at once.
const LONGEST_QUEUE: usize = 256;

/// One client's place in the hall.
pub struct Connection {
    pub(crate) outbox: Arc<Outbox>,
    messages: mpsc::Receiver<Utf8Bytes>,
}

impl Connection {
    /// The next message for it, or none if it must start again.
    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        tokio::select! {
            biased;
            () = self.outbox.dismissal.notified() => None,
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
    dismissal: Notify,
}

impl Outbox {
    pub fn send(&self, message: Utf8Bytes) {
        if self.messages.try_send(message).is_err() {
            self.dismiss();
        }
    }

    pub fn dismiss(&self) {
        self.dismissal.notify_one();
    }

    pub fn post(&self) -> Option<Post> {
        Some(Post { player: self.player.clone()?, game: self.watch })
    }
}

/// A player at one game, or at all of theirs.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Post {
    pub player: String,
    pub game: Option<GameId>,
}

#[derive(Default)]
pub struct Presence {
    players: HashMap<String, Vec<Arc<Outbox>>>,
    watchers: HashMap<GameId, Vec<Arc<Outbox>>>,
    /// By player, each other node that they are at, and for which game.
    elsewhere: HashMap<String, Vec<(String, Option<GameId>)>>,
    /// When each post was left, if that was lately.
    last_seen: HashMap<Post, GameTime>,
    /// When this node started. It cannot tell who was about before then.
    pub known_since: GameTime,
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
        let outbox = Arc::new(Outbox { player, watch, messages: sender, dismissal: Notify::new() });
        if let Some(player) = &outbox.player {
            self.players.entry(player.clone()).or_default().push(outbox.clone());
        }
        if let Some(game) = watch {
            self.watchers.entry(game).or_default().push(outbox.clone());
        }
        Ok((Connection { outbox, messages }, has_arrived))
    }

    /// Tells whether its player has thereby left.
    pub fn disconnect(&mut self, outbox: &Arc<Outbox>, now: GameTime) -> bool {
        if let Some(game) = &outbox.watch {
            remove(&mut self.watchers, game, |it| Arc::ptr_eq(it, outbox));
        }
        outbox.player.as_ref().is_some_and(|player| {
            self.see(Post { player: player.clone(), game: outbox.watch }, now);
            remove(&mut self.players, player, |it| Arc::ptr_eq(it, outbox));
            !self.is_at(player, outbox.watch)
        })
    }

    pub fn see(&mut self, post: Post, now: GameTime) {
        self.last_seen.insert(post, now);
    }

    /// Notes whether a post is held at another node. Tells whether its player has thereby come or gone.
    pub fn note(&mut self, node: &str, post: &Post, is_held: bool, now: GameTime) -> bool {
        let (was_here, entry) = (self.is_at(&post.player, post.game), (node.into(), post.game));
        remove(&mut self.elsewhere, &post.player, |other| *other == entry);
        if is_held {
            self.elsewhere.entry(post.player.clone()).or_default().push(entry);
        } else {
            self.see(post.clone(), now);
        }
        was_here != self.is_at(&post.player, post.game)
    }

    /// Everyone at another node has left. Tells whether there was anyone.
    pub fn forget_node(&mut self, node: &str, now: GameTime) -> bool {
        let mut had_anyone = false;
        self.elsewhere.retain(|player, posts| {
            for (_, game) in posts.extract_if(.., |(other, _)| other == node) {
                self.last_seen.insert(Post { player: player.clone(), game }, now);
                had_anyone = true;
            }
            !posts.is_empty()
        });
        had_anyone
    }

    /// Whether a connection to this node has that very post.
    pub fn holds(&self, post: &Post) -> bool {
        self.players.get(&post.player).into_iter().flatten().any(|it| it.watch == post.game)
    }

    /// Every connection to this node, some twice.
    pub fn all(&self) -> impl Iterator<Item = &Arc<Outbox>> {
        self.players.values().chain(self.watchers.values()).flatten()
    }

    pub fn dismiss(&self, player: &str) {
        self.players.get(player).into_iter().flatten().for_each(|outbox| outbox.dismiss());
    }

    /// Whether any connection to this node may hear of a game between these players.
    pub fn hears_of(&self, game: GameId, players: &[String]) -> bool {
        self.watchers.contains_key(&game) || players.iter().any(|it| self.players.contains_key(it))
    }

    /// None if they are here.
    pub fn away_since(&self, player: &str, game: GameId) -> Option<GameTime> {
        let seen = |game| self.last_seen.get(&Post { player: player.into(), game }).copied();
        let seen = || seen(Some(game)).max(seen(None)).unwrap_or(self.known_since);
        (!self.is_at(player, Some(game))).then(seen)
    }

    fn is_at(&self, player: &str, game: Option<GameId>) -> bool {
        let here = self.players.get(player).into_iter().flatten().map(|it| it.watch);
        let elsewhere = self.elsewhere.get(player).into_iter().flatten().map(|it| it.1);
        here.chain(elsewhere).any(|watch| watch.is_none() || watch == game)
    }

    pub fn has_players(&self) -> bool {
        !self.players.is_empty()
    }

    /// Forgets those who left so long ago that the exact time no longer matters.
    pub fn forget_departed(&mut self, now: GameTime) {
        self.last_seen.retain(|_, seen| now.since(*seen) <= 10 * MINUTE);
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

fn remove<K: Eq + std::hash::Hash, T>(
    lists: &mut HashMap<K, Vec<T>>,
    key: &K,
    is_it: impl Fn(&T) -> bool,
) {
    let Some(list) = lists.get_mut(key) else { return };
    list.retain(|item| !is_it(item));
    if list.is_empty() {
        lists.remove(key);
    }
}
