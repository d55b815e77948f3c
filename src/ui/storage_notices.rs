use leptos::prelude::*;
use store::{Health, Store};

use super::Confirm;
use crate::browser::{StoreSignals, files};

/// Tells the player when their data is not being saved, or has been set aside.
#[component]
pub fn StorageNotices() -> impl IntoView {
    let store = StoreSignals::get();
    let dismissed = RwSignal::new(Health::default());
    let deleting = RwSignal::new(false);

    let unsaved = move || {
        (store.health().unsaved && !dismissed.get().unsaved).then(|| {
            view! {
                <div class="notice" role="alert">
                    <p>{t!(ui_storage_unsaved)}</p>
                    <button on:click=move |_| {
                        dismissed.write().unsaved = true;
                    }>{t!(ui_storage_dismiss)}</button>
                </div>
            }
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
                    <button on:click=download>{t!(ui_storage_download)}</button>
                    <button on:click=move |_| deleting.set(true)>{t!(ui_storage_delete)}</button>
                    <button on:click=dismiss>{t!(ui_storage_dismiss)}</button>
                </div>
            }
        })
    };
    view! {
        {unsaved}
        {set_aside}
        <Confirm
            title=t!(ui_storage_delete_title)
            detail=t!(ui_storage_delete_detail)
            action=t!(ui_storage_delete)
            open=deleting
            confirmed=move || store.edit(Store::delete_set_aside)
        />
    }
}

fn explain(damaged: usize, newer: usize) -> String {
    match (damaged, newer) {
        (_, 0) => t!(ui_storage_damaged, damaged),
        (0, _) => t!(ui_storage_newer, newer),
        _ => t!(ui_storage_damaged_and_newer, damaged, newer),
    }
}

/// Shows a warning while the browser has not agreed to keep the player's games.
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
                    {advice}
                </p>
            }
        })
    }
}
