//! Storing a game of any kind, so that two tabs never lose each other's moves.

use crate::{Flaw, GameId, Logbook, Storage, Timestamp, sorted_by};

/// A kind of game that the logbook keeps. Each game has a key of its own.
pub trait Kept: Sized {
    /// What the keys of unfinished games start with.
    const OPEN: &str;
    /// What the keys of finished games start with. A finished game never changes.
    const DONE: &str;
    /// The key under which a tab notes the one that it has open.
    const CURRENT: &str;

    /// Which game it is, and when it was last played.
    fn stamp(&self) -> (GameId, Timestamp);
    /// Notes when it was last played.
    fn set_date(&mut self, date: Timestamp);
    /// Whether it belongs in the history.
    fn is_finished(&self) -> bool;
    /// How many times it has been stored, which shows whether another tab has moved on.
    fn revision(&self) -> u32;
    /// Counts one more.
    fn revise(&mut self);
    /// Its stored text.
    fn write(&self) -> String;
    /// Reads a game whole, checking each of its moves.
    fn read(text: &str) -> Result<Self, Flaw>;
    /// Reads the revision, without replaying the game.
    fn read_revision(text: &str) -> Result<u32, Flaw>;

    /// Whether a change to this storage key is a change to this game.
    fn is_under(&self, key: &str) -> bool {
        [Self::OPEN, Self::DONE].iter().any(|prefix| key == format!("{prefix}{}", self.stamp().0))
    }
}

/// A save was refused because another tab has played on. This is where the game now stands.
#[derive(Debug, PartialEq, Eq)]
pub struct Overtaken<T>(pub Box<T>);

impl<S: Storage> Logbook<S> {
    /// One game, finished or not.
    pub fn game<T: Kept>(&mut self, id: GameId) -> Option<T> {
        [T::DONE, T::OPEN]
            .iter()
            .find_map(|prefix| self.shelf.read(&format!("{prefix}{id}"), T::read))
    }

    /// The unfinished games of one kind, last played first.
    pub fn open_games<T: Kept>(&mut self) -> Vec<T> {
        let mut games = Vec::new();
        for key in self.shelf.keys(T::OPEN) {
            if self.shelf.read(&key.replacen(T::OPEN, T::DONE, 1), T::read_revision).is_none() {
                games.extend(self.shelf.read(&key, T::read));
            }
        }
        sorted_by(games, |game| (u64::MAX - game.stamp().1, game.stamp().0))
    }

    /// The game as it now stands, if another tab has played on since `game` was read or saved.
    pub fn newer<T: Kept>(&mut self, game: &T) -> Option<T> {
        let (id, _) = game.stamp();
        // This runs for every move, so the stored game is replayed only if it has changed.
        let [open, done] = [T::OPEN, T::DONE]
            .map(|prefix| self.shelf.read(&format!("{prefix}{id}"), T::read_revision));
        if done.is_none() && open == Some(game.revision()) { None } else { self.game(id) }
    }

    /// Stores a game, unless another tab has played on.
    pub fn save<T: Kept>(&mut self, game: &mut T) -> Result<(), Overtaken<T>> {
        if let Some(stored) = self.newer(game) {
            return Err(Overtaken(Box::new(stored)));
        }
        game.revise();
        let (id, _) = game.stamp();
        let key = format!("{}{id}", if game.is_finished() { T::DONE } else { T::OPEN });
        self.shelf.write(&key, game.write());
        // With the storage full, the last position that did fit is better than nothing.
        if game.is_finished() && self.shelf.is_saved(&key) {
            self.discard::<T>(id);
        }
        Ok(())
    }

    /// Deletes an unfinished game.
    pub fn discard<T: Kept>(&mut self, id: GameId) {
        self.shelf.remove(&format!("{}{id}", T::OPEN));
        self.shelf.flush();
    }

    /// Whether any game of one kind has been finished. None is read to find out.
    pub fn has_finished<T: Kept>(&self) -> bool {
        !self.shelf.keys(T::DONE).is_empty()
    }

    /// Every finished game of one kind that can be read, oldest first.
    pub fn finished_games<T: Kept>(&mut self) -> Vec<T> {
        let games = self
            .shelf
            .keys(T::DONE)
            .iter()
            .filter_map(|key| self.shelf.read(key, T::read))
            .collect();
        sorted_by(games, |game: &T| (game.stamp().1, game.stamp().0))
    }

    pub(crate) fn clear_finished<T: Kept>(&mut self) {
        for (id, _) in self.finished_games().iter().map(T::stamp) {
            self.shelf.remove(&format!("{}{id}", T::DONE));
            self.discard::<T>(id);
        }
    }
}
