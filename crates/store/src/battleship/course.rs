//! How far the owner has come in the puzzles and the lessons.

use battleship::{Cell, PlayError};
use coach::{Puzzle, Recipe};
use records::json::{VERSION, read_json, write_json};
use serde::{Deserialize, Serialize};

use super::Tries;
use crate::{Collection, Flaw, Store, archive::Addition};

const COURSE: &str = "wardroom/battleship/puzzles";

/// The owner's progress. Only a first try moves it, and a failure moves it back, so guessing gets nowhere.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Course {
    /// Up to [`Course::MAX_STEPS`].
    pub steps: u8,
    /// How many puzzles have been solved at the first try.
    pub solved: u32,
    /// How many have had a first try.
    pub tried: u32,
    /// The puzzle in hand, once one has been dealt.
    pub puzzle: Option<Recipe>,
    /// The tries at it.
    pub tries: Tries,
    /// The keys of the lessons that are finished.
    pub lessons: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    course: Course,
}

impl Course {
    /// The steps from one level to the next.
    pub const STEPS_PER_LEVEL: u8 = 3;
    /// The steps to the top of the last level.
    pub const MAX_STEPS: u8 = Self::STEPS_PER_LEVEL * *Recipe::LEVELS.end();

    /// The level of the next puzzle.
    pub fn level(&self) -> u8 {
        (1 + self.steps / Self::STEPS_PER_LEVEL).min(*Recipe::LEVELS.end())
    }

    /// Takes up a new puzzle, unless the one in hand has yet to be tried out.
    pub fn deal(&mut self, seed: u32) {
        if self.puzzle.is_none() || self.tries.number() > 1 || self.tries.solved.is_some() {
            self.puzzle = Some(Recipe { level: self.level(), seed: seed.into() });
            self.tries = Tries::default();
        }
    }

    /// Fires at the puzzle in hand, which begins as `start`.
    pub fn fire(&mut self, start: &Puzzle, cell: Cell) -> Result<(), PlayError> {
        self.tries.fire(start, cell)?;
        if let (1, Some(is_solved)) = (self.tries.number(), self.tries.solved) {
            self.tried = self.tried.saturating_add(1);
            self.solved = self.solved.saturating_add(is_solved.into());
            let step = if is_solved { 1 } else { -1 };
            self.steps = self.steps.saturating_add_signed(step).min(Self::MAX_STEPS);
        }
        Ok(())
    }

    /// Whether the lesson with this key is finished.
    pub fn has_learned(&self, key: &str) -> bool {
        self.lessons.iter().any(|own| own == key)
    }

    /// Notes that a lesson is finished.
    pub fn learn(&mut self, key: &str) {
        if !self.has_learned(key) {
            self.lessons.push(key.into());
        }
    }

    fn read(text: &str) -> Result<Self, Flaw> {
        let Stored { course, .. } = read_json(text, |stored: &Stored| stored.version)?;
        let is_possible = course.steps <= Self::MAX_STEPS && course.solved <= course.tried;
        is_possible.then_some(course).ok_or(Flaw::Altered)
    }

    fn write(&self) -> String {
        write_json(&Stored { version: VERSION, course: self.clone() })
    }

    /// The puzzles of whichever has solved more, and the lessons of both.
    fn merged(self, other: Self) -> Self {
        let progress = |course: &Self| (course.solved, course.tried, course.tries.progress());
        let (mut ahead, behind) =
            if progress(&other) > progress(&self) { (other, self) } else { (self, other) };
        for key in &behind.lessons {
            ahead.learn(key);
        }
        ahead
    }
}

impl Collection {
    pub(crate) const COURSE: Self = Self::extra(
        "puzzles",
        |store| vec![store.course().write()],
        |store, text| {
            let course = store.course().merged(Course::read(text)?);
            Ok((course != store.course())
                .then(|| Addition { key: COURSE.into(), text: course.write() }))
        },
    )
    .worth_exporting_if(|store| store.course().tried > 0 || !store.course().lessons.is_empty());
}

impl Store {
    /// The owner's progress in the puzzles and the lessons.
    pub fn course(&mut self) -> Course {
        self.values.read(COURSE, Course::read).unwrap_or_default()
    }

    /// Changes that, as it is stored now.
    pub fn change_course<T>(&mut self, change: impl FnOnce(&mut Course) -> T) -> T {
        let mut course = self.course();
        let result = change(&mut course);
        self.values.write(COURSE, course.write());
        result
    }
}
