//! Starting a game.

use chess::{Color, Game, Level};
use logbook::chess::{Control, Players, Table};

use crate::browser::{Book, rng, time};

/// A game for someone who has none.
pub fn first_game(book: Book) -> Table {
    let name = book.setting(|settings| settings.name.clone());
    let players = Players::Solo { name, color: Color::White, level: Level::default() };
    start(book, Game::default(), players, None)
}

/// Creates and stores a game. It takes the place of any that is not begun, or was only imported.
pub fn start(book: Book, game: Game, players: Players, control: Option<Control>) -> Table {
    let table = Table::new(game, players, control, time::now(), &mut rng());
    let is_import = table.is_imported();
    book.begin(table, |old| {
        old.is_untouched() && old.is_standard() || old.is_imported() && is_import
    })
}
