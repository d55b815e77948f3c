//! What the app teaches, and how it measures a player. `docs/coach.md` has the methods.
//!
//! It gives its findings as data, which the page puts into words.
//!
//! This crate is a part of the app, and its Rust interface is not stable.

mod day;
mod habit;
mod hiding;
mod hint;
mod lesson;
mod mistake;
mod moment;
mod puzzle;
mod rank;
mod reason;
mod survey;
mod swing;
mod win_chance;

pub use day::Day;
pub use habit::Habit;
pub use hiding::{Hiding, HidingVerdict};
pub use hint::HintReason;
pub use lesson::{Exercise, Lesson};
pub use mistake::{Graded, SOUND};
pub use moment::{Moment, Retry, best_shot, moments};
pub use puzzle::{Clues, Ending, Puzzle, Recipe};
pub use rank::{Rank, Title};
pub use reason::{CellChance, CellRoom, Reason};
pub use swing::{Swing, chance_from_pawns, turning_points};
pub use win_chance::Outlook;

/// How many moments a review dwells on.
pub const MAX_MOMENTS: usize = 3;

/// A length or a count as a float.
#[expect(clippy::cast_precision_loss, reason = "none here comes near 2⁵³")]
pub const fn float(number: usize) -> f64 {
    number as f64
}
