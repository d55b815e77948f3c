//! The daily puzzle: three tries, which count if they begin on its own day.

use std::time::Duration;

use records::json::{VERSION, is_default, read_json, write_json};
use serde::{Deserialize, Serialize};

use super::{Tries, daily::GRACE};
use crate::{Collection, Day, Flaw, Store, archive::Addition};

const PUZZLE: &str = "wardroom/battleship/puzzle/";

/// One day's puzzle, as far as it has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyPuzzle {
    version: u32,
    /// Whose puzzle it is.
    pub day: Day,
    /// Whether it was begun on a later day.
    #[serde(default, skip_serializing_if = "is_default")]
    pub practice: bool,
    /// The tries so far.
    pub tries: Tries,
}

impl DailyPuzzle {
    /// How many tries it allows.
    pub const TRIES: usize = Day::PUZZLE_TRIES;

    /// Whether it is solved, or has no try left.
    pub fn is_over(&self) -> bool {
        self.tries.solved.is_some_and(|is_solved| is_solved || self.tries.number() >= Self::TRIES)
    }

    /// Whether it was begun on its own day, and has tries left.
    pub fn is_under_way(&self) -> bool {
        !self.practice && !self.is_untouched() && !self.is_over()
    }

    /// Whether no shot has been fired at it.
    pub const fn is_untouched(&self) -> bool {
        matches!(self.tries.progress(), (0, 0))
    }

    /// Whether it keeps the streak, and has a place among the results.
    pub fn counts(&self) -> bool {
        !self.practice && self.is_over()
    }

    /// The try that solved it, if one did.
    pub fn score(&self) -> Option<usize> {
        (self.tries.solved == Some(true)).then(|| self.tries.number())
    }

    fn read(text: &str) -> Result<Self, Flaw> {
        let puzzle = read_json(text, |puzzle: &Self| puzzle.version)?;
        let is_possible = puzzle.tries.number() <= Self::TRIES;
        is_possible.then_some(puzzle).ok_or(Flaw::Altered)
    }
}

fn key(day: Day) -> String {
    format!("{PUZZLE}{day}")
}

impl Collection {
    pub(crate) const DAILY_PUZZLES: Self = Self::games(
        ["daily", "-puzzles"],
        |store| !store.values.keys(PUZZLE).is_empty(),
        |store| store.daily_puzzles().iter().map(write_json).collect(),
        |store, text| {
            let new = DailyPuzzle::read(text)?;
            let own = store.daily_puzzle(new.day, new.day);
            let progress =
                |puzzle: &DailyPuzzle| (puzzle.counts(), puzzle.is_over(), puzzle.tries.progress());
            let is_further = !own.counts() && progress(&new) > progress(&own);
            Ok(is_further.then(|| Addition { key: key(new.day), text: write_json(&new) }))
        },
    );
}

impl Store {
    /// A day's puzzle as it stands, or as it would if it were begun `today`.
    pub fn daily_puzzle(&mut self, day: Day, today: Day) -> DailyPuzzle {
        let (practice, tries) = (day != today, Tries::default());
        let stored = self.values.read(&key(day), DailyPuzzle::read);
        stored.unwrap_or(DailyPuzzle { version: VERSION, day, practice, tries })
    }

    /// The puzzle to open when none is asked for: today's, unless midnight has only just interrupted
    /// yesterday's.
    pub fn default_puzzle_day(&mut self, today: Day, since_midnight: Duration) -> Day {
        let is_open = since_midnight < GRACE && self.daily_puzzle(today, today).is_untouched();
        self.puzzle_left_yesterday(today).filter(|_| is_open).unwrap_or(today)
    }

    /// Yesterday, if its puzzle is still under way.
    pub fn puzzle_left_yesterday(&mut self, today: Day) -> Option<Day> {
        today.and_earlier().nth(1).filter(|&day| self.daily_puzzle(day, today).is_under_way())
    }

    /// Goes on with a day's puzzle as it is stored now, so that two tabs share its tries. Once it is
    /// over, nothing is kept.
    pub fn play_daily_puzzle<T>(
        &mut self,
        day: Day,
        today: Day,
        play: impl FnOnce(&mut Tries) -> T,
    ) -> T {
        let before = self.daily_puzzle(day, today);
        let mut puzzle = before.clone();
        let result = play(&mut puzzle.tries);
        if !before.is_over() && puzzle != before {
            self.values.write(&key(day), write_json(&puzzle));
        }
        result
    }

    /// How many of the puzzles that count were solved at each try, and then how many were not.
    pub fn puzzle_results(&mut self) -> [usize; DailyPuzzle::TRIES + 1] {
        let mut results = [0; DailyPuzzle::TRIES + 1];
        for puzzle in self.finished_puzzles() {
            results[puzzle.score().map_or(DailyPuzzle::TRIES, |tries| tries - 1)] += 1;
        }
        results
    }

    /// Every puzzle that counts, oldest first.
    pub fn finished_puzzles(&mut self) -> Vec<DailyPuzzle> {
        self.daily_puzzles().into_iter().filter(DailyPuzzle::counts).collect()
    }

    fn daily_puzzles(&mut self) -> Vec<DailyPuzzle> {
        let mut keys = self.values.keys(PUZZLE);
        keys.sort_unstable();
        keys.iter().filter_map(|key| self.values.read(key, DailyPuzzle::read)).collect()
    }
}
