use words::{Ending, Level, Mode};

use super::Table;
use crate::sorted_by;

/// The ranked games in one mode against one opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    /// How many there are.
    pub played: usize,
    /// How many the person won outright, or among friends anyone did.
    pub won: usize,
    /// The highest-scoring word that a person has played, and its score.
    pub best_word: Option<(String, u32)>,
    /// The wins that were played out: first the races that passed 100, by the fewest turns, and
    /// otherwise by the highest total. Of equals, the oldest leads.
    pub ranking: Vec<Table>,
}

impl Standings {
    /// The figures against `level`, or among friends, from a history that runs oldest first.
    pub fn of(history: &[Table], mode: Mode, level: Option<Level>) -> Self {
        let counts = |it: &&Table| !it.is_aided && it.game.mode() == mode && it.level() == level;
        let ranked = || history.iter().filter(counts);
        let wins = || ranked().filter(|table| table.game.winners() == [table.home()]);
        let is_played_out = |it: &&Table| !matches!(it.game.ending(), Some(Ending::Resignation(_)));
        let ranking = sorted_by(wins().filter(is_played_out).cloned().collect(), |table| {
            let has_finished = matches!(table.game.ending(), Some(Ending::Finish(_)));
            let turns = if has_finished { table.own_turns() } else { usize::MAX };
            (turns, -table.game.total(table.home()))
        });
        let best_word = ranked().filter_map(Table::best_word).rev().max_by_key(|&(_, score)| score);
        Self {
            played: ranked().count(),
            won: wins().count(),
            best_word: best_word.map(|(word, score)| (word.to_owned(), score)),
            ranking,
        }
    }
}

impl Table {
    /// How many turns the home seat has had.
    pub fn own_turns(&self) -> usize {
        self.game.turns().iter().filter(|turn| turn.seat == self.home()).count()
    }

    /// The highest-scoring word that a person played, and its score.
    pub fn best_word(&self) -> Option<(&str, u32)> {
        let people =
            self.game.players().iter().enumerate().filter(|&(seat, _)| self.is_person(seat));
        people.filter_map(|(_, player)| player.best_word()).max_by_key(|&(_, score)| score)
    }
}
