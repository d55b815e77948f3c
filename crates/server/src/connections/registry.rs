//! The subscriptions of this node, and who is at the others.

use std::{
    collections::{HashMap, HashSet},
    hash::Hash,
    sync::Arc,
};

use protocol::GameKind;
use records::GameId;

use super::{Attendance, Presence, Scope, Subscription};
use crate::{cluster::GameTime, player::PlayerId, time::MINUTE};

#[derive(Default)]
pub struct Registry {
    players: HashMap<PlayerId, Vec<Subscription>>,
    watchers: HashMap<GameId, Vec<Subscription>>,
    /// By player, each other node that they are at, and how.
    elsewhere: HashMap<PlayerId, Vec<(String, Presence)>>,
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

    pub(super) fn remove(&mut self, subscription: &Subscription) {
        let Subscription { player, scope, is_hidden, offer, outbox } = subscription;
        let is_same = |other: &Subscription| {
            Arc::ptr_eq(&other.outbox, outbox)
                && (other.scope, other.is_hidden, other.offer) == (*scope, *is_hidden, *offer)
        };
        if let Some(player) = player {
            remove(&mut self.players, player, is_same);
        }
        if let Some(game) = &scope.watched() {
            remove(&mut self.watchers, game, is_same);
        }
    }

    pub(super) fn see(&mut self, presence: &Presence, now: GameTime) {
        self.last_seen.extend(presence.attendance().map(|attendance| (attendance, now)));
    }

    /// Notes whether someone is at another node. Gives any game that they have thereby come to or left.
    pub fn set_elsewhere(
        &mut self,
        node: &str,
        presence: &Presence,
        is_there: bool,
        now: GameTime,
    ) -> Option<Attendance> {
        let (attendance, entry) = (presence.attendance(), (node.into(), presence.clone()));
        let was_at = attendance.as_ref().is_some_and(|attendance| self.is_at(attendance));
        remove(&mut self.elsewhere, &presence.player, |other| *other == entry);
        if is_there {
            self.elsewhere.entry(presence.player.clone()).or_default().push(entry);
        } else {
            self.see(presence, now);
        }
        attendance.filter(|attendance| was_at != self.is_at(attendance))
    }

    /// Everyone at another node has left. Tells whether there was anyone.
    pub fn forget_node(&mut self, node: &str, now: GameTime) -> bool {
        let mut gone = Vec::new();
        self.elsewhere.retain(|_, entries| {
            gone.extend(entries.extract_if(.., |(other, _)| other == node));
            !entries.is_empty()
        });
        for (_, presence) in &gone {
            self.see(presence, now);
        }
        !gone.is_empty()
    }

    /// Forgets those who left so long ago that the exact time no longer matters.
    pub fn forget_departed(&mut self, now: GameTime) {
        self.last_seen.retain(|_, seen| now.since(*seen) <= 10 * MINUTE);
    }

    /// Whether a connection to this node has that very presence.
    pub(super) fn is_here(&self, presence: &Presence) -> bool {
        self.of_player(&presence.player).any(|own| own.presence().as_ref() == Some(presence))
    }

    /// The scope of each of a player's connections to any node, and whether it is hidden.
    fn everywhere(&self, player: &PlayerId) -> impl Iterator<Item = (Scope, bool)> {
        let elsewhere = self.elsewhere.get(player).into_iter().flatten();
        let here = self.of_player(player).map(|own| (own.scope, own.is_hidden));
        here.chain(elsewhere.map(|(_, other)| (other.scope, other.is_hidden)))
    }

    pub(super) fn is_at(&self, Attendance { player, game }: &Attendance) -> bool {
        self.everywhere(player).any(|(scope, _)| scope.attends(*game))
    }

    pub fn is_online(&self, player: &PlayerId) -> bool {
        self.everywhere(player).next().is_some()
    }

    /// The bots at any node that take challenges, and at which games.
    pub fn offers(&self) -> HashSet<(PlayerId, GameKind)> {
        let here =
            self.players.iter().flat_map(|(bot, all)| all.iter().map(move |own| (bot, own.offer)));
        let elsewhere =
            self.elsewhere.values().flatten().map(|(_, other)| (&other.player, other.offer));
        here.chain(elsewhere)
            .filter_map(|(bot, offer)| offer.map(|game| (bot.clone(), game)))
            .collect()
    }

    pub fn is_looking_at(&self, player: &PlayerId, game: GameId) -> bool {
        self.everywhere(player).any(|(scope, is_hidden)| !is_hidden && scope.attends(Some(game)))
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
