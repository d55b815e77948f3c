use leptos::{ev, prelude::*};
use logbook::{GameId, Health, Logbook, Settings, Storage};

use super::{listen, storage::WebStorage};

const CURRENT_GAME: &str = "wardroom/battleship/current";

/// The app's [`Logbook`], with signals for the parts that views follow.
#[derive(Clone, Copy)]
pub struct Book {
    logbook: StoredValue<Logbook<WebStorage>, LocalStorage>,
    settings: RwSignal<Settings>,
    health: RwSignal<Health>,
    edits: Trigger,
    current_game: StoredValue<Option<GameId>>,
}

impl Book {
    /// Opens the logbook for every component below this one.
    pub fn provide() -> Self {
        let mut logbook = Logbook::new(WebStorage::local());
        let current_game =
            WebStorage::session().get(CURRENT_GAME).and_then(|id| id.try_into().ok());
        let book = Self {
            settings: RwSignal::new(logbook.settings()),
            health: RwSignal::new(logbook.health()),
            logbook: StoredValue::new_local(logbook),
            edits: Trigger::new(),
            current_game: StoredValue::new(current_game),
        };
        listen(ev::storage, move |_| {
            set_if_new(book.settings, book.with(Logbook::settings));
            book.edits.notify();
        });
        provide_context(book);
        book
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Uses the logbook, without following or announcing changes.
    pub fn with<T>(self, task: impl FnOnce(&mut Logbook<WebStorage>) -> T) -> T {
        let mut logbook = self.logbook.write_value();
        let result = task(&mut logbook);
        set_if_new(self.health, logbook.health());
        result
    }

    /// Reads the logbook, and again after each [`Book::edit`] or change in another tab.
    pub fn follow<T>(self, task: impl FnOnce(&mut Logbook<WebStorage>) -> T) -> T {
        self.edits.track();
        self.with(task)
    }

    /// Changes something that a page may be listing.
    pub fn edit<T>(self, task: impl FnOnce(&mut Logbook<WebStorage>) -> T) -> T {
        let result = self.with(task);
        self.edits.notify();
        result
    }

    /// Reads the settings, and again whenever they change.
    pub fn setting<T>(self, read: impl FnOnce(&Settings) -> T) -> T {
        self.settings.with(read)
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.settings.set(self.with(|logbook| logbook.change_settings(change)));
    }

    pub fn health(self) -> Health {
        self.health.get()
    }

    /// The game that this tab last opened. Each tab has its own.
    pub fn current_game(self) -> Option<GameId> {
        self.current_game.get_value()
    }

    pub fn set_current_game(self, id: GameId) {
        self.current_game.set_value(Some(id));
        // Without it, a reload opens the game last played in any tab.
        _ = WebStorage::session().set(CURRENT_GAME, &id.to_string());
    }
}

fn set_if_new<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
