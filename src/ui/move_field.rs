use leptos::{ev, html, prelude::*};
use web_sys::{Element, KeyboardEvent, SubmitEvent};

use super::GridHandle;
use crate::browser::listen;

/// Whether a key press is free for a game to use: no shortcut, and not meant for a field or dialog.
pub fn is_plain_key(event: &KeyboardEvent) -> bool {
    let elsewhere = event_target::<Element>(event).closest("input, select, dialog");
    !(event.ctrl_key() || event.meta_key() || event.alt_key()) && matches!(elsewhere, Ok(None))
}

/// The letter, digit or sign of a key press, on any layout.
pub fn latin_key(event: &KeyboardEvent) -> Option<char> {
    gestures::key_to_latin(&event.key(), &event.code())
}

/// Whether it is a Cyrillic letter that names cells here, and so no shortcut, as К is not R.
pub fn names_cells(event: &KeyboardEvent) -> bool {
    let alphabet = crate::text::lettering().alphabet();
    event
        .key()
        .parse()
        .is_ok_and(|key: char| !key.is_ascii() && alphabet.contains(gestures::capital(key)))
}

/// Whether it is the key of this letter, in either case and on any layout.
pub fn is_letter_key(event: &KeyboardEvent, letter: char) -> bool {
    latin_key(event).is_some_and(|key| key.eq_ignore_ascii_case(&letter))
}

/// The [`latin_key`], or a stand-in where a cell's name begins with something else: a digit for the
/// bracket of `(7, 9)`, and a letter for one of another alphabet.
fn opening_key(event: &KeyboardEvent) -> Option<char> {
    match latin_key(event) {
        Some('(') => Some('1'),
        _ if names_cells(event) => Some('a'),
        None if matches!(event.key().parse(), Ok('Ѐ'..='џ' | 'Ş' | 'ş')) => Some('a'),
        key => key,
    }
}

/// A field for typing a move. Typing anywhere on the page starts one, and afterwards the focus goes
/// back to the board.
#[component]
pub fn MoveField(
    label: &'static str,
    #[prop(into)] example: String,
    /// Names the button that submits it.
    action: &'static str,
    text: RwSignal<String>,
    /// Whether this key, which is ASCII on any layout, begins a move.
    begins: fn(char) -> bool,
    /// Carries the move out, and tells whether the text is done with.
    submit: Callback<String, bool>,
    #[prop(into)] board: Signal<GridHandle>,
    /// Whether `b` and `B` mean different things.
    #[prop(optional)]
    keeps_case: bool,
) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let borrowed_focus = StoredValue::new(false);
    listen(ev::keydown, move |event| {
        if is_plain_key(&event)
            && opening_key(&event).is_some_and(begins)
            && let Some(field) = field.get_untracked()
        {
            // The browser then types this very key into the field.
            _ = field.focus();
            field.select();
            borrowed_focus.set_value(true);
        }
    });
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        if submit.run(text.get_untracked()) {
            text.set(String::new());
            if borrowed_focus.get_value() {
                board.get_untracked().focus();
            }
        } else if let Some(field) = field.get_untracked() {
            field.select();
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Escape" | "ArrowUp" | "ArrowDown") {
            event.prevent_default();
            text.set(String::new());
            board.get_untracked().focus();
        }
    };
    view! {
        <form class="order" on:submit=on_submit>
            <input
                node_ref=field
                translate="no"
                aria-label=label
                placeholder=example
                autocomplete="off"
                autocapitalize=if keeps_case { "none" } else { "characters" }
                spellcheck="false"
                enterkeyhint="go"
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event))
                on:keydown=on_key
                on:blur=move |_| _ = borrowed_focus.try_set_value(false)
            />
            <button>{action}</button>
        </form>
    }
}
