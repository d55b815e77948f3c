use battleship::Ship;
use leptos::prelude::*;

use super::BoardView;
use crate::games::battleship::Silhouette;

/// Each ship of a fleet, afloat or sunk.
#[component]
pub fn Roster(board: Memo<BoardView>, #[prop(into)] label: Signal<&'static str>) -> impl IntoView {
    let entry = move |ship: Ship| {
        let is_sunk = Memo::new(move |_| board.read().is_sunk(ship));
        let status = move || {
            format!(
                "{ship}, {} long, {}",
                ship.length(),
                if is_sunk.get() { "sunk" } else { "afloat" }
            )
        };
        view! {
            <li
                class:lost=move || is_sunk.get()
                title=status
                style=format!("--length:{}", ship.length())
            >
                <Silhouette ship />
                <b aria-hidden="true">{ship.length()}</b>
                <span class="unseen">{status}</span>
            </li>
        }
    };
    let ships = board.read_untracked().rules().ships();
    view! {
        <ul class="roster" aria-label=move || label.get()>
            {ships.map(entry).collect_view()}
        </ul>
    }
}
