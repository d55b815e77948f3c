//! Why something was refused, as a sentence. An error's own `Display` is English, for the terminal and the API.
//!
//! Every message is downloaded and translated, so causes that only a program can provoke share one.

mod battleship;
mod chess;
mod refusals;
mod server;
mod stored;
mod words;

use ::battleship::{Rules, Size};

pub trait Explain {
    /// It names any cells as on a Battleship board of this size.
    fn explain_on(&self, size: Size) -> String;

    /// For an error that is about no such board.
    fn explain(&self) -> String {
        self.explain_on(Rules::default().size())
    }
}
