//! What Battleship's cells are called.

use std::cell::Cell;

use battleship::{Labels, Lettering, Size};

thread_local! {
    static CHOSEN: Cell<Option<Lettering>> = const { Cell::new(None) };
}

/// It is set as a page is built, so that no page ever mixes two.
pub fn set_lettering(chosen: Option<Lettering>) {
    CHOSEN.set(chosen);
}

/// The names of the cells of a board of this size, as the player has chosen or their language has it.
pub fn labels(size: Size) -> Labels {
    Labels { lettering: lettering(), size }
}

pub fn lettering() -> Lettering {
    CHOSEN.get().unwrap_or(super::language().lettering)
}
