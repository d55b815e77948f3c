//! Firing at a fleet that does not fire back: hunts, puzzles and lessons.

pub mod hunt;
pub mod lesson_text;
pub mod par;
pub mod puzzle;
mod solo_board;
pub mod spoiler;
