//! Listing finished games quickly, however many there are.

use std::collections::HashMap;

use battleship::{Outcome, Rules};
use serde::{Deserialize, Serialize};

use crate::{
    Entry, GameId, Kept, Logbook, Players, Storage, Table, Tally, chess, record, sorted_by, words,
};

const DONE: &str = Table::DONE;

/// Up to this many games, reading each of them is quick enough.
const FEW: usize = 200;

/// The entries in one short value, oldest first. A finished game never changes, so the index is
/// checked against the keys alone. It is only a cache: whatever it lacks is read from the games.
#[derive(Default, Serialize, Deserialize)]
struct Index(Vec<Kind>, Vec<Row>);

/// What many games have in common.
type Kind = (Players, Rules, bool, Outcome);

/// The id, date, place among the kinds, each side's shots, each side's hits, and milliseconds.
type Row = [u64; 8];

impl Index {
    fn of(entries: &[Entry]) -> Self {
        let Self(mut kinds, mut rows) = Self::default();
        for Entry { id, date, players, rules, hinted, tally } in entries {
            let kind = (players.clone(), *rules, *hinted, tally.outcome);
            let place = kinds.iter().rposition(|known| *known == kind).unwrap_or_else(|| {
                kinds.push(kind);
                kinds.len() - 1
            });
            let (shots, hits) = (tally.shots.map(u64::from), tally.hits.map(u64::from));
            rows.push([
                id.0,
                *date,
                place as u64,
                shots[0],
                shots[1],
                hits[0],
                hits[1],
                tally.millis,
            ]);
        }
        Self(kinds, rows)
    }

    fn entry(&self, row: Row) -> Option<Entry> {
        let [id, date, place, home_shots, away_shots, home_hits, away_hits, millis] = row;
        let (players, rules, hinted, outcome) = self.0.get(usize::try_from(place).ok()?)?.clone();
        let shots = [home_shots.try_into().ok()?, away_shots.try_into().ok()?];
        let hits = [home_hits.try_into().ok()?, away_hits.try_into().ok()?];
        Some(Entry {
            id: GameId(id),
            date,
            players,
            rules,
            hinted,
            tally: Tally { outcome, shots, hits, millis },
        })
    }
}

impl<S: Storage> Logbook<S> {
    /// Whether any game of any kind has been finished.
    pub fn has_history(&self) -> bool {
        self.has_finished::<Table>()
            || self.has_finished::<chess::Table>()
            || self.has_finished::<words::Table>()
    }

    /// The finished games, oldest first.
    pub fn history(&mut self) -> Vec<Entry> {
        let keys = self.shelf.keys(DONE);
        let cached = if keys.len() > FEW { self.shelf.cache() } else { None };
        let index: Index =
            cached.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();

        let id_of = |key: &str| u64::from_str_radix(&key[DONE.len()..], 16).ok();
        let mut unlisted: HashMap<_, _> = keys.iter().map(|key| (id_of(key), key)).collect();
        let listed = index.1.iter().filter_map(|&row| index.entry(row));
        let mut entries: Vec<_> =
            listed.filter(|entry| unlisted.remove(&Some(entry.id.0)).is_some()).collect();
        let listed = entries.len();
        entries
            .extend(unlisted.values().filter_map(|key| self.shelf.read(key, record::read_entry)));

        if entries.len() != listed || listed != index.1.len() {
            entries = sorted_by(entries, |entry| (entry.date, entry.id));
            if keys.len() > FEW {
                self.shelf.set_cache(serde_json::to_string(&Index::of(&entries)).ok().as_deref());
            }
        }
        entries
    }

    /// Deletes every finished game that can be read.
    pub fn clear_history(&mut self) {
        self.clear_finished::<Table>();
        self.clear_finished::<chess::Table>();
        self.clear_finished::<words::Table>();
        self.shelf.set_cache(None);
        self.clear_accuracies();
    }
}
