//! Telling those who follow a room. A new scene, such as a reveal, is sent at once. Anything less is
//! gathered, since each of hundreds may cause a change and each of hundreds hears of it.

use std::{collections::HashMap, sync::Arc};

use protocol::{
    ApiError, ConnectionLimit, ServerMessage,
    rooms::{ROOM_SIZE, RoomId},
};
use records::{GameId, Timestamp};
use rooms::Detail;

use super::Rooms;
use crate::{
    Error, Scope, Subscription,
    connections::encode,
    database::{Generation, StoredRoom},
    error::log_failure,
    lock,
    online_game::OnlineGame,
    player::PlayerId,
    time::SECOND,
};

/// At one node: everyone with two tabs, and as many spectators.
const MAX_FOLLOWERS: usize = 3 * *ROOM_SIZE.end();
/// For how long a game stays on the projector, if it lasts.
const FEATURE_TIME: u64 = 15 * SECOND;
/// How many of a room's games are compared for it.
const MAX_COMPARED: usize = 32;

/// The rooms that anyone here follows.
pub type Feeds = HashMap<RoomId, Feed>;

pub struct Feed {
    followers: Vec<(Subscription, Detail)>,
    latest: Arc<StoredRoom>,
    /// In which that was read or written.
    generation: Generation,
    /// What they were last told, unless they must all be told again.
    sent: Option<Arc<StoredRoom>>,
    /// Whether another node has changed it since.
    is_stale: bool,
    /// With when it was chosen.
    featured: Option<(GameId, Timestamp)>,
}

impl Rooms {
    /// Has a connection hear of a room, at which its player then is. What this gives is for [`Rooms::unfollow`].
    pub async fn follow(
        &self,
        connection: &Subscription,
        id: RoomId,
        detail: Detail,
    ) -> Result<Subscription, Error> {
        let (generation, latest) =
            (self.database.generation(), Arc::new(self.database.room(id).await?));
        let follower = Subscription { scope: Scope::One(id), offer: None, ..connection.clone() };
        {
            let mut feeds = lock(&self.feeds);
            if feeds.get(&id).is_some_and(|feed| feed.followers.len() >= MAX_FOLLOWERS) {
                return Err(ApiError::TooManyConnections(ConnectionLimit::Server).into());
            }
            self.connections.add(&follower)?;
            // A new feed is read again, for what changed before it was there to hear.
            let new = || Feed {
                followers: Vec::new(),
                latest: latest.clone(),
                generation,
                sent: Some(latest.clone()),
                is_stale: true,
                featured: None,
            };
            let feed = feeds.entry(id).or_insert_with(new);
            feed.take(latest, generation);
            feed.followers.push((follower.clone(), detail));
            feed.send(self.cluster.game_time().0, |own, _| {
                Arc::ptr_eq(&own.outbox, &follower.outbox)
            });
        }
        Ok(follower)
    }

    /// Ends what [`Rooms::follow`] began.
    pub fn unfollow(&self, follower: &Subscription) {
        self.connections.remove(follower);
        let mut feeds = lock(&self.feeds);
        if let Some(id) = follower.scope.watched()
            && let Some(feed) = feeds.get_mut(&id)
        {
            feed.followers.retain(|(own, _)| !Arc::ptr_eq(&own.outbox, &follower.outbox));
            if feed.followers.is_empty() {
                feeds.remove(&id);
            }
        }
    }

    /// Sends what has been gathered.
    pub fn flush(&self) {
        let ids: Vec<_> = lock(&self.feeds).keys().copied().collect();
        for id in ids {
            lock(&self.feeds)
                .get_mut(&id)
                .into_iter()
                .for_each(|feed| feed.flush(self.cluster.game_time().0));
        }
    }

    /// Chooses the closest game of each room that is on a projector.
    pub async fn feature_games(&self) -> Result<(), Error> {
        let now = self.cluster.now();
        let due: Vec<_> =
            lock(&self.feeds).iter().map(|(&id, feed)| (id, feed.candidates(now))).collect();
        for (id, candidates) in due.into_iter().filter(|(_, candidates)| !candidates.is_empty()) {
            let closest = self
                .games
                .read_many(&candidates)
                .await?
                .into_iter()
                .max_by_key(OnlineGame::tension);
            if let Some(feed) = lock(&self.feeds).get_mut(&id) {
                feed.featured = closest.map(|game| (game.id, now));
                feed.send(self.cluster.game_time().0, |_, is_brief| !is_brief);
            }
        }
        Ok(())
    }

