use battleship::{Cell, PlayError};
use coach::{Ending, Puzzle};
use records::json::is_default;
use serde::{Deserialize, Serialize};

/// A player's tries at one puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tries {
    /// The shots of each try before this one. They all failed.
    #[serde(skip_serializing_if = "is_default")]
    pub earlier: Vec<Vec<Cell>>,
    /// The shots of this try.
    pub shots: Vec<Cell>,
    /// Whether this try succeeded, once it has ended. It spares a list the solving of each puzzle.
    #[serde(skip_serializing_if = "is_default")]
    pub solved: Option<bool>,
}

impl Tries {
    /// Which try this is, counted from one.
    pub const fn number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// Fires the next shot at the puzzle that begins as `start`.
    pub fn fire(&mut self, start: &Puzzle, cell: Cell) -> Result<(), PlayError> {
        let mut puzzle = start.clone().after(&self.shots);
        puzzle.fire(cell)?;
        self.shots.push(cell);
        self.solved = puzzle.ending().map(|ending| ending == Ending::Solved);
        Ok(())
    }

    /// Begins another try, if this one has failed.
    pub fn retry(&mut self) {
        if self.solved.take_if(|is_solved| !*is_solved).is_some() {
            self.earlier.push(std::mem::take(&mut self.shots));
        }
    }

    /// Orders two records of one puzzle: the greater has come further.
    pub(super) const fn progress(&self) -> (usize, usize) {
        (self.earlier.len(), self.shots.len())
    }
}
