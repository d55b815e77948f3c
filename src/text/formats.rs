//! Lists, times, dates and numbers. These are messages too, since `Intl` would take longer to start
//! than the whole leaderboard takes to open.

use std::time::Duration;

use messages::Tenths;
use store::{Day, Timestamp};
use workers::nearest;

use crate::browser::time;

/// `A`, `A and B`, `A, B and C`.
pub fn list(items: impl IntoIterator<Item: Into<String>>) -> String {
    let mut items: Vec<String> = items.into_iter().map(Into::into).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { t!(list_end, list = join(items), last) }
}

/// `A, B, C`.
pub fn join(items: impl IntoIterator<Item: Into<String>>) -> String {
    let items = items.into_iter().map(Into::into);
    items.reduce(|list: String, next| t!(list_middle, list, next)).unwrap_or_default()
}

/// `3:42`, `1:03:42`.
pub fn clock(time: Duration) -> String {
    match split(time) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `42 seconds`, `6 minutes 12 seconds`, `1 hour 3 minutes`.
pub fn duration(time: Duration) -> String {
    match split(time) {
        (0, 0, seconds) => t!(duration_seconds, seconds),
        (0, minutes, 0) => t!(duration_minutes, minutes),
        (0, minutes, seconds) => t!(duration_minutes_seconds, minutes, seconds),
        (hours, minutes, _) => t!(duration_hours_minutes, hours, minutes),
    }
}

const fn split(time: Duration) -> (u64, u64, u64) {
    let seconds = time.as_secs();
    (seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// `25 Dec 2026`.
pub fn day(day: Day) -> String {
    let (year, month, day) = day.parts();
    t!(date, year = year.to_string(), month, day)
}

/// `Friday 25 December 2026`.
pub fn day_in_full(date: Day) -> String {
    let (year, month, day) = date.parts();
    t!(daily_date_in_full, weekday = date.weekday(), day, month, year = year.to_string())
}

/// `Fri 25`.
pub fn day_in_brief(date: Day) -> String {
    t!(daily_date_in_brief, weekday = date.weekday(), day = date.parts().2)
}

/// A local date and time: `25 Dec 2026, 10:37`.
pub fn date(at: Timestamp) -> String {
    let (hours, minutes) = time::time_of_day(at);
    let date = time::day_of(at).map(day).unwrap_or_default();
    t!(date_and_time, date, time = format!("{hours:02}:{minutes:02}"))
}

/// Thousandths as `23%`. Only a certainty is `0%` or `100%`.
pub fn percent(thousandths: u16) -> String {
    match thousandths {
        1..5 => t!(percent_under_one).into(),
        995..1000 => t!(percent, number = 99_u8),
        _ => t!(percent, number = (thousandths + 5) / 10),
    }
}

/// To one decimal place, with no sign.
pub fn tenths(number: f64) -> Tenths {
    Tenths(nearest(10.0 * number.abs()).into())
}

/// `2–1`.
pub fn score(wins: &[u16]) -> String {
    wins.iter().map(u16::to_string).collect::<Vec<_>>().join("–")
}
