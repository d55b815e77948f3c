use battleship::{Meter, Progress, Weapon};
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::MoveInput;
use crate::{text::Localised, ui::GridHandle};

/// The weapons to choose from, and the way to the next.
#[component]
pub(super) fn WeaponPicker(input: MoveInput, target: Signal<GridHandle>) -> impl IntoView {
    let arsenal = Memo::new(move |_| input.battle().arsenals[input.side.get()].clone());
    let button = move |&weapon: &Weapon| {
        let choose = move |event: MouseEvent| {
            input.make(|aim| {
                aim.choose(weapon);
                Ok(None)
            });
            let by_keyboard = event.detail() == 0;
            if by_keyboard && arsenal.read().has(weapon) {
                target.get().focus();
            }
        };
        view! {
            <button
                aria-pressed=move || (input.aim.read().armed() == weapon).to_string()
                aria-disabled=move || (!arsenal.read().has(weapon)).to_string()
                on:click=choose
            >
                <svg viewBox="-3 -3 6 6" aria-hidden="true">
                    <path d=pattern(weapon) />
                </svg>
                {weapon.localised().text}
            </button>
        }
    };
    let meter = move || match arsenal.read().meter() {
        Some(Meter { next, misses, behind, .. }) => {
            let share =
                |Progress { count, goal }| 100 * u16::from(count.min(goal)) / u16::from(goal);
            // Only the nearer of the two ways to earn it.
            let is_by_misses = share(misses) >= share(behind);
            let nearer = if is_by_misses { misses } else { behind };
            let (weapon, count) = (next.localised(), nearer.goal.saturating_sub(nearer.count));
            let how = if is_by_misses {
                t!(battle_weapon_by_misses_html, weapon, count)
            } else {
                t!(battle_weapon_by_deficit_html, weapon, count)
            };
            view! {
                <progress aria-hidden="true" max=100 value=share(nearer) />
                <p inner_html=how />
            }
            .into_any()
        }
        None => t!(battle_no_more_weapons).into_any(),
    };
    view! {
        <div class="arsenal">
            <div class="buttons weapons" role="group" aria-label=t!(battle_weapons)>
                {[Weapon::Bomb].iter().chain(Weapon::SPECIAL).map(button).collect_view()}
            </div>
            <div class="meter" role="group" aria-label=t!(battle_next_weapon)>
                {meter}
            </div>
        </div>
    }
}

/// The blast as dots.
const fn pattern(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Missile => "M-1 0h2M0-1v2",
        Weapon::Blitz => "M-1-2h.1M2-1h.1M-2 1h.1M0 0h.1M1 2h.1",
        Weapon::Nuke => "M-2 0h4M0-2v4M-1-1h2M-1 1h2",
        Weapon::Bomb => "M0 0h.1",
    }
}
