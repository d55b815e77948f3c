use battleship::{Mark, Side};
use leptos::prelude::*;

use super::{Adviser, Gunnery, Rival};
use crate::{
    battleship::{
        roster::Roster,
        sea::cell_of,
        sights::sights,
        waters::{Outlook, Waters},
    },
    ui::GridHandle,
};

/// One side's waters, with the state of its fleet.
#[component]
pub(super) fn Front(gunnery: Gunnery, owner: Side, grid: GridHandle) -> impl IntoView {
    let bridge = gunnery.bridge;
    let is_enemy = Memo::new(move |_| owner != bridge.viewer());
    let by_role =
        move |enemy: &'static str, own: &'static str| if is_enemy.get() { enemy } else { own };
    let label = Signal::derive(move || by_role("Enemy waters", "Your fleet"));
    let outlook = Memo::new(move |_| {
        let show_fleet = bridge.shows_fleet(owner);
        let outlook = Outlook::of(&bridge.game(), owner, show_fleet);
        match Adviser::get().advice().filter(|_| is_enemy.get()) {
            Some(advice) => outlook.shaded(advice.shading),
            None => outlook,
        }
    });

    let activate = Callback::new(move |cell| {
        if is_enemy.get() {
            gunnery.typed.set(String::new());
            gunnery.tap(cell, grid.pointed().and_then(cell_of) == Some(cell));
        } else if bridge.can_fire() {
            bridge.set_refusal(Some("That is your own fleet. Fire at the enemy waters.".into()));
        }
    });
    let caption = move || match bridge.rival {
        Rival::Computer(_) => label.get().into(),
        Rival::Friend(_) => format!("{}’s waters", bridge.name(owner)),
    };
    let class = move || {
        let paused = if bridge.is_paused() { " paused" } else { "" };
        format!("front {} {}{paused}", by_role("enemy", "own"), ["home", "away"][owner])
    };
    let resume = move |_| {
        bridge.set_paused(false);
        grid.focus();
    };
    view! {
        <section class=class>
            <h2 class="caption">{caption}</h2>
            <div class="chart">
                <Waters outlook grid label activate>
                    {move || (is_enemy.get() && bridge.can_fire()).then(|| aim(gunnery, grid))}
                </Waters>
                <div class="pause" on:click=resume>
                    <b>"Paused"</b>
                    <span>"The clock is stopped. Press here to go on."</span>
                </div>
            </div>
            <Roster outlook label=Signal::derive(move || by_role("Enemy ships", "Your ships")) />
        </section>
    }
}

/// The shots aimed so far, and the one being pointed at or typed, each with its blast.
fn aim(gunnery: Gunnery, grid: GridHandle) -> Vec<AnyView> {
    let game = gunnery.bridge.game();
    let (size, chart) = (game.rules().size(), game.chart(gunnery.bridge.viewer()));
    let pointed = gunnery.typed.read().parse().ok().or_else(|| cell_of(grid.pointed()?));
    let pointed = pointed.filter(|&cell| size.contains(cell) && chart.mark(cell) == Mark::Unknown);
    let next = pointed.and_then(|cell| gunnery.weapon().at(cell));

    let mut marks = sights(&gunnery.aimed(), size, "lying aimed");
    marks.extend(sights(next.as_slice(), size, "lying sights"));
    marks
}
