//! Learning the evaluation's weights from nothing but the computer's games against itself.
//!
//! This serves `examples/train.rs`, and is no part of the crate's API.

mod lesson;
mod self_play;
mod student;

pub use lesson::Lesson;
pub use self_play::Played;
pub use student::Student;

/// The lead, in centipawns, that multiplies the odds of winning by e.
const SCALE: f32 = 180.0;

/// The share of a point that a lead in centipawns is expected to bring.
fn expectation(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead / SCALE).exp())
}