    pub(super) fn featured(&self, id: RoomId) -> Option<GameId> {
        Some(lock(&self.feeds).get(&id)?.featured?.0)
    }

    pub(super) fn publish(&self, stored: Arc<StoredRoom>, generation: Generation) {
        if let Some(feed) = lock(&self.feeds).get_mut(&stored.room.id()) {
            feed.take(stored, generation);
            if feed.sent.as_ref().is_none_or(|sent| sent.room.scene() != feed.latest.room.scene()) {
                feed.flush(self.cluster.game_time().0);
            }
        }
    }

    /// Another node has changed this room.
    pub(crate) fn mark_stale(&self, id: RoomId) {
        lock(&self.feeds).entry(id).and_modify(|feed| feed.is_stale = true);
    }

    /// After a fault, everyone is told again how their room stands, and what time it has.
    pub(crate) fn mark_all_stale(&self) {
        lock(&self.feeds).values_mut().for_each(|feed| (feed.is_stale, feed.sent) = (true, None));
    }

    /// Reads the stale rooms again.
    pub(crate) async fn refresh(&self) -> Result<(), Error> {
        let ids: Vec<_> =
            lock(&self.feeds).iter().filter(|(_, feed)| feed.is_stale).map(|(&id, _)| id).collect();
        for id in ids {
            let generation = self.database.generation();
            match self.database.room(id).await {
                Err(error @ Error::Unavailable(_)) => return Err(error),
                read => log_failure(read)
                    .into_iter()
                    .for_each(|stored| self.publish(stored.into(), generation)),
            }
            lock(&self.feeds).entry(id).and_modify(|feed| feed.is_stale = false);
        }
        Ok(())
    }
}

impl Feed {
    /// After a failover, the database's word holds even if it goes back.
    fn take(&mut self, stored: Arc<StoredRoom>, generation: Generation) {
        if (generation, stored.version) > (self.generation, self.latest.version) {
            (self.latest, self.generation) = (stored, generation);
        }
    }

    fn flush(&mut self, now: u64) {
        let sent = self.sent.replace(Arc::clone(&self.latest));
        if sent.as_ref().is_none_or(|sent| !Arc::ptr_eq(sent, &self.latest)) {
            let concerns_all =
                sent.is_none_or(|sent| self.latest.room.differs_beyond_picks(&sent.room));
            self.send(now, |_, is_brief| concerns_all || !is_brief);
        }
    }

    /// `is_told` is given each follower, and whether their view is brief.
    fn send(&self, now: u64, is_told: impl Fn(&Subscription, bool) -> bool) {
        let StoredRoom { room, version, .. } = &*self.latest;
        let views = room.views(*version, self.featured.map(|(id, _)| id), now);
        for own @ (follower, detail) in &self.followers {
            if is_told(follower, self.is_brief(own)) {
                let view = views.of(follower.player.as_ref().map(PlayerId::as_str), *detail);
                follower.outbox.push(Some(room.id()), encode(&ServerMessage::Room(view.into())));
            }
        }
    }

    fn is_brief(&self, (follower, detail): &(Subscription, Detail)) -> bool {
        *detail == Detail::Brief
            && follower
                .player
                .as_ref()
                .is_some_and(|player| self.latest.room.is_brief_for(player.as_str()))
    }

    /// The games to choose from, if it is time to.
    fn candidates(&self, now: Timestamp) -> Vec<GameId> {
        let games = self.latest.room.games();
        let stays = self
            .featured
            .is_some_and(|(id, since)| games.contains(&id) && now < since + FEATURE_TIME);
        let is_due = !stays && !self.followers.iter().all(|follower| self.is_brief(follower));
        games.into_iter().take(if is_due { MAX_COMPARED } else { 0 }).collect()
    }
}
