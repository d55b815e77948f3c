//! Keeping the game on screen in step with the logbook.

use std::time::Duration;

use battleship::{Fleet, Level, Memory, RoomError};
use leptos::prelude::*;
use logbook::{Overtaken, Players, Stage, Table, Terms};

use super::start::{deploy, lay_by_level, memory, new_game};
use crate::browser::{Book, time};

/// One screen's hold on a stored game. When the game leaves that screen's stage, or another tab
/// plays on, the page is handed the game afresh and builds a new screen.
#[derive(Clone, Copy)]
pub struct Seat {
    book: Book,
    table: StoredValue<Table>,
    show: WriteSignal<Table>,
    /// Told when Hard has taken the Admiral's place.
    relieved: RwSignal<bool>,
}

impl Seat {
    pub fn new(table: Table, show: WriteSignal<Table>, relieved: RwSignal<bool>) -> Self {
        let book = Book::get();
        let table = StoredValue::new(table);
        book.watch(move || table.read_value(), move |newer| show.set(newer));
        Self { book, table, show, relieved }
    }

    pub const fn book(self) -> Book {
        self.book
    }

    pub fn table(self) -> Table {
        self.table.get_value()
    }

    pub fn terms(self) -> Terms {
        self.table.read_value().terms.clone()
    }

    pub fn memory(self) -> Memory {
        memory(self.book, &self.table.read_value().terms)
    }

    /// Gives the rest of the game to Hard. It is Hard's game from then on, so that it is ranked
    /// for what it was.
    pub fn relieve_admiral(self, stage: Stage) {
        if let Players::Solo { level, .. } = &mut self.table.write_value().terms.players {
            *level = Level::Hard;
        }
        self.relieved.set(true);
        self.move_on(stage);
    }

    pub fn save(self, stage: Stage) {
        if let Err(Overtaken(table)) = self.try_save(stage) {
            self.show.set(*table);
        }
    }

    /// Stores the clock, and returns it as the tab that is furthest on has it.
    pub fn advance_clock(self, clock: Duration) -> Duration {
        let id = self.table.read_value().id;
        self.book.with(|logbook| logbook.advance_clock(id, clock))
    }

    fn try_save(self, stage: Stage) -> Result<(), Overtaken<Table>> {
        let mut table = self.table.write_value();
        (table.stage, table.date) = (stage, time::now());
        self.book.with(|logbook| logbook.save(&mut *table))
    }

    /// Saves, and has the page build a new screen.
    fn move_on(self, stage: Stage) {
        let saved = self.try_save(stage);
        self.show.set(saved.map_or_else(|Overtaken(table)| *table, |()| self.table()));
    }

    /// Takes a finished fleet, and goes on to whatever comes next.
    pub fn deploy(self, fleet: Fleet) -> Result<(), RoomError> {
        let mut table = self.table();
        // A second press may arrive before this screen has gone.
        if table.game().is_none() {
            deploy(self.book, &mut table, fleet, lay_by_level)?;
            self.move_on(table.stage);
        }
        Ok(())
    }

    /// Starts the next game on the same terms.
    pub fn play_again(self) -> Result<(), RoomError> {
        let table = self.table();
        if let Some(outcome) = table.outcome() {
            let mut terms = table.terms.rematch(outcome);
            if let (true, Players::Solo { level, .. }) = (self.relieved.get(), &mut terms.players) {
                *level = Level::Admiral;
            }
            self.relieved.set(false);
            self.show.set(new_game(self.book, terms)?);
        }
        Ok(())
    }
}
