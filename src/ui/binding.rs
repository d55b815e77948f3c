use leptos::prelude::*;
use store::Settings;

use crate::browser::StoreSignals;

/// A value that a field shows and changes, wherever it is kept.
#[derive(Clone)]
pub struct Binding<T: Send + Sync + 'static> {
    get: Signal<T>,
    set: Callback<T>,
}

impl<T: Clone + Send + Sync> Copy for Binding<T> {}

impl<T: Clone + Send + Sync> Binding<T> {
    pub fn new(
        get: impl Fn() -> T + Send + Sync + 'static,
        set: impl Fn(T) + Send + Sync + 'static,
    ) -> Self {
        Self { get: Signal::derive(get), set: Callback::new(set) }
    }

    /// One part of a signal's value.
    pub fn part<Whole: Clone + Send + Sync + 'static>(
        whole: RwSignal<Whole>,
        part: fn(&mut Whole) -> &mut T,
    ) -> Self {
        Self::new(
            move || part(&mut whole.get()).clone(),
            move |new| *part(&mut whole.write()) = new,
        )
    }

    /// One of the settings, which is stored as it changes.
    pub fn setting(part: impl Fn(&mut Settings) -> &mut T + Copy + Send + Sync + 'static) -> Self {
        let store = StoreSignals::get();
        Self::new(
            move || part(&mut store.setting(Settings::clone)).clone(),
            move |new| store.change_settings(|settings| *part(settings) = new),
        )
    }

    pub fn get(self) -> T {
        self.get.get()
    }

    pub fn set(self, new: T) {
        self.set.run(new);
    }

    /// Does nothing once the binding's owner has gone.
    pub fn update(self, change: impl FnOnce(&mut T)) {
        if let Some(mut value) = self.get.try_get_untracked() {
            change(&mut value);
            self.set.try_run(value);
        }
    }
}

impl<T: Clone + Send + Sync> From<RwSignal<T>> for Binding<T> {
    fn from(signal: RwSignal<T>) -> Self {
        Self::part(signal, |whole| whole)
    }
}
