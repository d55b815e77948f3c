use leptos::prelude::*;
use matches::Name;

/// A person's name and nothing else. It keeps its own direction, and is not translated.
#[component]
pub fn PlayerName(#[prop(into)] name: Signal<String>) -> impl IntoView {
    // The element does the work of a sentence's isolates, which would hide the direction from it.
    let bare = move || name.read().replace(Name::ISOLATES, "");
    view! { <bdi translate="no">{bare}</bdi> }
}
