//! Storing a match of any game, so that two tabs never lose each other's moves.

use std::cmp::Reverse;

use matches::{Clock, Record};
use rand::Rng;
use records::Header;

use crate::{Flaw, GameId, Saved, SavedMatch, Store, archive::Addition};

/// A save was refused because another tab has played on. This is where the match now stands.
#[derive(Debug, PartialEq)]
pub struct SaveConflict<G: Saved>(pub Box<SavedMatch<G>>);

/// What the keys of a game's unfinished matches start with.
fn open<G: Saved>() -> String {
    format!("wardroom/{}/open/", G::KEY)
}

/// What the keys of its finished matches start with.
pub(crate) fn done<G: Saved>() -> String {
    done_under(G::KEY)
}

pub(crate) fn done_under(game: &str) -> String {
    format!("wardroom/{game}/done/")
}

/// A match's key once it is finished, and its key until then.
fn keys<G: Saved>(id: GameId) -> [String; 2] {
    [done::<G>(), open::<G>()].map(|prefix| format!("{prefix}{id}"))
}

/// Whether a change to this storage key is a change to this match.
pub fn is_key_of<G: Saved>(key: &str, saved: &SavedMatch<G>) -> bool {
    keys::<G>(saved.id).iter().any(|own| own == key)
}

fn key_of<G: Saved>(saved: &SavedMatch<G>) -> String {
    let [done, open] = keys::<G>(saved.id);
    if saved.is_finished() { done } else { open }
}

impl Store {
    /// One match, finished or not.
    pub fn load<G: Saved>(&mut self, id: GameId) -> Option<SavedMatch<G>> {
        keys::<G>(id).iter().find_map(|key| self.values.read(key, SavedMatch::read))
    }

    /// A game's unfinished matches, last played first.
    pub fn unfinished<G: Saved>(&mut self) -> Vec<SavedMatch<G>> {
        let mut matches = self.read_all::<G>(&open::<G>());
        // A full storage may have kept a finished match's last position too.
        matches.retain(|saved| self.values.read(&keys::<G>(saved.id)[0], Header::read).is_none());
        matches.sort_by_key(|saved| (Reverse(saved.date), saved.id));
        matches
    }

    /// A game's finished matches, oldest first.
    pub fn finished<G: Saved>(&mut self) -> Vec<SavedMatch<G>> {
        let mut matches = self.read_all::<G>(&done::<G>());
        matches.sort_by_key(|saved| (saved.date, saved.id));
        matches
    }

    /// How many matches of a game have been finished. None is read to find out.
    pub fn count_finished<G: Saved>(&self) -> usize {
        self.values.keys(&done::<G>()).len()
    }

    /// The match as it now stands, if another tab has played on since `saved` was read or saved.
    pub fn newer<G: Saved>(&mut self, saved: &SavedMatch<G>) -> Option<SavedMatch<G>> {
        // This runs for every move, so the stored match is replayed only if it has changed.
        let [done, open] = keys::<G>(saved.id).map(|key| self.values.read(&key, Header::read));
        let is_same = done.is_none() && open.is_some_and(|open| open.revision == saved.revision);
        if is_same { None } else { self.load(saved.id) }
    }

    /// As [`Store::newer`], but it also sees a different move that another tab made at the same moment.
    pub fn differing<G: Saved>(&mut self, saved: &SavedMatch<G>) -> Option<SavedMatch<G>> {
        let stored = self.load::<G>(saved.id)?;
        (stored.revision != saved.revision || stored.record.game != saved.record.game)
            .then_some(stored)
    }

    /// The next game of a finished match's series, stored at once so that the score outlasts the tab.
    /// There is none before anyone has a win, nor once that game too has been finished.
    pub fn prepare_rematch<G: Saved>(
        &mut self,
        finished: &SavedMatch<G>,
        rng: &mut impl Rng,
    ) -> Option<SavedMatch<G>> {
        let id = finished.id.rematch();
        if let Some(next) = self.load(id) {
            return Some(next).filter(|next| !next.is_finished());
        }
        let record = finished.record.rematch(rng);
        let mut next = SavedMatch::with_id(id, record, finished.date);
        next.record.series.iter().any(|&wins| wins > 0).then(|| {
            // These people have begun afresh, and left any other series of theirs.
            let (players, others) = (&next.record.players.0, self.unfinished::<G>());
            let is_theirs = |other: &Record<G>| {
                other.players.0.len() == players.len()
                    && other.players.0.iter().all(|player| players.contains(player))
            };
            for left in others
                .iter()
                .filter(|other| other.record.is_untouched() && is_theirs(&other.record))
            {
                self.discard::<G>(left.id);
            }
            self.put(&mut next);
            next
        })
    }

