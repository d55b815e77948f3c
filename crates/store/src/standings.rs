//! The leaderboard's arithmetic.

use serde::{Deserialize, Serialize};

use crate::{Entry, GameId, Saved};

/// The matches that are ranked against each other: one kind of game, and one opponent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct League<G: Saved> {
    /// The terms that make a difference.
    pub terms: G::Terms,
    /// The computer's level, or none for matches among people.
    pub level: Option<G::Level>,
    /// Whether those people were in different places.
    pub is_online: bool,
}

impl<G: Saved> League<G> {
    /// The league of a match on these terms, with this opponent.
    pub fn new(terms: G::Terms, level: Option<G::Level>) -> Self {
        Self { terms: G::league(terms), level, is_online: false }
    }

    /// The league that a finished match belongs to.
    pub fn of(entry: &Entry<G>) -> Self {
        Self {
            is_online: entry.players.has_remote(),
            ..Self::new(entry.terms, entry.players.level())
        }
    }
}

/// One league's figures, from its ranked matches. Results and streaks are the home seat's.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings<G: Saved> {
    /// The matches, oldest first.
    pub played: Vec<Entry<G>>,
    /// How many were won outright, by any means.
    pub won: usize,
    /// How many were drawn, or tied for first place.
    pub drawn: usize,
    /// The ranked wins since the last loss or draw. Any other win neither adds to it nor ends it.
    pub streak: usize,
    /// The longest streak so far.
    pub best_streak: usize,
    /// The ranked wins, best first. Of equals, the oldest leads.
    pub ranking: Vec<Entry<G>>,
}

impl<G: Saved> Standings<G> {
    /// The figures of `league`, from a history that runs oldest first.
    pub fn of(history: &[Entry<G>], league: &League<G>) -> Self {
        let counts = |entry: &&Entry<G>| entry.is_ranked && League::of(entry) == *league;
        let played: Vec<_> = history.iter().filter(counts).cloned().collect();
        let (mut won, mut streak, mut best_streak) = (0, 0, 0);
        for entry in &played {
            if entry.outcome.winner() == Some(entry.home()) {
                won += 1;
                streak += usize::from(entry.ranked_winner().is_some());
                best_streak = streak.max(best_streak);
            } else {
                streak = 0;
            }
        }
        let drawn = played.iter().filter(|entry| !entry.is_lost_by(entry.home())).count() - won;
        let mut wins: Vec<_> = played
            .iter()
            .enumerate()
            .filter_map(|(at, entry)| Some((at, entry.ranked_winner()?)))
            .collect();
        wins.sort_unstable_by_key(|&(at, winner)| (G::merit(&played[at].figures, winner), at));
        let ranking = wins.into_iter().map(|(at, _)| played[at].clone()).collect();
        Self { played, won, drawn, streak, best_streak, ranking }
    }

    /// How many were lost.
    pub const fn lost(&self) -> usize {
        self.played.len() - self.won - self.drawn
    }

    /// A match's place in the ranking, counted from one.
    pub fn rank(&self, id: GameId) -> Option<usize> {
        self.ranking.iter().position(|entry| entry.id == id).map(|index| index + 1)
    }
}
