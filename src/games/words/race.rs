use leptos::prelude::*;
use matches::Seat;
use store::Avatar;
use words::Player;

use super::Handle;
use crate::{
    play::Called,
    ui::{PlayerName, Portrait},
};

const RACERS: [Avatar; 4] = [Avatar::Sloop, Avatar::Whale, Avatar::Gull, Avatar::Octopus];

/// A lane for each player, from nothing to the line. The scores say the same in words.
#[component]
pub(super) fn RaceTrack(play: Handle) -> impl IntoView {
    let lane = |(seat, avatar): (Seat, Avatar)| {
        let name = Signal::derive(move || play.view().called(seat));
        let total = move || play.view().game.seats[seat].total.unsigned_abs();
        view! {
            <div class="lane" style=move || format!("--points:{}", total().min(Player::RACE + 8))>
                <PlayerName name />
                <div class="racer">
                    <Portrait avatar />
                </div>
            </div>
        }
    };
    let seats = play.view().players.seats();
    view! {
        <div class="course" aria-hidden="true">
            <div class="marks">{[25, 50, 75, 100].map(|mark| view! { <span>{mark}</span> })}</div>
            {seats.zip(RACERS).map(lane).collect_view()}
        </div>
    }
}
