//! Listing finished matches quickly, however many there are.

use std::collections::HashMap;

use matches::{Outcome, Players};
use records::json::write_json;
use serde::{Deserialize, Serialize};

use crate::{Entry, GameId, Saved, Store, Timestamp, saved::done};

/// Up to this many matches, reading each of them is quick enough.
const MAX_UNINDEXED: usize = 200;

/// The entries in one short value, oldest first. A finished match never changes, so the index is
/// checked against the keys alone. It is only a cache: whatever it lacks is read from the matches.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Index<G: Saved> {
    kinds: Vec<Kind<G>>,
    /// Each match's id, date, place among the kinds, and figures.
    rows: Vec<(GameId, Timestamp, usize, G::Figures)>,
}

/// What many matches have in common.
type Kind<G> = (Players<G>, <G as Saved>::Terms, bool, Outcome);

impl<G: Saved> Index<G> {
    fn of(entries: &[Entry<G>]) -> Self {
        let (mut kinds, mut rows) = (Vec::new(), Vec::new());
        for Entry { id, date, players, terms, is_ranked, outcome, figures } in
            entries.iter().cloned()
        {
            let kind = (players, terms, is_ranked, outcome);
            let place = kinds.iter().rposition(|known| *known == kind).unwrap_or_else(|| {
                kinds.push(kind);
                kinds.len() - 1
            });
            rows.push((id, date, place, figures));
        }
        Self { kinds, rows }
    }

    fn entries(self) -> Vec<Entry<G>> {
        let entry = |(id, date, place, figures): (_, _, usize, _)| {
            let (players, terms, is_ranked, outcome) = self.kinds.get(place)?.clone();
            Some(Entry { id, date, players, terms, is_ranked, outcome, figures })
        };
        self.rows.into_iter().filter_map(entry).collect()
    }
}

impl Store {
    /// A game's finished matches, oldest first.
    pub fn history<G: Saved>(&mut self) -> Vec<Entry<G>> {
        let prefix = done::<G>();
        let keys = self.values.keys(&prefix);
        let cached = if keys.len() > MAX_UNINDEXED { self.values.cache(G::KEY) } else { None };
        let index = cached.and_then(|text| serde_json::from_str(&text).ok());
        let mut entries = index.map(Index::<G>::entries).unwrap_or_default();
        let indexed = entries.len();

        let id_of = |key: &str| key[prefix.len()..].parse().ok();
        let mut unlisted: HashMap<_, _> = keys.iter().map(|key| (id_of(key), key)).collect();
        entries.retain(|entry| unlisted.remove(&Some(entry.id)).is_some());
        let kept = entries.len();
        entries.extend(unlisted.values().filter_map(|key| self.values.read(key, Entry::read)));

        if [indexed, kept] != [entries.len(); 2] {
            entries.sort_unstable_by_key(|entry| (entry.date, entry.id));
            if keys.len() > MAX_UNINDEXED {
                self.values.set_cache(G::KEY, &write_json(&Index::of(&entries)));
            }
        }
        entries
    }
}
