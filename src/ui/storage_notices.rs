use leptos::prelude::*;
use store::{Health, Store};

use super::{
    Confirm,
    text::{count, list},
};
use crate::browser::{StoreSignals, files};

/// Tells the player when their data is not being saved, or has been set aside.
#[component]
pub fn StorageNotices() -> impl IntoView {
    let store = StoreSignals::get();
    let dismissed = RwSignal::new(Health::default());
    let deleting = RwSignal::new(false);

    let unsaved = move || {
        (store.health().unsaved && !dismissed.get().unsaved).then(|| view! {
            <div class="notice" role="alert">
                <p>
                    "This browser’s storage is blocked or full. You can play, but nothing will be saved."
                </p>
                <button on:click=move |_| dismissed.write().unsaved = true>"Dismiss"</button>
            </div>
        })
    };
    let download = move |_| {
        files::download("wardroom-set-aside.json", &store.with(|store| store.export_set_aside()));
    };
    let set_aside = move || {
        let Health { damaged, newer, .. } = store.health();
        let dismiss =
            move |_| dismissed.update(|seen| (seen.damaged, seen.newer) = (damaged, newer));
        let seen = dismissed.get();
        (damaged > seen.damaged || newer > seen.newer).then(|| {
            view! {
                <div class="notice" role="alert">
                    <p>{explain(damaged, newer)}</p>
                    <button on:click=download>"Download"</button>
                    <button on:click=move |_| deleting.set(true)>"Delete"</button>
                    <button on:click=dismiss>"Dismiss"</button>
                </div>
            }
        })
    };
    view! {
        {unsaved}
        {set_aside}
        <Confirm
            title="Delete the data that cannot be read?"
            detail="It cannot be brought back, so download it first if you may want it."
            action="Delete"
            open=deleting
            confirmed=move || store.edit(Store::delete_set_aside)
        />
    }
}

fn explain(damaged: usize, newer: usize) -> String {
    let found = [
        (damaged > 0).then(|| count(damaged, "damaged item")),
        (newer > 0).then(|| count(newer, "item") + " from a newer version of Wardroom"),
    ];
    let found = list(found.into_iter().flatten());
    format!("Some saved data cannot be read, and has been kept apart, unchanged: {found}.")
}

/// Says that the browser has not agreed to keep the player's games, and what to do about it.
#[component]
pub fn StorageRisk(advice: &'static str) -> impl IntoView {
    let store = StoreSignals::get();
    Effect::new(move || {
        store.follow(|_| ());
        store.safeguard();
    });
    move || {
        store.is_at_risk().then(|| {
            view! {
                <p class="help risk" role="note">
                    "This browser may delete your games"
                    {advice}
                </p>
            }
        })
    }
}
