//! The games that are in memory. One may be out of date, so only a write, which checks the version,
//! ever rests on one. A game's views are sent only by whoever holds its lock, and so go in order.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use futures_util::future::join_all;
use protocol::ApiError;
use records::{GameId, Timestamp};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::Games;
use crate::{
    Error,
    database::{GameRow, Generation},
    error::log_failure,
    lock,
    online_game::OnlineGame,
    time::DAY,
};

pub struct CachedGame {
    pub game: Arc<OnlineGame>,
    /// In which it was read or written.
    pub generation: Generation,
}

/// A game's lock. It is empty until the game has been read.
pub type Locked = OwnedMutexGuard<Option<CachedGame>>;

/// With when each was last used.
pub type Cache = HashMap<GameId, (Arc<Mutex<Option<CachedGame>>>, Timestamp)>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Read {
    Cached,
    Fresh,
}

impl Games {
    /// Waits for a game's lock, and gives it with the game.
    pub(super) async fn load(
        &self,
        id: GameId,
        read: Read,
    ) -> Result<(Locked, Arc<OnlineGame>), Error> {
        let (mut locked, generation) = (self.lock(id).await, self.database.generation());
        let trusted = locked.as_ref().filter(|cached| cached.generation == generation);
        let known = trusted.map(|cached| cached.game.version);
        if known.is_none() || read == Read::Fresh {
            match self.database.game(id, known).await {
                Ok(Some(row)) if Some(row.version) == known => {}
                Ok(None) => self.forget(&mut locked),
                row => {
                    self.replace(
                        &mut locked,
                        id,
                        row.transpose().ok_or(ApiError::NoSuchGame)?,
                        generation,
                    )
                    .await?;
                }
            }
        }
        let game = locked.as_ref().map(|cached| Arc::clone(&cached.game));
        Ok((locked, game.ok_or(ApiError::NoSuchGame)?))
    }

    /// Those of these games that exist and are not damaged, in their order. They are not cached.
    pub(crate) async fn read_many(&self, ids: &[GameId]) -> Result<Vec<OnlineGame>, Error> {
        let mut games = Vec::new();
        for (id, row) in self.database.games(ids).await? {
            games.extend(unless_damaged(self.read_row(id, row).await)?);
        }
        games.sort_by_cached_key(|game| ids.iter().position(|&id| id == game.id));
        Ok(games)
    }

    /// Reads these games again, and tells everyone here who hears of them.
    pub(crate) async fn refresh(&self, ids: &[GameId]) -> Result<(), Error> {
        let generation = self.database.generation();
        let refresh = async |(id, row): (GameId, Result<GameRow, Error>)| {
            let mut locked = self.lock(id).await;
            // It was read without the lock, so it may be older than what has been cached since.
            let is_newer = |cached: &CachedGame| {
                cached.generation > generation
                    || cached.generation == generation
                        && row.as_ref().is_ok_and(|row| row.version <= cached.game.version)
            };
            if !locked.as_ref().is_some_and(is_newer) {
                unless_damaged(self.replace(&mut locked, id, row, generation).await)?;
            }
            locked.iter().for_each(|cached| self.publish(&cached.game));
            Ok(())
        };
        let rows = self.database.games(ids).await?;
        let kept: HashSet<_> = rows.iter().map(|(id, _)| *id).collect();
        for &removed in ids.iter().filter(|id| !kept.contains(id)) {
            self.forget(&mut self.lock(removed).await);
        }
        join_all(rows.into_iter().map(refresh)).await.into_iter().collect()
    }

    /// The games that anyone here may be hearing of.
    pub(crate) fn heard_games(&self) -> Vec<GameId> {
        let cache = lock(&self.cache);
        cache.iter().filter(|(_, (entry, _))| self.is_heard(entry)).map(|(&id, _)| id).collect()
    }

    /// Frees the memory of games that are not in use.
    pub(crate) fn evict_unused_since(&self, time: Timestamp) {
        lock(&self.cache).retain(|_, (entry, used)| {
            *used > time || Arc::strong_count(entry) > 1 || self.is_heard(entry)
        });
    }

    fn is_heard(&self, entry: &Mutex<Option<CachedGame>>) -> bool {
        let is_heard = |CachedGame { game, .. }: &CachedGame| {
            let players = game.players().map(|(_, player)| player);
            game.status().is_open() && self.connections.registry().hears_of(game.id, players)
        };
        entry.try_lock().map_or(true, |cached| cached.as_ref().is_some_and(is_heard))
    }

    pub(super) async fn lock(&self, id: GameId) -> Locked {
        let entry = {
            let mut cache = lock(&self.cache);
            let (entry, used) = cache.entry(id).or_default();
            *used = self.cluster.now();
            Arc::clone(entry)
        };
        entry.lock_owned().await
    }

    /// For a game that has been deleted. Those who hear of it find that out by connecting again.
    fn forget(&self, locked: &mut Locked) {
        if let Some(CachedGame { game, .. }) = locked.take() {
            self.close_subscribers(&game);
        }
    }

    /// Takes the database's word, even if that goes back.
    async fn replace(
        &self,
        locked: &mut Locked,
        id: GameId,
        row: Result<GameRow, Error>,
        generation: Generation,
    ) -> Result<(), Error> {
        let game = Arc::new(self.read_row(id, row).await?);
        if let Some(lost) = locked.replace(CachedGame { game: Arc::clone(&game), generation })
            && lost.game.version > game.version
        {
            tracing::error!(game = %id, from = lost.game.version, to = game.version, "the database has lost moves, as after a failover, and the game goes back");
            self.close_subscribers(&lost.game);
        }
        Ok(())
    }

    /// A damaged game is taken out of every list, so that it holds nobody up.
    async fn read_row(&self, id: GameId, row: Result<GameRow, Error>) -> Result<OnlineGame, Error> {
        let game = row.and_then(|row| OnlineGame::from_row(&row));
        if game.as_ref().is_err_and(Error::is_damaged_game) {
            let (now, retry) = (self.cluster.now(), self.cluster.game_time() + DAY);
            log_failure(
                self.database
                    .write(move |tx| async move { tx.quarantine(id, now, retry).await })
                    .await,
            );
        }
        game
    }
}

/// Logs a damaged game and passes over it, where it is one of many.
pub fn unless_damaged<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(error) if !error.is_damaged_game() => Err(error),
        result => Ok(log_failure(result)),
    }
}
