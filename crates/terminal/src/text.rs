//! Numbers and lists as a sentence gives them.

use std::time::Duration;

use indicatif::HumanCount;

/// `1 shot`, `1,200 shots`.
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", HumanCount(number), if number == 1 { "" } else { "s" })
}

/// `5, 4 and 3`, with `conjunction` before the last item.
pub fn list(items: impl IntoIterator<Item: ToString>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        one_or_none => one_or_none.concat(),
    }
}

/// `42 seconds`, `3 minutes and 1 second`.
pub fn duration(time: Duration) -> String {
    let seconds = count(time.as_secs() % 60, "second");
    match time.as_secs() / 60 {
        0 => seconds,
        minutes => format!("{} and {seconds}", count(minutes, "minute")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_game_is_timed_in_minutes() {
        assert_eq!(duration(Duration::from_millis(59_900)), "59 seconds");
        assert_eq!(duration(Duration::from_secs(181)), "3 minutes and 1 second");
    }
}
