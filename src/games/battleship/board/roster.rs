use battleship::Ship;
use leptos::prelude::*;

use super::BoardView;
use crate::{games::battleship::Silhouette, text::Localised};

/// Each ship of a fleet, afloat or sunk.
#[component]
pub fn Roster(board: Memo<BoardView>, #[prop(into)] label: Signal<&'static str>) -> impl IntoView {
    let entry = move |ship: Ship| {
        let is_sunk = Memo::new(move |_| board.read().is_sunk(ship));
        let status = move || {
            let (ship, length) = (ship.localised(), ship.length());
            if is_sunk.get() {
                t!(board_ship_sunk, ship, length)
            } else {
                t!(board_ship_afloat, ship, length)
            }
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
