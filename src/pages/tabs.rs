use leptos::prelude::*;

use crate::ui::href;

/// Each game's name, and the fragment of its part of a page.
const GAMES: [(&str, &str); 3] = [("Battleship", ""), ("Chess", "chess"), ("Words", "words")];

/// Links to each game's part of a page.
#[component]
pub(super) fn GameTabs(route: &'static str, here: &'static str) -> impl IntoView {
    let tab = |(name, part): (&'static str, &str)| {
        let to = href(route) + if part.is_empty() { "" } else { "#" } + part;
        let current = (part == here).then_some("true");
        view! {
            <a href=to aria-current=current>
                {name}
            </a>
        }
    };
    view! {
        <nav class="tabs" aria-label="Games">
            {GAMES.map(tab)}
        </nav>
    }
}
