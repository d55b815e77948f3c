use std::{fmt, str::FromStr};

use battleship::Fleet;
use serde::{Deserialize, Serialize};
use time::{Date, Month, UtcDateTime};

use crate::Recipe;

/// A date on the player's own calendar, written `2026-12-25`. It has no time and no zone, so a
/// change of the clocks cannot move it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

impl Day {
    /// How many tries its puzzle allows.
    pub const PUZZLE_TRIES: usize = 3;

    /// The day, if the calendar has it. January is month 1.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        let date = Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok()?;
        (year >= 1).then_some(Self(date))
    }

    /// The day in UTC, so many milliseconds after 1970 began.
    pub fn in_utc(millis: u64) -> Option<Self> {
        Some(Self(UtcDateTime::from_unix_timestamp((millis / 1000).cast_signed()).ok()?.date()))
    }

    /// This day and each before it, going back.
    pub fn and_earlier(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |day| day.0.previous_day().map(Self))
    }

    /// The fleet of the daily battle.
    pub fn fleet(self) -> Fleet {
        Fleet::daily(self.0.year(), self.0.month().into(), self.0.day())
    }

    /// The number of its puzzle. The first is that of 1 January 2026.
    pub fn number(self) -> Option<u32> {
        const DAY_BEFORE_THE_FIRST: i32 = 2_461_041;
        u32::try_from(self.0.to_julian_day() - DAY_BEFORE_THE_FIRST)
            .ok()
            .filter(|&number| number > 0)
    }

    /// Its puzzle, which is easiest on a Monday.
    pub fn puzzle(self) -> Option<Recipe> {
        Some(Recipe::daily(self.number()?, self.0.weekday().number_days_from_monday()))
    }

    /// Its year, its month from 1 and its day of the month.
    pub fn parts(self) -> (i32, u8, u8) {
        (self.0.year(), self.0.month().into(), self.0.day())
    }

    /// Its day of the week. Monday is 1.
    pub const fn weekday(self) -> u8 {
        self.0.weekday().number_from_monday()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), u8::from(self.0.month()), self.0.day())
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        read().ok_or("a day is not a date such as 2026-12-25")
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}
