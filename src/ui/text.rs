//! Counts, lists and times, in words.

use std::{fmt::Display, time::Duration};

use workers::nearest;

/// `1 shot`, `2 shots`.
pub fn count(number: impl Into<usize>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `A`, `A and B`, `A, B and C`.
pub fn list(items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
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
    let count = |number: u64, unit| count(usize::try_from(number).unwrap_or(usize::MAX), unit);
    match split(time) {
        (0, 0, seconds) => count(seconds, "second"),
        (0, minutes, 0) => count(minutes, "minute"),
        (0, minutes, seconds) => {
            format!("{} {}", count(minutes, "minute"), count(seconds, "second"))
        }
        (hours, minutes, _) => format!("{} {}", count(hours, "hour"), count(minutes, "minute")),
    }
}

const fn split(time: Duration) -> (u64, u64, u64) {
    let seconds = time.as_secs();
    (seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// The text with a capital first letter.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// `2.6`, with no sign.
pub fn tenths(number: f64) -> String {
    let tenths = nearest(10.0 * number.abs());
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// `2–1`.
pub fn score(wins: &[u16]) -> String {
    wins.iter().map(u16::to_string).collect::<Vec<_>>().join("–")
}
