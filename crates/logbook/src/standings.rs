//! The leaderboard's arithmetic.

use std::time::Duration;

use battleship::{Game, Level, Outcome, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::{GameId, Players, Timestamp, sorted_by};

/// How a game ended, in figures. Pairs are home, then away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Who won, and how.
    pub outcome: Outcome,
    /// Shots fired.
    pub shots: [u16; 2],
    /// Hits scored.
    pub hits: [u8; 2],
    pub(crate) millis: u64,
}

impl Tally {
    /// The figures of a game, once it is over.
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self {
            outcome: game.outcome()?,
            shots: Side::BOTH.map(|side| game.score(side).shots),
            hits: Side::BOTH.map(|side| game.score(side).hits),
            millis: game.elapsed().as_millis().try_into().ok()?,
        })
    }

    /// How long the battle took.
    pub const fn time(&self) -> Duration {
        Duration::from_millis(self.millis)
    }
}

/// The games that are ranked against each other: one set of rules, on any clock, and one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct League {
    /// The rules, with no time limit.
    pub rules: Rules,
    /// The computer's level, or none for games between two people.
    pub level: Option<Level>,
}

impl League {
    /// The league of a game with these rules and this opponent.
    pub const fn new(rules: Rules, level: Option<Level>) -> Self {
        Self { rules: rules.untimed(), level }
    }
}

/// A finished game, as the leaderboard lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Which game it is.
    pub id: GameId,
    /// When it ended.
    pub date: Timestamp,
    /// Who played.
    pub players: Players,
    /// The rules.
    pub rules: Rules,
    /// Whether the player asked for a hint.
    pub hinted: bool,
    /// How it ended.
    pub tally: Tally,
}

impl Entry {
    /// The league that it belongs to.
    pub const fn league(&self) -> League {
        League::new(self.rules, self.players.level())
    }

    /// The person whose win is ranked, if there is one. Only sinking the fleet unaided counts:
    /// stalling can earn a win on time, and a friend can resign at once.
    pub fn ranked_winner(&self) -> Option<Side> {
        match self.tally.outcome {
            _ if self.hinted => None,
            Outcome::Conquest(side) if side == Side::Home || self.players.level().is_none() => {
                Some(side)
            }
            _ => None,
        }
    }

    /// The shots that the ranked winner took.
    pub fn ranked_shots(&self) -> Option<u16> {
        self.ranked_winner().map(|side| self.tally.shots[side])
    }
}

/// One league's figures. Wins and streaks are the home side's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    /// How many games were played.
    pub played: usize,
    /// How many were won, by any means.
    pub won: usize,
    /// The ranked wins since the last loss or draw. Any other win neither adds to it nor ends it.
    pub streak: usize,
    /// The longest streak so far.
    pub best_streak: usize,
    /// The shots of each ranked win, oldest first.
    pub shots_per_win: Vec<u16>,
    /// The ranked wins: fewest shots first, then shortest time, then oldest.
    pub ranking: Vec<Entry>,
}

impl Standings {
    /// The figures of `league`, from a history that runs oldest first.
    pub fn of(history: &[Entry], league: League) -> Self {
        let mut standings = Self::default();
        let mut ranking = Vec::new();
        for entry in history.iter().filter(|entry| entry.league() == league) {
            standings.played += 1;
            if entry.tally.outcome.winner() == Some(Side::Home) {
                standings.won += 1;
                standings.streak += usize::from(entry.ranked_winner().is_some());
                standings.best_streak = standings.best_streak.max(standings.streak);
            } else {
                standings.streak = 0;
            }
            if let Some(shots) = entry.ranked_shots() {
                standings.shots_per_win.push(shots);
                ranking.push(entry);
            }
        }
        let ranking = sorted_by(ranking, |entry| (entry.ranked_shots(), entry.tally.millis));
        standings.ranking = ranking.into_iter().cloned().collect();
        standings
    }

    /// A game's place in the ranking, counted from one.
    pub fn rank(&self, id: GameId) -> Option<usize> {
        self.ranking.iter().position(|entry| entry.id == id).map(|index| index + 1)
    }
}
