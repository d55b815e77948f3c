use std::time::Duration;

use gloo_timers::callback::Timeout;
use js_sys::{Array, Date, Intl::DateTimeFormat, JSON};
use leptos::prelude::*;
use logbook::Timestamp;
use wasm_bindgen::{JsCast, JsValue};

/// The date and time.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "whole and positive")]
pub fn now() -> Timestamp {
    Date::now() as Timestamp
}

/// A date and time as the reader writes them.
#[expect(clippy::cast_precision_loss, reason = "exact for any date that JavaScript has")]
pub fn describe(time: Timestamp) -> String {
    thread_local! {
        // Slow to make, and quick to use.
        static FORMAT: js_sys::Function = {
            let options = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
            DateTimeFormat::new(&Array::new(), options.unchecked_ref()).format()
        };
    }
    let text = FORMAT.with(|format| format.call1(&JsValue::NULL, &(time as f64).into()));
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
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

    pub fn elapsed(self) -> Duration {
        self.banked
            + self.running_since.map_or(Duration::ZERO, |since| uptime().saturating_sub(since))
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
