//! Sockets that hold a place in a queue, or follow the lobby. The node asks for all of them at once.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use futures_util::future::join_all;
use protocol::QueueStatus;
use records::Timestamp;
use tokio::sync::{Notify, watch};

use super::{LobbyState, Matchmaking, SEEK_TIMEOUT};
use crate::{Error, lock, player::PlayerId};

#[derive(Default)]
pub struct Subscribers {
    places: Mutex<HashMap<PlayerId, Place>>,
    lobby: watch::Sender<Option<Arc<LobbyState>>>,
    changed: Notify,
}

#[derive(Clone)]
struct Place {
    status: watch::Sender<QueueStatus>,
    /// When any of its player's sockets last answered.
    seen: Arc<AtomicU64>,
}

/// A socket's hold on its player's place.
pub struct Ticket {
    pub status: watch::Receiver<QueueStatus>,
    seen: Arc<AtomicU64>,
}

impl Ticket {
    pub fn renew(&self, now: Timestamp) {
        self.seen.store(now, Relaxed);
    }
}

impl Matchmaking {
    /// Keeps the place that a player has just been given.
    pub(crate) fn hold_place(&self, player: &PlayerId, status: QueueStatus) -> Ticket {
        let mut places = lock(&self.subscribers.places);
        let new = || Place { status: watch::Sender::new(status), seen: Arc::default() };
        let place = places.entry(player.clone()).or_insert_with(new);
        place.status.send_replace(status);
        place.seen.store(self.cluster.now(), Relaxed);
        // Its opponent may have come before it was listed here.
        self.wake();
        Ticket { status: place.status.subscribe(), seen: Arc::clone(&place.seen) }
    }

    /// It has the lobby at once if anyone else follows it, and otherwise very soon.
    pub(super) fn lobby_states(&self) -> watch::Receiver<Option<Arc<LobbyState>>> {
        let mut lobby = self.subscribers.lobby.subscribe();
        lobby.mark_changed();
        self.wake();
        lobby
    }

    /// Has the subscribers brought up to date without waiting for the next second.
    pub(crate) fn wake(&self) {
        self.subscribers.changed.notify_one();
    }

    /// A game of these players has changed at another node, perhaps by their being paired.
    pub(crate) fn wake_for(&self, players: &[PlayerId]) {
        let places = lock(&self.subscribers.places);
        if !places.is_empty() && players.iter().any(|player| places.contains_key(player)) {
            self.wake();
        }
    }

    pub(crate) async fn woken(&self) {
        self.subscribers.changed.notified().await;
    }

    /// Renews each place that a socket holds, pairs whom it can, and tells each subscriber of any change.
    pub(crate) async fn update_subscribers(&self) -> Result<(), Error> {
        let places = {
            let mut held = lock(&self.subscribers.places);
            let all = held.clone();
            held.retain(|_, place| place.status.receiver_count() > 0);
            all
        };
        let advance = async |(player, Place { status, seen }): (PlayerId, Place)| {
            // One whose last socket has closed is not paired, but can have their place back.
            let is_held = status.receiver_count() > 0;
            let seen =
                if is_held { seen.load(Relaxed) } else { self.cluster.now() - SEEK_TIMEOUT - 1 };
            let next = self.advance(player, None, seen).await?;
            let has_changed = status.send_if_modified(|last| std::mem::replace(last, next) != next);
            if has_changed && matches!(next, QueueStatus::Paired { .. }) {
                // Their opponent may have been looked at just before.
                self.wake();
            }
            Ok(())
        };
        join_all(places.into_iter().map(advance))
            .await
            .into_iter()
            .collect::<Result<(), Error>>()?;
        self.update_lobby().await
    }

    async fn update_lobby(&self) -> Result<(), Error> {
        if self.subscribers.lobby.receiver_count() > 0 {
            let next = self.lobby_state().await?;
            if !self.subscribers.lobby.borrow().as_ref().is_some_and(|last| last.is_like(&next)) {
                self.subscribers.lobby.send_replace(Some(next.into()));
            }
        } else {
            self.subscribers.lobby.send_replace(None);
        }
        Ok(())
    }
}
