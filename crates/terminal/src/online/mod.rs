//! Bots on a server: all of `connect` that the games share, and `wardroom bot`.
//!
//! A [`Session`] has a thread that listens to the server's socket, and a thread for each game.
//! Its mode, which runs on the main thread, decides which games are played.

mod account;
mod bot;
mod client;
mod game;
mod link;
mod modes;
mod options;
mod session;

use std::fmt::Display;

pub use account::{AccountCommand, explain};
pub use bot::{Bot, Player, Turn, fault};
pub use client::{Api, RequestError, retry};
pub use modes::Mode;
pub use options::{Choice, Options};
pub use session::{Leaving, Session};

/// Prints a line of progress. The games go on even if nobody reads it.
pub fn note(text: impl Display) {
    let _ = crate::console::say(text);
}
