//! Why something was refused, as a sentence. An error's own `Display` is English, for the terminal and the API.

use battleship::Size;

pub trait Explain {
    /// It names any cells as on a Battleship board of this size.
    fn explain_on(&self, size: Size) -> String;

    /// For an error that is about no such board.
    fn explain(&self) -> String {
        self.explain_on(battleship::Rules::default().size())
    }
}

impl<E: std::fmt::Display> Explain for E {
    fn explain_on(&self, _: Size) -> String {
        self.to_string()
    }
}
