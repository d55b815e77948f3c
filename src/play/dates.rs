//! Days, with their weekdays.

use store::Day;

/// `Friday 25 December 2026`.
pub fn day_in_full(date: Day) -> String {
    let (year, month, day) = date.parts();
    t!(daily_date_in_full, weekday = date.weekday(), day, month, year = year.to_string())
}

/// `Fri 25`.
pub fn day_in_brief(date: Day) -> String {
    t!(daily_date_in_brief, weekday = date.weekday(), day = date.parts().2)
}
