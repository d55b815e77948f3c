use leptos::prelude::*;
use logbook::Avatar;
use words::Player;

use super::Desk;
use crate::ui::Portrait;

const RACERS: [Avatar; 4] = [Avatar::Sloop, Avatar::Whale, Avatar::Gull, Avatar::Octopus];

/// A lane for each player, from nothing to the line. The scores say the same in words.
#[component]
pub(super) fn Course(desk: Desk) -> impl IntoView {
    let lane = |(seat, avatar): (usize, Avatar)| {
        let name = untrack(|| desk.table().name(seat).to_owned());
        let total = move || desk.table().game.players()[seat].total();
        view! {
            <div class="lane" style=move || format!("--points:{}", total().min(Player::RACE + 8))>
                <bdi>{name}</bdi>
                <div class="racer">
                    <Portrait avatar />
                </div>
            </div>
        }
    };
    let seats = untrack(|| desk.table().game.players().len());
    view! {
        <div class="course" aria-hidden="true">
            <div class="marks">{[25, 50, 75, 100].map(|mark| view! { <span>{mark}</span> })}</div>
            {RACERS.into_iter().enumerate().take(seats).map(lane).collect_view()}
        </div>
    }
}
