use std::slice;

use battleship::Turn;
use leptos::prelude::*;

use super::{Bridge, narration::Line};
use crate::ui::{Dialog, text};

/// A button that opens the list of every turn, newest first.
#[component]
pub(super) fn Log(bridge: Bridge) -> impl IntoView {
    let open = RwSignal::new(false);
    let entry = move |turn: &Turn| {
        view! {
            <li>
                <time>{text::clock(turn.at)}</time>
                <span>{Line::of(slice::from_ref(turn), bridge).view()}</span>
            </li>
        }
    };
    let entries = move || match bridge.game.read().turns() {
        [] => view! { <p>"No shots have been fired."</p> }.into_any(),
        turns => view! {
            <ol class="log" reversed tabindex="0" aria-label="Shots">
                {turns.iter().rev().map(entry).collect_view()}
            </ol>
        }
        .into_any(),
    };
    view! {
        <button on:click=move |_| open.set(true)>"Log"</button>
        <Dialog title="Battle log" open>
            {entries}
            <div class="buttons">
                <button on:click=move |_| open.set(false)>"Close"</button>
            </div>
        </Dialog>
    }
}
