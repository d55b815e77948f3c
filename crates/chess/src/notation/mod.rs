//! Positions and moves as text.

mod fen;
mod pattern;
mod read;
mod refusal;
mod write;

pub use fen::FenError;
pub use refusal::why_illegal;
