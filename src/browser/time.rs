use std::time::Duration;

use gloo_timers::callback::{Interval, Timeout};
use js_sys::Date;
use leptos::prelude::*;
use store::{Day, Timestamp};

use super::IS_PRESENT;

/// The date and time.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "whole and positive")]
pub fn now() -> Timestamp {
    Date::now() as Timestamp
}

/// The date on the player's own calendar.
pub fn today() -> Option<Day> {
    day_of(IS_PRESENT.then(now)?)
}

/// The local date at a time.
pub fn day_of(time: Timestamp) -> Option<Day> {
    let date = date(time);
    Day::new(
        date.get_full_year().cast_signed(),
        (date.get_month() + 1).try_into().ok()?,
        date.get_date().try_into().ok()?,
    )
}

/// The time left until the player's midnight.
pub fn until_tomorrow() -> Duration {
    let (now, midnight) = (Date::new_0(), Date::new_0());
    midnight.set_hours(24);
    midnight.set_minutes(0);
    midnight.set_seconds(0);
    Duration::from_secs_f64((midnight.get_time() - now.get_time()).max(0.0) / 1000.0)
}

/// The time on the player's clock, to the minute.
pub fn since_midnight() -> Duration {
    let now = Date::new_0();
    Duration::from_secs(60 * u64::from(60 * now.get_hours() + now.get_minutes()))
}

/// Today's date, which turns over at midnight for as long as the current component lives.
pub fn follow_today() -> Signal<Option<Day>> {
    let day = RwSignal::new(today());
    // A timer set for midnight would be late after the device has slept.
    every(1000, move || {
        if day.get_untracked() != today() {
            day.set(today());
        }
    });
    day.into()
}

#[expect(clippy::cast_precision_loss, reason = "exact for any date that JavaScript has")]
fn date(time: Timestamp) -> Date {
    Date::new(&(time as f64).into())
}

/// The local hour and minute at a time.
pub fn time_of_day(time: Timestamp) -> (u32, u32) {
    let date = date(time);
    (date.get_hours(), date.get_minutes())
}

/// Unlike the date, this never jumps when the device's clock is set.
pub fn uptime() -> Duration {
    let millis = window().performance().map_or(0.0, |performance| performance.now());
    Duration::from_secs_f64(millis / 1000.0)
}

/// Calls `task` at this interval, for as long as the current component lives.
pub fn every(millis: u32, task: impl FnMut() + 'static) {
    let task: Box<dyn FnMut()> = Box::new(task);
    StoredValue::new_local(IS_PRESENT.then(|| Interval::new(millis, task)));
}

/// The same, ten times a second.
pub fn every_tick(task: impl FnMut() + 'static) {
    every(100, task);
}

/// One task waiting to run. It is cancelled when the component that made the alarm goes away.
#[derive(Clone, Copy)]
pub struct Alarm(StoredValue<Option<Timeout>, LocalStorage>);

impl Alarm {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    /// Runs `task` at an [`uptime`], in place of any task before.
    pub fn set_at(self, time: Duration, task: impl FnOnce() + 'static) {
        // Rounded up, so as never to ring early.
        let millis = time.saturating_sub(uptime()).as_micros().div_ceil(1000);
        self.0.set_value(Some(Timeout::new(millis.try_into().unwrap_or(u32::MAX), task)));
    }
}
