use leptos::prelude::*;

/// A button that keeps its place in the order of Tab while it is idle, since a `disabled` one would
/// drop the focus.
#[component]
pub fn Button(
    name: &'static str,
    #[prop(into)] is_idle: Signal<bool>,
    #[prop(into)] press: Callback<()>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let on_click = move |_| {
        if !is_idle.get() {
            press.run(());
        }
    };
    view! {
        <button class=class aria-disabled=move || is_idle.get().to_string() on:click=on_click>
            {name}
        </button>
    }
}
