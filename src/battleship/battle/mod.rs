//! The battle, and its end.

mod bridge;
mod controls;
mod ending;
mod front;
mod log;
mod narration;
mod rank;
mod scoreboard;
mod timer;

use battleship::Side;
use leptos::prelude::*;
use logbook::Battle;

use super::{Seat, sea::grid_for};
use bridge::Bridge;
use controls::Controls;
use ending::{Ending, Onward};
use front::Front;
use narration::Narration;
use scoreboard::Scoreboard;

#[component]
pub fn BattleBoard(seat: Seat, battle: Battle) -> impl IntoView {
    document().set_title("Battle · Wardroom");
    let grids = Side::BOTH.map(|_| grid_for(battle.game.rules().size()));
    let bridge = Bridge::new(seat, battle);
    let is_over = Memo::new(move |_| bridge.is_over());
    let typed = RwSignal::new(String::new());
    Effect::new(move || {
        if !is_over.get_untracked() {
            grids[Side::Away].focus();
        }
    });
    view! {
        <div class="battle" class:over=move || is_over.get()>
            <Scoreboard bridge />
            <div class="headline">
                {move || {
                    if is_over.get() {
                        view! { <Ending bridge /> }.into_any()
                    } else {
                        view! { <h1 class="unseen">"Battle"</h1> }.into_any()
                    }
                }} <Narration bridge />
            </div>
            <Front bridge owner=Side::Away grid=grids[Side::Away] typed />
            <Front bridge owner=Side::Home grid=grids[Side::Home] typed />
            {move || {
                if is_over.get() {
                    view! { <Onward bridge /> }.into_any()
                } else {
                    view! { <Controls bridge target=grids[Side::Away] typed /> }.into_any()
                }
            }}
        </div>
    }
}
