use battleship::{Clock, Side};
use leptos::prelude::*;

use super::Bridge;
use crate::{
    browser::time::keep_watch,
    ui::{Dial, Reading},
};

/// The battle's clock, or one for each side. Ticks only prompt it to look: the time comes from
/// timestamps.
#[component]
pub(super) fn Timer(bridge: Bridge) -> impl IntoView {
    let tick = Trigger::new();
    keep_watch(move || {
        tick.notify();
        untrack(|| bridge.watch_time());
    });
    let is_split = matches!(bridge.game().rules().clock(), Clock::Split(_));
    let dial = move |&side: &Side| {
        let reading = Signal::derive(move || {
            tick.track();
            let now = bridge.elapsed();
            match bridge.game().time_left(side, now) {
                None => Reading::Up(now),
                Some(left) if is_split && bridge.game().to_move() != Some(side) => {
                    Reading::Idle(left)
                }
                Some(left) => Reading::Down(left),
            }
        });
        let label =
            if is_split { format!("{}’s clock", bridge.name(side)) } else { "Clock".into() };
        view! { <Dial label reading /> }
    };
    let sides: &[Side] = if is_split { &Side::BOTH } else { &[Side::Home] };
    view! { <div class="timer">{sides.iter().map(dial).collect_view()}</div> }
}
