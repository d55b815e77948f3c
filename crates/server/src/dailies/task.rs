//! What a daily game sets, and the score of any play at it.

use battleship::{Cell, Computer, Fleet, Hunt, Level};
use coach::{Day, Ending, Puzzle};
use protocol::{ComputerScore, DailyKind};
use rand::{SeedableRng, rngs::StdRng};

use super::Daily;

pub enum Task {
    Battle(Box<Fleet>),
    Puzzle(Box<Puzzle>),
}

impl Task {
    /// None for a day before the first puzzle.
    pub fn of(Daily { day, kind }: Daily) -> Option<Self> {
        Some(match kind {
            DailyKind::Battle => Self::Battle(day.fleet().into()),
            DailyKind::Puzzle => Self::Puzzle(Puzzle::new(&day.puzzle()?.clues())?.into()),
        })
    }

    /// None unless the tries are a whole game, with no shot after its end.
    pub fn score(&self, tries: &[Vec<Cell>]) -> Option<u16> {
        let score = match (self, tries) {
            (Self::Battle(fleet), [shots]) => {
                Hunt::after(**fleet, shots).ok().filter(Hunt::is_over)?.reports().len()
            }
            (Self::Puzzle(start), [earlier @ .., last]) if tries.len() <= Day::PUZZLE_TRIES => {
                earlier.iter().all(|shots| is_solved(start, shots) == Some(false)).then_some(())?;
                if is_solved(start, last)? {
                    tries.len()
                } else {
                    (tries.len() == Day::PUZZLE_TRIES).then_some(Day::PUZZLE_TRIES + 1)?
                }
            }
            _ => return None,
        };
        score.try_into().ok()
    }

    /// Each level plays it from fixed seeds, so every node gives the same scores. The Admiral is left out,
    /// since its hunts would hold up other work for seconds, and the page has its score already.
    pub fn computer_scores(&self) -> Vec<ComputerScore> {
        let score = |level| match self {
            Self::Battle(fleet) => Some(nearest(fleet.mean_shots(level))),
            Self::Puzzle(start) => self.score(&computer_tries(start, level)),
        };
        Level::ALL
            .iter()
            .filter(|&&level| level != Level::Admiral)
            .filter_map(|&level| Some(ComputerScore { level, score: score(level)? }))
            .collect()
    }
}

/// None unless the last of the shots ends the try.
fn is_solved(start: &Puzzle, shots: &[Cell]) -> Option<bool> {
    let mut puzzle = start.clone();
    shots.iter().try_for_each(|&cell| puzzle.fire(cell)).ok()?;
    Some(puzzle.ending()? == Ending::Solved)
}

/// It aims as it would in a battle, and learns nothing from a try that has failed.
fn computer_tries(start: &Puzzle, level: Level) -> Vec<Vec<Cell>> {
    let (mut computer, mut rng) = (Computer::new(level), StdRng::seed_from_u64(0));
    let mut tries = Vec::new();
    while tries.len() < Day::PUZZLE_TRIES {
        let mut puzzle = start.clone();
        let fire = || {
            puzzle.ending().is_none().then_some(())?;
            let cell = computer.aim(&puzzle.chart().clone().into(), &mut rng).first()?.target()?;
            puzzle.fire(cell).ok().map(|()| cell)
        };
        tries.push(std::iter::from_fn(fire).collect());
        if puzzle.ending() == Some(Ending::Solved) {
            break;
        }
    }
    tries
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "a board has 100 cells"
)]
fn nearest(shots: f64) -> u16 {
    shots.round() as u16
}
