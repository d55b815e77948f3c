use leptos::prelude::*;

use crate::ui::href;

/// Links to each game's part of a page.
#[component]
pub(super) fn GameTabs(route: &'static str, is_chess: bool) -> impl IntoView {
    view! {
        <nav class="tabs" aria-label="Games">
            <a href=href(route) aria-current=(!is_chess).then_some("true")>
                "Battleship"
            </a>
            <a href=href(route) + "#chess" aria-current=is_chess.then_some("true")>
                "Chess"
            </a>
        </nav>
    }
}
