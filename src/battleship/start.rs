//! Starting a game, and laying the computer's fleet.

use battleship::{Fleet, Level, Memory, RoomError};
use logbook::{Players, Table, Terms};

use crate::{
    browser::{Book, rng, time},
    ui::lazy::later,
};

/// Lays the computer's fleet.
type Layer = fn(Book, &Terms) -> Result<Fleet, RoomError>;

/// Creates and stores a game with an empty board, and makes it this tab's current one.
pub fn new_game(book: Book, terms: Terms) -> Result<Table, RoomError> {
    Table::new(terms, time::now(), &mut rng()).map(|table| open(book, table))
}

/// The same with the fleets laid, unless the code for that cannot be fetched.
pub async fn quick_battle(book: Book, terms: Terms) -> Option<Result<Table, RoomError>> {
    later!(against_admiral(book: Book, terms: Terms) -> Result<Table, RoomError>, in admiral = by_level);
    fn by_level(book: Book, terms: Terms) -> Result<Table, RoomError> {
        shuffled(book, terms, lay_by_level)
    }

    match terms.players.level() {
        Some(Level::Admiral) => against_admiral(book, terms).await,
        // Naming no level here keeps the Admiral's code out of the first download.
        _ => Some(shuffled(book, terms, |_, terms| Fleet::shuffle(terms.rules, &mut rng()))),
    }
}

fn shuffled(book: Book, terms: Terms, lay: Layer) -> Result<Table, RoomError> {
    let mut table = Table::new(terms, time::now(), &mut rng())?;
    while table.game().is_none() {
        let fleet = Fleet::shuffle(table.terms.rules, &mut rng())?;
        deploy(book, &mut table, fleet, lay)?;
    }
    Ok(open(book, table))
}

fn open(book: Book, mut table: Table) -> Table {
    book.with(|logbook| {
        for abandoned in logbook.unfinished().iter().filter(|table| table.is_untouched()) {
            logbook.discard::<Table>(abandoned.id);
        }
        // No other tab can have a game that is new.
        _ = logbook.save(&mut table);
    });
    book.set_current::<Table>(table.id);
    table
}

pub(super) fn deploy(
    book: Book,
    table: &mut Table,
    fleet: Fleet,
    lay: Layer,
) -> Result<(), RoomError> {
    // Between two people, "Last fleet" would show one the other's ships.
    if table.terms.players.seating().is_none() {
        book.change_settings(|settings| settings.remember(&fleet));
    }
    table.deploy(fleet, |terms| lay(book, terms))
}

pub(super) fn lay_by_level(book: Book, terms: &Terms) -> Result<Fleet, RoomError> {
    terms.players.level().unwrap_or_default().lay_fleet(
        terms.rules,
        &memory(book, terms),
        &mut rng(),
    )
}

/// What the Admiral knows of the person who plays it.
pub(super) fn memory(book: Book, terms: &Terms) -> Memory {
    match &terms.players {
        Players::Solo { name, level: Level::Admiral } => book.with(|logbook| logbook.memory(name)),
        _ => Memory::default(),
    }
}
