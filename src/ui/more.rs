//! Where the things go that are seldom wanted.

use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusEvent, KeyboardEvent, MouseEvent};

/// A button that brings out others. Their dialogs stay open after it has closed.
#[component]
pub fn More(children: Children) -> impl IntoView {
    let (is_open, button) = (RwSignal::new(false), NodeRef::<html::Button>::new());
    // A dialog gives the focus back to where it was, so that must be somewhere that stays.
    let close = move || {
        if is_open.try_update(std::mem::take) == Some(true) {
            _ = button.get_untracked().map(|button| button.focus());
        }
    };
    let on_click = move |event: MouseEvent| {
        if event_target::<Element>(&event).closest("dialog") == Ok(None) {
            close();
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            close();
        }
    };
    // Safari gives a pressed button no focus, so only a move to something else counts.
    let on_leave = move |event: FocusEvent| {
        let next = event.related_target().map(JsCast::unchecked_into::<Element>);
        if next.is_some_and(|next| next.closest(".more") == Ok(None)) {
            is_open.try_set(false);
        }
    };
    view! {
        <div class="more" on:keydown=on_key on:focusout=on_leave>
            <button
                node_ref=button
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.set(!is_open.get())
            >
                {t!(ui_more)}
            </button>
            <div class="scrim" on:click=on_click />
            <div class="others" on:click:capture=on_click>
                {children()}
            </div>
        </div>
    }
}

/// One line that sums up some choices, and unfolds them.
#[component]
pub fn Change(#[prop(into)] summary: Signal<String>, is_open: RwSignal<bool>) -> impl IntoView {
    view! {
        <button
            type="button"
            class="change"
            aria-expanded=move || is_open.get().to_string()
            on:click=move |_| is_open.set(!is_open.get())
        >
            <span>{move || summary.get()}</span>
            " · "
            <u>{t!(ui_change)}</u>
        </button>
    }
}
