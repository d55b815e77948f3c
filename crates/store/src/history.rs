//! Listing finished matches quickly, however many there are.

use std::collections::HashMap;

use matches::{Outcome, Players, Reason, Seat};
use serde::{Deserialize, Serialize};

use crate::{
    Flaw, GameId, League, Saved, Store, Timestamp,
    format::{Header, write_json},
    saved::done,
};

/// Up to this many matches, reading each of them is quick enough.
const FEW: usize = 200;

/// A finished match, as the leaderboard lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<G: Saved> {
    /// Which it is.
    pub id: GameId,
    /// When it ended.
    pub date: Timestamp,
    /// Who played.
    pub players: Players<G>,
    /// The choices that it was played with.
    pub terms: G::Terms,
    /// Whether it counts in the standings: it was played from the usual start, with no help.
    pub is_ranked: bool,
    /// How it ended.
    pub outcome: Outcome,
    /// What else is shown of it.
    pub figures: G::Figures,
}

impl<G: Saved> Entry<G> {
    /// The league that it belongs to.
    pub fn league(&self) -> League<G> {
        League {
            is_online: self.players.has_remote(),
            ..League::new(self.terms, self.players.level())
        }
    }

    /// The seat that its result is counted for: the person's, or among friends the first.
    pub fn home(&self) -> Seat {
        self.players.you().unwrap_or_default()
    }

    /// The person at this device whose win is ranked, if there is one. Only a game that was played out counts:
    /// stalling can earn a win on time, and a friend can resign at once.
    pub fn ranked_winner(&self) -> Option<Seat> {
        let counts = self.is_ranked && self.outcome.reason == Reason::Play;
        self.outcome.winner().filter(|&winner| counts && self.players.is_here(winner))
    }

    fn read(text: &str) -> Result<Self, Flaw> {
        let header = Header::read(text)?;
        let mut entry = G::entry(serde_json::from_str(text)?, header.id, header.date)?;
        header.place(&mut entry.players);
        Ok(Self { outcome: entry.outcome.by_absence(header.left), ..entry })
    }
}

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
        let cached = if keys.len() > FEW { self.values.cache(G::KEY) } else { None };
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
            if keys.len() > FEW {
                self.values.set_cache(G::KEY, &write_json(&Index::of(&entries)));
            }
        }
        entries
    }
}
