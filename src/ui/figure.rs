use leptos::prelude::*;

/// A named number on a card, for a `dl.figures`.
#[component]
pub fn Figure(#[prop(into)] name: String, children: Children) -> impl IntoView {
    view! {
        <div class="card">
            <dt class="caption">{name}</dt>
            <dd>{children()}</dd>
        </div>
    }
}
