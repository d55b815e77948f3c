//! The accuracy of each game that has been graded, and the rank that it gives.
//! It takes seconds to work out, so it is kept.

use std::collections::BTreeMap;

use battleship::Move;
use coach::Rank;
use matches::{Reason, battleship::Battleship};
use records::json::{VERSION, read_json, write_json};
use serde::{Deserialize, Serialize};

use crate::{Collection, Day, Flaw, GameId, Store, Timestamp, archive::Addition};

const ACCURACY: &str = "wardroom/battleship/accuracy";
/// The name of the cache that has the grade of the rank as it was last seen.
const LAST_RANK: &str = "rank";

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    games: Vec<Accuracy>,
}

/// When a game ended, which tells it from the player's others, and its accuracy in percent.
pub type Accuracy = (Timestamp, u16);

/// A new rank, and which way it lies from the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankChange {
    /// A promotion.
    Up(Rank),
    /// A demotion.
    Down(Rank),
}

enum Source {
    Match(GameId),
    Daily(Day),
}

fn read(text: &str) -> Result<Vec<Accuracy>, Flaw> {
    Ok(read_json(text, |stored: &Stored| stored.version)?.games)
}

fn write(games: Vec<Accuracy>) -> String {
    write_json(&Stored { version: VERSION, games })
}

impl Collection {
    pub(crate) const ACCURACY: Self = Self::extra(
        "accuracy",
        |store| vec![write(store.accuracies())],
        |store, text| {
            let own = store.accuracies();
            let games: BTreeMap<_, _> = read(text)?.into_iter().chain(own.clone()).collect();
            let games: Vec<_> = games.into_iter().collect();
            Ok((games != own).then(|| Addition { key: ACCURACY.into(), text: write(games) }))
        },
    );
}

impl Store {
    /// The accuracy of each game graded, the oldest game first.
    pub fn accuracies(&mut self) -> Vec<Accuracy> {
        self.values.read(ACCURACY, read).unwrap_or_default()
    }

    /// Keeps a game's accuracy, in place of any that it had.
    pub fn note_accuracy(&mut self, accuracy: Accuracy) {
        let mut games = self.accuracies();
        games.retain(|&(ended, _)| ended != accuracy.0);
        games.insert(games.partition_point(|&other| other < accuracy), accuracy);
        self.values.write(ACCURACY, write(games));
    }

    pub(crate) fn forget_accuracy(&mut self, ended: Timestamp) {
        let mut games = self.accuracies();
        if let Some(place) = games.iter().position(|game| game.0 == ended) {
            games.remove(place);
            self.values.write(ACCURACY, write(games));
        }
    }

    /// The owner's rank.
    pub fn rank(&mut self) -> Rank {
        let known: BTreeMap<_, _> = self.accuracies().into_iter().collect();
        let games = self.recent_games().into_iter();
        let recent: Vec<_> = games.filter_map(|(ended, _)| known.get(&ended).copied()).collect();
        Rank::new(&recent, self.course().steps)
    }

    /// The rank, if it has changed since this was last called. It waits until every game that counts is
    /// graded, since the rank is too low meanwhile. Clearing or importing games is no change.
    pub fn take_rank_change(&mut self) -> Option<RankChange> {
        let rank = self.rank();
        let last = self.values.cache(LAST_RANK).and_then(|text| text.parse().ok());
        if last == Some(rank.grade()) || !self.ungraded().is_empty() {
            return None;
        }
        self.values.set_cache(LAST_RANK, &rank.grade().to_string());
        Some(if rank.grade() > last? { RankChange::Up(rank) } else { RankChange::Down(rank) })
    }

    /// When each game ended that the rank lacks the accuracy of, and the owner's moves in it.
    pub fn ungraded(&mut self) -> Vec<(Timestamp, Vec<Move>)> {
        let (mut games, known) = (self.recent_games(), self.accuracies());
        games.retain(|&(ended, _)| known.iter().all(|accuracy| accuracy.0 != ended));
        let moves = |(ended, source)| match source {
            Source::Daily(day) => Some((ended, self.ranked(day).hunt.moves())),
            Source::Match(id) => {
                let record = self.load::<Battleship>(id)?.record;
                Some((ended, record.game.battle()?.moves(record.players.you()?.into())))
            }
        };
        games.into_iter().filter_map(moves).collect()
    }

    /// The games that the rank is drawn from, oldest first. They are played out, since a few good
    /// shots and a resignation would be perfectly accurate; and not small, where any shot is nearly the best.
    fn recent_games(&mut self) -> Vec<(Timestamp, Source)> {
        let own = self.history::<Battleship>().into_iter().filter(|entry| {
            entry.is_ranked
                && entry.outcome.reason == Reason::Play
                && entry.players.you().is_some()
                && entry.terms.size().rows() * entry.terms.size().columns() >= 64
        });
        let dailies = self.finished_dailies().into_iter();
        let dailies = dailies.map(|daily| (daily.date, Source::Daily(daily.attempt.day)));
        let mut games: Vec<_> =
            own.map(|entry| (entry.date, Source::Match(entry.id))).chain(dailies).collect();
        games.sort_unstable_by_key(|&(ended, _)| ended);
        games.split_off(games.len().saturating_sub(Rank::RECENT))
    }

    /// Deletes all but those of daily battles, which outlast the history.
    pub(crate) fn clear_accuracies(&mut self) {
        let (mut games, dailies) = (self.accuracies(), self.finished_dailies());
        games.retain(|&(ended, _)| dailies.iter().any(|daily| daily.date == ended));
        if games.is_empty() {
            self.values.remove(ACCURACY);
        } else {
            self.values.write(ACCURACY, write(games));
        }
    }
}
