//! Who the computer is at each level, and how that character takes what happens.
//!
//! A [`Reaction`] is a function of the turns that both sides have seen. So it can give nothing away,
//! holds up no turn, and is the same after a reload.
//!
//! This crate is a part of the app, and its interface is not stable.

mod character;
mod face;
mod games;
mod lines;
mod reaction;

pub use character::Character;
pub use face::Mood;
pub use lines::{Line, Occasion};
pub use reaction::{HasCharacters, Reaction, Turn};
