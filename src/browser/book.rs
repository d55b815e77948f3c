use std::ops::Deref;

use leptos::{ev, prelude::*};
use logbook::{GameId, Health, Kept, Logbook, Overtaken, Pace, Settings, Storage};

use super::{listen, storage::WebStorage, time};

/// The app's [`Logbook`], with signals for the parts that views follow.
#[derive(Clone, Copy)]
pub struct Book {
    logbook: StoredValue<Logbook<WebStorage>, LocalStorage>,
    settings: RwSignal<Settings>,
    health: RwSignal<Health>,
    edits: Trigger,
    /// The games opened in this tab, the latest last, in case `sessionStorage` is blocked.
    opened: StoredValue<Vec<(&'static str, GameId)>>,
}

impl Book {
    /// Opens the logbook for every component below this one.
    pub fn provide() -> Self {
        let mut logbook = Logbook::new(WebStorage::local());
        let book = Self {
            settings: RwSignal::new(logbook.settings()),
            health: RwSignal::new(logbook.health()),
            logbook: StoredValue::new_local(logbook),
            edits: Trigger::new(),
            opened: StoredValue::default(),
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

    /// The milliseconds before the computer's turn is shown, in a game where this many are usual.
    pub fn pause(self, usual: u32) -> u32 {
        match self.setting(|settings| settings.pace) {
            Pace::Relaxed => 1800,
            Pace::Normal => usual,
            Pace::Instant => 0,
        }
    }

    /// The game of this kind that this tab last opened. Each tab has its own.
    pub fn current<T: Kept>(self) -> Option<GameId> {
        let noted = self.opened.read_value().iter().rfind(|it| it.0 == T::CURRENT).map(|it| it.1);
        noted.or_else(|| WebStorage::session().get(T::CURRENT)?.try_into().ok())
    }

    pub fn set_current<T: Kept>(self, id: GameId) {
        self.opened.write_value().push((T::CURRENT, id));
        // Without it, a reload opens the game last played in any tab.
        _ = WebStorage::session().set(T::CURRENT, &id.to_string());
    }

    /// This tab's game, or else the one last played.
    pub fn resume<T: Kept>(self) -> Option<T> {
        let current = self.current::<T>();
        self.with(|logbook| {
            let own = current.and_then(|id| logbook.game(id));
            own.or_else(|| logbook.open_games().into_iter().next())
        })
    }

    /// Stores a new game, in place of those unfinished ones that it `replaces`.
    pub fn begin<T: Kept>(self, table: T, replaces: impl Fn(&T) -> bool) -> T {
        self.with(|logbook| {
            for old in logbook.open_games().into_iter().filter(replaces) {
                logbook.discard::<T>(old.stamp().0);
            }
        });
        self.save(table)
    }

    /// The game once it is stored, or else as another tab has it.
    pub fn save<T: Kept>(self, mut table: T) -> T {
        table.set_date(time::now());
        let saved = self.with(|logbook| logbook.save(&mut table));
        saved.map_or_else(|Overtaken(newer)| *newer, |()| table)
    }

    /// Hands a game over afresh whenever another tab plays on in it.
    pub fn watch<T: Kept, Held: Deref<Target = T>>(
        self,
        held: impl Fn() -> Held + 'static,
        take_up: impl Fn(T) + 'static,
    ) {
        listen(ev::storage, move |event| {
            if event.key().is_some_and(|key| held().is_under(&key))
                && let Some(newer) = self.with(|logbook| logbook.newer(&*held()))
            {
                take_up(newer);
            }
        });
    }
}

fn set_if_new<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
