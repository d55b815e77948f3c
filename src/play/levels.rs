use leptos::prelude::*;
use matches::Level;

/// Each of a game's levels and how it plays, for the rules.
pub fn level_list<L: Level>() -> impl IntoView {
    let entry = |level: &L| {
        view! {
            <dt>{level.name()}</dt>
            <dd>{level.manner()}</dd>
        }
    };
    view! { <dl>{L::ALL.iter().map(entry).collect_view()}</dl> }
}
