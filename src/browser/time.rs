use std::time::Duration;

use gloo_timers::callback::{Interval, Timeout};
use js_sys::Date;
use leptos::prelude::*;
use logbook::{Day, Timestamp};

/// The date and time.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "whole and positive")]
pub fn now() -> Timestamp {
    Date::now() as Timestamp
}

/// The date on the player's own calendar.
pub fn today() -> Option<Day> {
    day_of(now())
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

#[expect(clippy::cast_precision_loss, reason = "exact for any date that JavaScript has")]
fn date(time: Timestamp) -> Date {
    Date::new(&(time as f64).into())
}

/// A local date and time: `25 Dec 2026, 10:37`. `Intl` would take longer to start than the whole
/// leaderboard takes to open.
pub fn describe(time: Timestamp) -> String {
    const MONTHS: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let date = date(time);
    let (day, month, year) =
        (date.get_date(), MONTHS[date.get_month() as usize], date.get_full_year());
    format!("{day} {month} {year}, {:02}:{:02}", date.get_hours(), date.get_minutes())
}

/// Measures time from timestamps, so that it stays right however rarely it is read.
#[derive(Clone, Copy)]
pub struct Stopwatch {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub const fn stopped_at(banked: Duration) -> Self {
        Self { banked, running_since: None }
    }

    pub fn started() -> Self {
        Self { banked: Duration::ZERO, running_since: Some(uptime()) }
    }

    pub fn elapsed(self) -> Duration {
        self.banked
            + self.running_since.map_or(Duration::ZERO, |since| uptime().saturating_sub(since))
    }

    /// How much of this many milliseconds is still to run.
    pub fn short_of(self, millis: u32) -> u32 {
        millis.saturating_sub(self.elapsed().as_millis().try_into().unwrap_or(u32::MAX))
    }

    /// Jumps forward to `elapsed`, if it is behind.
    pub fn catch_up(&mut self, elapsed: Duration) {
        self.banked += elapsed.saturating_sub(self.elapsed());
    }

    pub fn run(&mut self, running: bool) {
        if running != self.running_since.is_some() {
            *self = Self { banked: self.elapsed(), running_since: running.then(uptime) };
        }
    }
}

/// Unlike the date, this never jumps when the device's clock is set.
fn uptime() -> Duration {
    let millis = window().performance().map_or(0.0, |performance| performance.now());
    Duration::from_secs_f64(millis / 1000.0)
}

/// Calls `task` ten times a second, for as long as the current component lives.
pub fn keep_watch(task: impl FnMut() + 'static) {
    StoredValue::new_local(Interval::new(100, task));
}

/// One task waiting to run. It is cancelled when the component that made the alarm goes away.
#[derive(Clone, Copy)]
pub struct Alarm(StoredValue<Option<Timeout>, LocalStorage>);

impl Alarm {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    /// Runs `task` after a wait, in place of any task before.
    pub fn set(self, millis: u32, task: impl FnOnce() + 'static) {
        self.0.set_value(Some(Timeout::new(millis, task)));
    }

    pub fn cancel(self) {
        self.0.set_value(None);
    }
}
