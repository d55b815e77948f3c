use characters::HasCharacters;
use leptos::prelude::*;
use matches::Level;

use super::{name_and_level, portrait};

/// Who plays at a level, and how.
pub fn level_line<G: HasCharacters>(level: G::Level) -> impl IntoView {
    view! {
        <p class="level-line">
            {portrait(G::character(level))} <span>
                <b>{name_and_level::<G>(level)}</b>
                " "
                {level.manner()}
            </span>
        </p>
    }
}

/// The same for each of a game's levels.
pub fn level_list<G: HasCharacters>() -> impl IntoView {
    G::Level::ALL.iter().copied().map(level_line::<G>).collect_view()
}
