use battleship::{Cell, Direction, Mark, Ship, Shot, Side, Weapon};
use leptos::prelude::*;

use super::{Gunnery, Rival};
use crate::{
    battleship::{
        Silhouette,
        sea::cell_of,
        vessel::lie,
        waters::{Outlook, Waters},
    },
    ui::{GridHandle, lazy::lazy},
};

lazy!(HitNames(outlook: Memo<Outlook>) in extras = crate::battleship::waters::HitNames);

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
        Outlook::of(&bridge.game(), owner, show_fleet)
    });

    let activate = Callback::new(move |cell| {
        if is_enemy.get() {
            gunnery.typed.set(String::new());
            gunnery.tap(cell, grid.pointed().and_then(cell_of) == Some(cell));
        } else if bridge.can_fire() {
            bridge.set_refusal(Some("That is your own fleet. Fire at the enemy waters.".into()));
        }
    });
    let entry = move |ship: Ship| {
        let is_sunk = Memo::new(move |_| outlook.read().is_sunk(ship));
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
                <span class="unseen">{status}</span>
            </li>
        }
    };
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
    let has_named_hits = bridge.game().rules().named_hits();
    let ships = bridge.game().rules().ships();
    view! {
        <section class=class>
            <h2 class="caption">{caption}</h2>
            <div class="chart">
                <Waters outlook grid label activate>
                    {has_named_hits.then(|| view! { <HitNames outlook /> })}
                    {move || (is_enemy.get() && bridge.can_fire()).then(|| sights(gunnery, grid))}
                </Waters>
                <div class="pause" on:click=resume>
                    <b>"Paused"</b>
                    <span>"The clock is stopped. Press here to go on."</span>
                </div>
            </div>
            <ul class="roster" aria-label=move || by_role("Enemy ships", "Your ships")>
                {ships.map(entry).collect_view()}
            </ul>
        </section>
    }
}

/// The shots aimed so far, and the one being pointed at or typed, each with its blast.
fn sights(gunnery: Gunnery, grid: GridHandle) -> Vec<AnyView> {
    let game = gunnery.bridge.game();
    let (size, chart) = (game.rules().size(), game.chart(gunnery.bridge.viewer()));
    let pointed = gunnery.typed.read().parse().ok().or_else(|| cell_of(grid.pointed()?));
    let pointed = pointed.filter(|&cell| size.contains(cell) && chart.mark(cell) == Mark::Unknown);
    let next = pointed.and_then(|cell| gunnery.weapon().at(cell));

    let mut marks = Vec::new();
    let mut mark = |cell: Cell, class: &'static str| {
        let style = lie(cell.row().into(), cell.column().into(), Direction::Across, 1);
        marks.push(view! { <div class=class style=style /> }.into_any());
    };
    let mut draw = |shot: Shot, class| {
        // Where a blitz will fall is not for the player to know.
        let Some(target) = shot.target() else { return };
        if shot.weapon() != Weapon::Bomb {
            shot.blast(size).into_iter().for_each(|cell| mark(cell, "lying blast"));
        }
        mark(target, class);
    };
    for shot in gunnery.aimed() {
        draw(shot, "lying aimed");
    }
    if let Some(shot) = next {
        draw(shot, "lying sights");
    }
    marks
}
