//! Positions and moves as text.

mod fen;
mod pattern;
mod read;
mod refusal;
mod write;

pub use fen::FenError;
pub use refusal::why_illegal;

/// Whether a text has the shape of a move, in some position.
pub fn is_move(text: &str) -> bool {
    pattern::Pattern::readings(text, crate::Color::White).iter().any(Option::is_some)
}
