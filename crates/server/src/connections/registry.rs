//! The subscriptions of this node, and who is at the others.

use std::{collections::HashMap, hash::Hash, sync::Arc};

use records::GameId;

use super::{Attendance, Subscription};
use crate::{cluster::GameTime, player::PlayerId, time::MINUTE};

#[derive(Default)]
pub struct Registry {
    players: HashMap<PlayerId, Vec<Subscription>>,
    watchers: HashMap<GameId, Vec<Subscription>>,
    /// By player, each other node that they are at, and for which game.
    elsewhere: HashMap<PlayerId, Vec<(String, Option<GameId>)>>,
    /// When each was last so, if that was lately.
    last_seen: HashMap<Attendance, GameTime>,
    /// When this node started. It cannot tell who was about before then.
    pub known_since: GameTime,
}

impl Registry {
    pub(super) fn add(&mut self, subscription: &Subscription) {
        if let Some(player) = &subscription.player {
            self.players.entry(player.clone()).or_default().push(subscription.clone());
        }
        if let Some(game) = subscription.scope.watched() {
            self.watchers.entry(game).or_default().push(subscription.clone());
        }
    }

    pub(super) fn remove(&mut self, Subscription { player, scope, outbox }: &Subscription) {
        let is_same =
            |other: &Subscription| Arc::ptr_eq(&other.outbox, outbox) && other.scope == *scope;
        if let Some(player) = player {
            remove(&mut self.players, player, is_same);
        }
        if let Some(game) = &scope.watched() {
            remove(&mut self.watchers, game, is_same);
        }
    }

    pub(super) fn see(&mut self, attendance: Attendance, now: GameTime) {
        self.last_seen.insert(attendance, now);
    }

    /// Notes whether someone is at another node. Tells whether they have thereby come or gone.
    pub fn set_elsewhere(
        &mut self,
        node: &str,
        attendance: &Attendance,
        is_there: bool,
        now: GameTime,
    ) -> bool {
        let (was_at, entry) = (self.is_at(attendance), (node.into(), attendance.game));
        remove(&mut self.elsewhere, &attendance.player, |other| *other == entry);
        if is_there {
            self.elsewhere.entry(attendance.player.clone()).or_default().push(entry);
        } else {
            self.see(attendance.clone(), now);
        }
        was_at != self.is_at(attendance)
    }

    /// Everyone at another node has left. Tells whether there was anyone.
    pub fn forget_node(&mut self, node: &str, now: GameTime) -> bool {
        let mut had_anyone = false;
        self.elsewhere.retain(|player, entries| {
            for (_, game) in entries.extract_if(.., |(other, _)| other == node) {
                self.last_seen.insert(Attendance { player: player.clone(), game }, now);
                had_anyone = true;
            }
            !entries.is_empty()
        });
        had_anyone
    }

    /// Forgets those who left so long ago that the exact time no longer matters.
    pub fn forget_departed(&mut self, now: GameTime) {
        self.last_seen.retain(|_, seen| now.since(*seen) <= 10 * MINUTE);
    }

    /// Whether a connection to this node has that very attendance.
    pub(super) fn is_here(&self, attendance: &Attendance) -> bool {
        self.of_player(&attendance.player).any(|own| own.attendance().as_ref() == Some(attendance))
    }

    /// Whether that is so at any node.
    pub(super) fn is_at(&self, Attendance { player, game }: &Attendance) -> bool {
        let covers = |attended: Option<GameId>| attended.is_none() || attended == *game;
        self.of_player(player).filter_map(Subscription::attendance).any(|own| covers(own.game))
            || self.elsewhere.get(player).into_iter().flatten().any(|entry| covers(entry.1))
    }

    /// None if they are at the game.
    pub fn away_since(&self, player: &PlayerId, game: GameId) -> Option<GameTime> {
        let attendance = |game| Attendance { player: player.clone(), game };
        let seen = |game| self.last_seen.get(&attendance(game)).copied();
        let seen = || seen(Some(game)).max(seen(None)).unwrap_or(self.known_since);
        (!self.is_at(&attendance(Some(game)))).then(seen)
    }

    /// Whether any connection to this node may hear of a game between these players.
    pub fn hears_of<'a>(
        &self,
        game: GameId,
        mut players: impl Iterator<Item = &'a PlayerId>,
    ) -> bool {
        self.watchers.contains_key(&game) || players.any(|player| self.players.contains_key(player))
    }

    /// Whether anyone at this node is at a game.
    pub fn has_players(&self) -> bool {
        self.all().any(|subscription| subscription.attendance().is_some())
    }

    /// Every subscription that has a player or a game, some twice.
    pub(super) fn all(&self) -> impl Iterator<Item = &Subscription> {
        self.players.values().chain(self.watchers.values()).flatten()
    }

    pub fn of_player<'a>(
        &'a self,
        player: &PlayerId,
    ) -> impl Iterator<Item = &'a Subscription> + use<'a> {
        self.players.get(player).into_iter().flatten()
    }

    /// Those that asked for this game, whether or not their players have a seat in it.
    pub fn watching(&self, game: GameId) -> impl Iterator<Item = &Subscription> {
        self.watchers.get(&game).into_iter().flatten()
    }
}

fn remove<K: Eq + Hash, T>(
    lists: &mut HashMap<K, Vec<T>>,
    key: &K,
    is_removed: impl Fn(&T) -> bool,
) {
    let Some(list) = lists.get_mut(key) else { return };
    list.retain(|item| !is_removed(item));
    if list.is_empty() {
        lists.remove(key);
    }
}
