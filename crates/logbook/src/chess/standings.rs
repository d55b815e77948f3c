use chess::{Color, Level, Outcome};

use super::{Control, Players, Table, record::read_entry};
use crate::{GameId, Kept, Logbook, Storage, Timestamp, sorted_by};

/// A finished game, as the leaderboard lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Which game it is.
    pub id: GameId,
    /// When it ended.
    pub date: Timestamp,
    /// Who played.
    pub players: Players,
    /// The clocks, if there were any.
    pub control: Option<Control>,
    /// How it ended.
    pub outcome: Outcome,
    /// How many moves it lasted.
    pub moves: usize,
    /// Whether it was played from the usual position, with no undo and no hint.
    pub is_ranked: bool,
}

impl Entry {
    /// The computer's level, or none for a game between two people.
    pub fn level(&self) -> Option<Level> {
        self.players.computer().map(|(level, _)| level)
    }

    /// The side that its score is counted for: the person, or between two people White.
    pub fn home(&self) -> Color {
        self.players.computer().map_or(Color::White, |(_, computer)| computer.other())
    }
}

/// The ranked games against one opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    /// The home side's wins.
    pub won: usize,
    /// The draws.
    pub drawn: usize,
    /// The home side's losses.
    pub lost: usize,
    /// The mates that a person gave: fewest moves first, then oldest.
    pub ranking: Vec<Entry>,
}

impl Standings {
    /// The figures against `level`, or between two people, from a history that runs oldest first.
    pub fn of(history: &[Entry], level: Option<Level>) -> Self {
        let mut standings = Self::default();
        for entry in history.iter().filter(|entry| entry.is_ranked && entry.level() == level) {
            match entry.outcome.winner() {
                Some(winner) if winner == entry.home() => standings.won += 1,
                Some(_) => standings.lost += 1,
                None => standings.drawn += 1,
            }
            if matches!(entry.outcome, Outcome::Checkmate(winner) if winner == entry.home() || level.is_none())
            {
                standings.ranking.push(entry.clone());
            }
        }
        standings.ranking = sorted_by(standings.ranking, |entry| entry.moves);
        standings
    }
}

impl<S: Storage> Logbook<S> {
    /// The finished games of chess, oldest first.
    pub fn chess_history(&mut self) -> Vec<Entry> {
        let keys = self.shelf.keys(Table::DONE);
        let entries = keys.iter().filter_map(|key| self.shelf.read(key, read_entry)).collect();
        sorted_by(entries, |entry: &Entry| (entry.date, entry.id))
    }
}
