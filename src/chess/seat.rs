//! Which game this tab has open.

use chess::{Color, Game, Level, Position};
use logbook::{
    GameId, Storage,
    chess::{Control, Players, Table},
};

use crate::browser::{Book, WebStorage, rng, time};

const CURRENT_GAME: &str = "wardroom/chess/current";

/// This tab's game; or else the one last played; or else a new one.
pub fn resume(book: Book) -> Table {
    let current = WebStorage::session().get(CURRENT_GAME).and_then(|id| GameId::try_from(id).ok());
    let stored = book.with(|logbook| {
        current.and_then(|id| logbook.game(id)).or_else(|| logbook.open_games().into_iter().next())
    });
    stored.unwrap_or_else(|| {
        let name = book.setting(|settings| settings.name.clone());
        let players = Players::Solo { name, color: Color::White, level: Level::default() };
        start(book, Game::new(Position::default()), players, None)
    })
}

/// Makes this the game that a reload opens.
pub fn open(table: &Table) {
    _ = WebStorage::session().set(CURRENT_GAME, &table.id.to_string());
}

/// Creates and stores a game. It takes the place of any that is not begun, or was only imported.
pub fn start(book: Book, game: Game, players: Players, control: Option<Control>) -> Table {
    let mut table = Table::new(game, players, control, time::now(), &mut rng());
    book.with(|logbook| {
        for old in logbook.open_games::<Table>() {
            if (old.is_untouched() && old.is_standard())
                || (old.is_imported() && table.is_imported())
            {
                logbook.discard::<Table>(old.id);
            }
        }
        // No other tab can have a game that is new.
        _ = logbook.save(&mut table);
    });
    table
}
