use leptos::prelude::*;
use matches::Level;

use super::{Playable, name_and_level, portrait};
use crate::text::LevelText;

/// Who plays at a level, and how.
pub fn level_line<G: Playable>(level: G::Level) -> impl IntoView {
    view! {
        <p class="level-line">
            {portrait(G::character(level))} <span>
                <b>{name_and_level::<G>(level)}</b>
                " "
                {level.text()[1]}
            </span>
        </p>
    }
}

/// The same for each of a game's levels.
pub fn level_list<G: Playable>() -> impl IntoView {
    G::Level::ALL.iter().copied().map(level_line::<G>).collect_view()
}