    /// The score of the series last played, among the unfinished matches of the game with this
    /// [`Saved::KEY`]. No move is read to find out.
    pub fn open_series(&mut self, game: &str) -> Option<Vec<u16>> {
        let headers = self.open_headers(game).into_iter();
        Some(
            headers
                .filter(|header| !header.series.is_empty())
                .max_by_key(|header| header.date)?
                .series,
        )
    }

    /// Whether any of those matches has been played on since it was first stored.
    pub fn is_under_way(&mut self, game: &str) -> bool {
        self.open_headers(game).iter().any(|header| header.revision > 1)
    }

    fn open_headers(&mut self, game: &str) -> Vec<Header> {
        let keys = self.values.keys(&format!("wardroom/{game}/open/"));
        keys.iter().filter_map(|key| self.values.read(key, Header::read)).collect()
    }

    /// Stores a match, unless another tab has played on.
    pub fn save<G: Saved>(&mut self, saved: &mut SavedMatch<G>) -> Result<(), SaveConflict<G>> {
        if let Some(stored) = self.newer(saved) {
            return Err(SaveConflict(Box::new(stored)));
        }
        self.put(saved);
        Ok(())
    }

    /// Stores a new match, in place of any of its game that are still blank.
    pub fn begin<G: Saved>(&mut self, saved: &mut SavedMatch<G>) {
        self.discard_if(SavedMatch::<G>::is_blank);
        self.put(saved);
    }

    /// Puts a stored match's clock forward to `clock`, and returns it as the tab that is furthest on
    /// has it. This is no move, so it never overtakes another tab.
    pub fn advance_clock<G: Saved>(&mut self, saved: &SavedMatch<G>, mut clock: Clock) -> Clock {
        let is_same =
            |stored: &SavedMatch<G>| stored.revision == saved.revision && !stored.is_finished();
        if let Some(mut stored) = self.load(saved.id).filter(is_same) {
            clock.catch_up(&stored.record.clock);
            if clock != stored.record.clock {
                stored.record.clock = clock.clone();
                self.values.write(&key_of(&stored), stored.write());
            }
        }
        clock
    }

    /// Deletes an unfinished match.
    pub fn discard<G: Saved>(&mut self, id: GameId) {
        self.values.remove(&keys::<G>(id)[1]);
        self.values.flush();
    }

    /// Deletes those of a game's unfinished matches that are `doomed`.
    pub fn discard_if<G: Saved>(&mut self, doomed: fn(&SavedMatch<G>) -> bool) {
        for saved in self.unfinished().into_iter().filter(doomed) {
            self.discard::<G>(saved.id);
        }
    }

    pub(crate) fn clear_finished<G: Saved>(&mut self) {
        for saved in self.finished::<G>() {
            self.values.remove(&key_of(&saved));
            self.discard::<G>(saved.id);
        }
    }

    /// No move is dropped: of two copies of one game that went different ways, the second gets
    /// another id.
    pub(crate) fn merge<G: Saved>(&mut self, text: &str) -> Result<Option<Addition>, Flaw> {
        let leads_to = |early: &SavedMatch<G>, late: &SavedMatch<G>| {
            let (game, later) = (&early.record.game, &late.record.game);
            game == later || !early.is_finished() && game.leads_to(later)
        };
        let mut new = SavedMatch::<G>::read(text)?;
        while let Some(own) = self.load::<G>(new.id) {
            if leads_to(&new, &own) {
                return Ok(None);
            } else if leads_to(&own, &new) {
                new.revision = own.revision.wrapping_add(1);
                break;
            }
            new.id = new.id.fork();
        }
        Ok(Some(Addition { key: key_of(&new), text: new.write() }))
    }

    fn put<G: Saved>(&mut self, saved: &mut SavedMatch<G>) {
        saved.revision = saved.revision.wrapping_add(1);
        self.values.write(&key_of(saved), saved.write());
        // With the storage full, the last position that did fit is better than nothing.
        if saved.is_finished() && self.values.is_saved(&key_of(saved)) {
            self.discard::<G>(saved.id);
        }
    }

    fn read_all<G: Saved>(&mut self, prefix: &str) -> Vec<SavedMatch<G>> {
        let keys = self.values.keys(prefix);
        keys.iter().filter_map(|key| self.values.read(key, SavedMatch::read)).collect()
    }
}
