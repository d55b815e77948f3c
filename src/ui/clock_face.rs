use std::time::Duration;

use leptos::prelude::*;

use crate::text;

const NEARLY_OUT: Duration = Duration::from_secs(20);

/// What a clock shows.
#[derive(Clone, Copy)]
pub enum Reading {
    /// The time gone.
    Up(Duration),
    /// The time left, on a clock that runs.
    Down(Duration),
    /// The time left, on a clock that waits for the other side.
    Idle(Duration),
}

/// A clock's face, for a `.timer`. It is redrawn only when a second has passed.
#[component]
pub fn ClockFace(label: String, reading: Signal<Reading>) -> impl IntoView {
    // Rounded up, so that 0:00 shows only when the time is gone.
    let left = |left: Duration| text::clock(left + Duration::from_millis(999));
    let face = Memo::new(move |_| match reading.get() {
        Reading::Up(time) => (text::clock(time), ""),
        Reading::Down(time) => (left(time), if time <= NEARLY_OUT { "urgent" } else { "" }),
        Reading::Idle(time) => (left(time), "idle"),
    });
    view! {
        <div class=move || face.read().1 role="timer" translate="no" aria-label=label>
            {move || face.read().0.clone()}
        </div>
    }
}
