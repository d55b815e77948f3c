use leptos::{ev, prelude::*};

use super::is_plain_key;
use crate::browser::listen;

/// Buttons and keys that step through the moves of a game, from 0 to `last`.
#[component]
pub fn Stepper(
    #[prop(into)] step: Signal<usize>,
    #[prop(into)] last: Signal<usize>,
    go_to: Callback<usize>,
    /// Says where it is.
    children: Children,
) -> impl IntoView {
    let destination = move |key: &str| match key {
        "Home" => Some(0),
        "ArrowLeft" => Some(step.get().saturating_sub(1)),
        "ArrowRight" => Some(last.get().min(step.get() + 1)),
        "End" => Some(last.get()),
        _ => None,
    };
    // The grid has its own use for these keys, and says so by preventing their default.
    listen(ev::keydown, move |event| {
        if let Some(step) =
            destination(&event.key()).filter(|_| is_plain_key(&event) && !event.default_prevented())
        {
            event.prevent_default();
            go_to.run(step);
        }
    });
    let button = move |name: &'static str, key: &'static str, icon: &'static str| {
        let is_idle = move || destination(key) == Some(step.get());
        view! {
            <button
                aria-label=name
                title=name
                aria-disabled=move || is_idle().to_string()
                on:click=move |_| destination(key).map_or((), |step| go_to.run(step))
            >
                <svg viewBox="0 0 12 12" aria-hidden="true">
                    <path d=icon />
                </svg>
            </button>
        }
    };
    view! {
        {button(t!(ui_step_first), "Home", "M1 1h2v10H1zM11 1v10L3 6z")}
        {button(t!(ui_step_previous), "ArrowLeft", "M10 1v10L2 6z")}
        <b>{children()}</b>
        {button(t!(ui_step_next), "ArrowRight", "M2 1v10l8-5z")}
        {button(t!(ui_step_last), "End", "M9 1h2v10H9zM1 1v10l8-5z")}
    }
}
