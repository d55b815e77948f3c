use battleship::{Mark, Side};
use leptos::prelude::*;

use super::MoveInput;
use crate::text::Localised;

/// How one's own ships are, in a few words beside a phone's small board. A screen reader has the
/// scoreboard and the list of ships.
#[component]
pub(super) fn FleetState(input: MoveInput, owner: Side) -> impl IntoView {
    let damage = Memo::new(move |_| {
        let battle = input.battle();
        let (fleet, chart) = (battle.fleets[owner]?, battle.chart(owner.other()));
        let is_hit = |cell| matches!(chart.mark(cell), Mark::Hit(_));
        let burning: Vec<_> = fleet.ships().filter(|(_, span)| span.cells().any(is_hit)).collect();
        match burning[..] {
            _ if input.is_on_last_ship(owner) => Some(t!(battle_last_ship).into()),
            [] => None,
            [(ship, _)] => Some(t!(battle_state_ship_burning, ship = ship.localised())),
            _ => Some(t!(battle_state_ships_burning, count = burning.len())),
        }
    });
    let afloat = Memo::new(move |_| input.battle().chart(owner.other()).afloat().count());
    let hits = Memo::new(move |_| input.battle().scores[owner].hits);
    let state =
        move || damage.get().unwrap_or_else(|| t!(battle_state_ships_left, count = afloat.get()));
    view! {
        <div class="fleet-state" aria-hidden="true">
            <p class:on-fire=move || { damage.read().is_some() }>{state}</p>
            <p class="own-hits">{move || t!(battle_state_own_hits, count = hits.get())}</p>
        </div>
    }
}
