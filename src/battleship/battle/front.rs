use battleship::{Cell, Direction, Ship, Side};
use leptos::prelude::*;

use super::Bridge;
use crate::{
    battleship::{
        Silhouette,
        sea::cell_of,
        vessel::lie,
        waters::{Outlook, Waters},
    },
    ui::GridHandle,
};

/// One side's waters, with the state of its fleet.
#[component]
pub(super) fn Front(
    bridge: Bridge,
    owner: Side,
    grid: GridHandle,
    typed: RwSignal<String>,
) -> impl IntoView {
    let is_enemy = owner == Side::Away;
    let label = if is_enemy { "Enemy waters" } else { "Your fleet" };
    let rules = bridge.game.read_untracked().rules();
    let outlook =
        Memo::new(move |_| Outlook::of(&bridge.game.read(), owner, !is_enemy || bridge.is_over()));

    let activate = Callback::new(move |cell| {
        if is_enemy {
            bridge.fire(cell);
        } else if bridge.can_fire() {
            bridge.refuse(&"That is your own fleet. Fire at the enemy waters.");
        }
    });
    let aim = Memo::new(move |_| {
        let cell = typed.read().parse().ok().or_else(|| cell_of(grid.pointed()?))?;
        (is_enemy && !bridge.is_over() && rules.size().contains(cell)).then_some(cell)
    });
    let sights = move || {
        let style = |cell: Cell| lie(cell.row().into(), cell.column().into(), Direction::Across, 1);
        aim.get().map(|cell| view! { <div class="lying sights" style=style(cell) /> })
    };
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
            <li class:lost=move || is_sunk.get() title=status>
                <Silhouette ship />
                <span class="unseen">{status}</span>
            </li>
        }
    };
    let resume = move |_| {
        bridge.set_paused(false);
        request_animation_frame(move || grid.focus());
    };
    let is_covered = Memo::new(move |_| is_enemy && bridge.is_paused());
    view! {
        <section
            class=if is_enemy { "front enemy" } else { "front own" }
            class:ready=move || is_enemy && bridge.can_fire()
        >
            <h2 class="caption">{label}</h2>
            <div class="chart" class:covered=move || is_covered.get()>
                <Waters outlook grid label activate>
                    {sights}
                </Waters>
                {move || {
                    is_covered
                        .get()
                        .then(|| {
                            view! {
                                <div class="pause" on:click=resume>
                                    <b>"Paused"</b>
                                    <span>"The clock is stopped. Press here to go on."</span>
                                </div>
                            }
                        })
                }}
            </div>
            <ul class="roster" aria-label=if is_enemy { "Enemy ships" } else { "Your ships" }>
                {rules.ships().map(entry).collect_view()}
            </ul>
        </section>
    }
}
