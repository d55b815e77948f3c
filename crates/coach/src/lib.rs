//! What the app teaches, and how it measures a player. `docs/coach.md` has the methods.
//!
//! This crate is a part of the app, and its Rust interface is not stable.

mod habit;
mod hiding;
mod lesson;
mod moment;
mod puzzle;
mod race;
mod rank;
mod slip;
mod survey;
mod swing;

pub use habit::Habit;
pub use hiding::Hiding;
pub use lesson::{Exercise, Lesson};
pub use moment::{Moment, Retry, best_shot, moments};
pub use puzzle::{Clues, Ending, Puzzle, Recipe};
pub use race::Outlook;
pub use rank::Rank;
pub use slip::{Graded, SOUND};
pub use survey::reason_to_fire;
pub use swing::{Swing, chance_from_pawns, turning_points};

/// How many moments a review dwells on.
pub const MOST_MOMENTS: usize = 3;

/// A length or a count as a float.
#[expect(clippy::cast_precision_loss, reason = "none here comes near 2⁵³")]
pub const fn float(number: usize) -> f64 {
    number as f64
}
