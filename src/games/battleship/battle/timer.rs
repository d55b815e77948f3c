use leptos::prelude::*;
use matches::{Clock, Seat};

use crate::{
    games::battleship::Handle,
    play::{Called, SeatClock, TimeForMove},
};

/// The battle's clock, or one for each side. A game of days has the time left for the move.
#[component]
pub(super) fn Timer(play: Handle) -> impl IntoView {
    if let Some(TimeForMove { left, is_shown }) = use_context() {
        is_shown.set(true);
        return view! {
            <div class="timer days">
                <div
                    role="timer"
                    aria-label=t!(battle_time_for_move)
                    hidden=move || left.read().is_none()
                >
                    {move || left.get()}
                </div>
            </div>
        }
        .into_any();
    }
    let view = play.view();
    let clocks = match view.clock.last() {
        Clock::Each { .. } => {
            let near = view.players.you().unwrap_or_default();
            [near, near.other()]
                .into_iter()
                .map(|seat| (seat, t!(battle_clock_of, who = view.who(seat))))
                .collect()
        }
        Clock::Off | Clock::Shared { .. } => vec![(Seat(0), t!(battle_clock).into())],
    };
    let clock = move |(seat, label): (Seat, String)| view! { <SeatClock play seat label /> };
    view! { <div class="timer">{clocks.into_iter().map(clock).collect_view()}</div> }.into_any()
}
