use leptos::prelude::*;

/// Stands in for something that is on its way.
pub fn loading(text: &'static str) -> AnyView {
    view! {
        <p class="motto awaited" role="progressbar" aria-label=t!(ui_loading)>
            {text}
        </p>
    }
    .into_any()
}
