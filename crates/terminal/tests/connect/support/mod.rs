mod club;
mod person;
mod relay;
mod run;

use std::{
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

pub use club::{Club, PASSWORD};
pub use person::Person;
pub use run::{Run, WARDROOM};

/// Only a test that has failed waits so long.
const DEADLINE: Duration = Duration::from_secs(60);

pub const SWEEP: &str = "python3 tests/connect/sweep.py";

/// A battle in which the sweeping bot lays its one ship on A1-A2.
pub fn small_battle() -> Value {
    json!({"game": "battleship", "seat": 0, "rules": {"rows": 4, "columns": 4, "fleet": [2]}})
}

/// The same, with one of its rules changed.
pub fn small_battle_with(rule: &str, value: Value) -> Value {
    let mut terms = small_battle();
    terms["rules"][rule] = value;
    terms
}

#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < DEADLINE, "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

pub fn text(value: &Value) -> &str {
    value.as_str().expect("it is text")
}
