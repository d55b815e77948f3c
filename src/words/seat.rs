//! Starting a game.

use logbook::words::{Computer, Table};
use words::{Game, Level, Mode};

use crate::browser::{Book, rng, time};

pub const PLACES: [&str; 4] = ["Player 1", "Player 2", "Player 3", "Player 4"];

/// A game for someone who has none.
pub fn first_game(book: Book) -> Table {
    against(book, Mode::default(), Computer { level: Level::default(), seat: 1 })
}

pub fn against(book: Book, mode: Mode, computer: Computer) -> Table {
    let mut names = vec![book.setting(|settings| settings.name.or("You").to_owned())];
    names.insert(computer.seat, computer.level.name().into());
    start(book, mode, names, Some(computer))
}

/// A game among the first two to four people in the settings.
pub fn among(book: Book, mode: Mode, people: usize) -> Table {
    let names = book.setting(|settings| {
        let names = [&settings.name, &settings.friend].into_iter().chain(&settings.guests);
        names.zip(PLACES).map(|(name, place)| name.or(place).to_owned()).take(people).collect()
    });
    start(book, mode, names, None)
}

/// The same players again, and the second of them goes first.
pub fn rematch(book: Book, last: &Table) -> Table {
    let mut names: Vec<_> = last.game.players().iter().map(|it| it.name().to_owned()).collect();
    names.rotate_left(1);
    let computer = last.computer.map(|computer| Computer { seat: 1 - computer.seat, ..computer });
    start(book, last.game.mode(), names, computer)
}

/// Creates and stores a game. It takes the place of any that is not begun.
fn start(book: Book, mode: Mode, names: Vec<String>, computer: Option<Computer>) -> Table {
    let game = Game::new(mode, names, &mut rng()).expect("the screens offer two to four seats");
    book.begin(Table::new(game, computer, time::now(), &mut rng()), Table::is_untouched)
}
