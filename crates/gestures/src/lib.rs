//! What each tap, drag and key does to a move that is still being made, until it is an action for
//! the match. There is no DOM here, so it is tested without a browser. This crate is a part of the
//! app, and its interface is not stable.

mod aim;
mod placement;
mod rack;
mod selection;

pub use aim::Aim;
pub use placement::{Hold, Note, Placement};
pub use rack::{Rack, Sketch, Slot};
pub use selection::Selection;
pub use typing::{PieceLetters, capital, key_to_latin};
