use std::time::Duration;

use battleship::Side;
use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::Bridge;
use crate::ui::text;

const NEARLY_OUT: Duration = Duration::from_secs(20);

/// The battle's clock. Ticks only prompt it to look: the time comes from timestamps.
#[component]
pub(super) fn Timer(bridge: Bridge) -> impl IntoView {
    let tick = Trigger::new();
    // Stored, so that it stops when the timer goes away.
    StoredValue::new_local(Interval::new(100, move || {
        tick.notify();
        bridge.watch_time();
    }));
    let reading = Memo::new(move |_| {
        tick.track();
        let now = bridge.elapsed();
        match bridge.game.read().time_left(Side::Home, now) {
            // Rounded up, so that 0:00 shows only when the time is gone.
            Some(left) => (text::clock(left + Duration::from_millis(999)), left <= NEARLY_OUT),
            None => (text::clock(now), false),
        }
    });
    view! {
        <div class="timer" class:urgent=move || reading.read().1 role="timer" aria-label="Clock">
            {move || reading.read().0.clone()}
        </div>
    }
}
