use leptos::{ev, prelude::*, task::spawn_local};
use matches::Record;
use store::{GameId, Health, Saved, SavedMatch, Settings, Storage, Store};

use super::{
    listen, rng,
    storage::{WebStorage, persist},
    time,
};

/// The app's [`Store`], with signals for the parts that views follow.
#[derive(Clone, Copy)]
pub struct StoreSignals {
    store: StoredValue<Store, LocalStorage>,
    settings: RwSignal<Settings>,
    health: RwSignal<Health>,
    edits: Trigger,
    /// Whether the browser has declined to keep the storage. None until it is asked.
    is_at_risk: RwSignal<Option<bool>>,
    /// The games opened in this tab, the latest last, in case `sessionStorage` is blocked.
    opened: StoredValue<Vec<(&'static str, GameId)>>,
}

impl StoreSignals {
    /// Opens the store for every component below this one.
    pub fn provide() -> Self {
        let mut store = Store::new(WebStorage::local());
        store.defaults = Settings::local(crate::text::language().rules);
        let signals = Self {
            settings: RwSignal::new(store.settings()),
            health: RwSignal::new(store.health()),
            store: StoredValue::new_local(store),
            edits: Trigger::new(),
            is_at_risk: RwSignal::new(None),
            opened: StoredValue::default(),
        };
        listen(ev::storage, move |_| signals.edit(|_| ()));
        provide_context(signals);
        signals
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Uses the store, without following or announcing changes.
    pub fn with<T>(self, task: impl FnOnce(&mut Store) -> T) -> T {
        let mut store = self.store.write_value();
        let result = task(&mut store);
        set_if_new(self.health, store.health());
        result
    }

    /// Reads the store, and again after each [`StoreSignals::edit`] or change in another tab.
    pub fn follow<T>(self, task: impl FnOnce(&mut Store) -> T) -> T {
        self.edits.track();
        self.with(task)
    }

    /// Changes something that a page may be listing.
    pub fn edit<T>(self, task: impl FnOnce(&mut Store) -> T) -> T {
        let result = self.with(task);
        set_if_new(self.settings, self.with(Store::settings));
        self.edits.notify();
        result
    }

    /// Asks the browser to keep the storage, once there is something to lose. Some ask the player.
    pub fn safeguard(self) {
        if self.is_at_risk.get_untracked().is_none() && self.with(Store::has_results) {
            self.is_at_risk.set(Some(false));
            spawn_local(async move { self.is_at_risk.set(Some(!persist().await)) });
        }
    }

    /// Whether the browser was asked to keep the storage, and declined.
    pub fn is_at_risk(self) -> bool {
        self.is_at_risk.get() == Some(true)
    }

    /// Reads the settings, and again whenever they change.
    pub fn setting<T>(self, read: impl FnOnce(&Settings) -> T) -> T {
        self.settings.with(read)
    }

    /// Whether the player would rather that nothing flew or exploded.
    pub fn is_motion_reduced(self) -> bool {
        untrack(|| self.setting(|settings| settings.pace)) == store::Pace::Instant
            || super::page::prefers_reduced_motion()
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.settings.set(self.with(|store| store.change_settings(change)));
    }

    pub fn health(self) -> Health {
        self.health.get()
    }

    /// The match of this game that this tab last opened. Each tab has its own.
    pub fn current<G: Saved>(self) -> Option<GameId> {
        let noted = self
            .opened
            .read_value()
            .iter()
            .rfind(|opened| opened.0 == G::KEY)
            .map(|opened| opened.1);
        noted.or_else(|| WebStorage::session().get(&current_key::<G>())?.parse().ok())
    }

    pub fn set_current<G: Saved>(self, id: GameId) {
        self.opened.write_value().push((G::KEY, id));
        // Without it, a reload opens the match last played in any tab.
        _ = WebStorage::session().set(&current_key::<G>(), &id.to_string());
    }

    /// This tab's match, or else the one last played.
    pub fn resume<G: Saved>(self) -> Option<SavedMatch<G>> {
        let current = self.current::<G>();
        self.with(|store| {
            let own = current.and_then(|id| store.load(id));
            own.or_else(|| store.unfinished().into_iter().next())
        })
    }

    /// Stores a new match, and makes it this tab's.
    pub fn begin<G: Saved>(self, record: Record<G>) -> SavedMatch<G> {
        let mut saved = SavedMatch::new(record, time::now(), &mut rng());
        self.with(|store| store.begin(&mut saved));
        self.set_current::<G>(saved.id);
        saved
    }
}

fn current_key<G: Saved>() -> String {
    format!("wardroom/{}/current", G::KEY)
}

fn set_if_new<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
