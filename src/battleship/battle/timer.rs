use std::time::Duration;

use battleship::{Clock, Side};
use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::Bridge;
use crate::ui::text;

const NEARLY_OUT: Duration = Duration::from_secs(20);

/// The battle's clock, or one for each side. Ticks only prompt it to look: the time comes from
/// timestamps.
#[component]
pub(super) fn Timer(bridge: Bridge) -> impl IntoView {
    let tick = Trigger::new();
    // Stored, so that it stops when the timer goes away.
    StoredValue::new_local(Interval::new(100, move || {
        tick.notify();
        untrack(|| bridge.watch_time());
    }));
    let is_split = matches!(bridge.game().rules().clock(), Clock::Split(_));
    let dial = move |&side: &Side| {
        let reading = Memo::new(move |_| {
            tick.track();
            let now = bridge.elapsed();
            let is_idle = is_split && bridge.game().to_move() != Some(side);
            let left = bridge.game().time_left(side, now);
            let class = match left {
                _ if is_idle => "idle",
                Some(left) if left <= NEARLY_OUT => "urgent",
                _ => "",
            };
            // Rounded up, so that 0:00 shows only when the time is gone.
            (text::clock(left.map_or(now, |left| left + Duration::from_millis(999))), class)
        });
        let label =
            if is_split { format!("{}’s clock", bridge.name(side)) } else { "Clock".into() };
        view! {
            <div class=move || reading.read().1 role="timer" aria-label=label>
                {move || reading.read().0.clone()}
            </div>
        }
    };
    let sides: &[Side] = if is_split { &Side::BOTH } else { &[Side::Home] };
    view! { <div class="timer">{sides.iter().map(dial).collect_view()}</div> }
}
