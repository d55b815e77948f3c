use leptos::prelude::*;
use matches::{Clock, Seat};

use crate::{games::battleship::Handle, play::SeatClock};

/// The battle's clock, or one for each side.
#[component]
pub(super) fn Timer(play: Handle) -> impl IntoView {
    let view = play.view();
    let clocks = match view.clock.last() {
        Clock::Each { .. } => {
            let near = view.players.you().unwrap_or_default();
            [near, near.other()]
                .into_iter()
                .map(|seat| (seat, format!("{}’s clock", view.name(seat))))
                .collect()
        }
        Clock::Off | Clock::Shared { .. } => vec![(Seat(0), "Clock".into())],
    };
    let clock = move |(seat, label): (Seat, String)| view! { <SeatClock play seat label /> };
    view! { <div class="timer">{clocks.into_iter().map(clock).collect_view()}</div> }
}
