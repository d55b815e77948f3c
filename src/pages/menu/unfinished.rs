use leptos::prelude::*;
use matches::battleship::Battleship;
use store::SavedMatch;

use crate::{
    browser::StoreSignals,
    play::UnfinishedList,
    ui::{Confirm, focus_heading, href},
};

/// The battles that are waiting, to resume or discard.
#[component]
pub(super) fn Unfinished() -> impl IntoView {
    let store = StoreSignals::get();
    let (discarding, doomed) = (RwSignal::new(false), StoredValue::new(None));
    let buttons =
        Callback::new(move |(saved, title, place): (SavedMatch<Battleship>, String, usize)| {
            let id = saved.id;
            let open = move |_| store.set_current::<Battleship>(id);
            let ask = move |_| {
                doomed.set_value(Some(id));
                discarding.set(true);
            };
            view! {
                <a class="button" href=href("/play") on:click=open>
                    {if place == 0 { t!(menu_continue) } else { t!(resume) }}
                </a>
                <button
                    class="quiet"
                    aria-label=t!(menu_discard_named, title)
                    title=t!(menu_discard)
                    on:click=ask
                >
                    "✕"
                </button>
            }
            .into_any()
        });
    let discard = move || {
        if let Some(id) = doomed.get_value() {
            store.edit(|store| store.discard::<Battleship>(id));
            // The button that had the focus is gone.
            request_animation_frame(focus_heading);
        }
    };
    view! {
        <UnfinishedList buttons is_folded=true />
        <Confirm
            title=t!(menu_discard_title)
            detail=t!(menu_discard_detail)
            action=t!(menu_discard)
            open=discarding
            confirmed=discard
        />
    }
}
