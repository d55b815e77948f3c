use std::{iter::zip, time::Duration};

use serde::{Deserialize, Serialize};

use crate::Seat;

/// A moment on a clock of the host's that never runs backwards. It may start anywhere.
pub type Time = Duration;

/// Time is charged in whole tenths of a second, which is what a battle's record holds.
const TICK: Duration = Duration::from_millis(100);

/// The time that a match has used, or has left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clock {
    /// No time is kept.
    Off,
    /// One clock for everyone.
    Shared {
        /// How long it has run.
        used: Duration,
        /// When it ends the game, if ever.
        limit: Option<Duration>,
    },
    /// A clock for each seat, which runs on that seat's turns.
    Each {
        /// What each has left.
        left: Vec<Duration>,
        /// What each began with.
        start: Duration,
        /// What a turn adds.
        increment: Duration,
    },
}

impl Clock {
    /// A full clock for each of two seats.
    pub fn each(start: Duration, increment: Duration) -> Self {
        Self::Each { left: vec![start; 2], start, increment }
    }

    /// The time until it runs out on this seat, if it can.
    pub fn left(&self, seat: Seat) -> Option<Duration> {
        match self {
            Self::Off => None,
            Self::Shared { used, limit } => limit.map(|limit| limit.saturating_sub(*used)),
            Self::Each { left, .. } => Some(left[seat]),
        }
    }

    /// How long it has run, less any increments.
    pub fn elapsed(&self) -> Duration {
        match self {
            Self::Off => Duration::ZERO,
            Self::Shared { used, .. } => *used,
            Self::Each { left, start, .. } => {
                left.iter().map(|&remaining| start.saturating_sub(remaining)).sum()
            }
        }
    }

    /// Charges a seat for the whole ticks in `time`, as far as it can pay, and returns those ticks.
    pub fn charge(&mut self, seat: Seat, time: Duration) -> Duration {
        let ticks = TICK * u32::try_from(time.as_millis() / TICK.as_millis()).unwrap_or(u32::MAX);
        let paid = self.left(seat).map_or(ticks, |left| left.min(ticks));
        match self {
            Self::Off => {}
            Self::Shared { used, .. } => *used += paid,
            Self::Each { left, .. } => left[seat] -= paid,
        }
        ticks
    }

    /// Goes forward to wherever another copy of this clock is further on.
    pub fn catch_up(&mut self, other: &Self) {
        match (self, other) {
            (Self::Shared { used, .. }, Self::Shared { used: other, .. }) => {
                *used = (*used).max(*other);
            }
            (Self::Each { left, .. }, Self::Each { left: other, .. }) => {
                zip(left, other).for_each(|(own, other)| *own = (*own).min(*other));
            }
            _ => {}
        }
    }

    /// The same clock, before it has run.
    pub(crate) fn reset(&self) -> Self {
        match *self {
            Self::Off => Self::Off,
            Self::Shared { limit, .. } => Self::Shared { used: Duration::ZERO, limit },
            Self::Each { ref left, start, increment } => {
                Self::Each { left: vec![start; left.len()], start, increment }
            }
        }
    }

    pub(crate) fn add_increment(&mut self, seat: Seat) {
        if let Self::Each { left, increment, .. } = self {
            left[seat] += *increment;
        }
    }

    /// It leaves a tick, so that taking a move back is never what loses the game.
    pub(crate) fn take_increment_back(&mut self, seat: Seat) {
        if let Self::Each { left, increment, .. } = self {
            left[seat] = left[seat].saturating_sub(*increment).max(TICK);
        }
    }

    /// How long it can run on this seat before the last tick is charged.
    pub(crate) fn runs_out_in(&self, seat: Seat) -> Option<Duration> {
        let ticks = self.left(seat)?.as_millis().div_ceil(TICK.as_millis());
        Some(TICK * u32::try_from(ticks).unwrap_or(u32::MAX))
    }
}

/// A clock that a screen can read at any moment, with no further word from the match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClockView {
    pub(crate) clock: Clock,
    /// The seat that it runs on, and since when.
    pub(crate) running: Option<(Seat, Time)>,
}

impl ClockView {
    /// A clock that is kept elsewhere, and the seat that it has run on since a moment.
    pub const fn new(clock: Clock, running: Option<(Seat, Time)>) -> Self {
        Self { clock, running }
    }

    /// The clock as it stands at `now`.
    pub fn at(&self, now: Time) -> Clock {
        let mut clock = self.clock.clone();
        if let Some((seat, since)) = self.running {
            clock.charge(seat, now.saturating_sub(since));
        }
        clock
    }

    /// The clock as it stood when this view was made.
    pub const fn last(&self) -> &Clock {
        &self.clock
    }

    /// The seat that it runs on, unless it is stopped.
    pub fn running_on(&self) -> Option<Seat> {
        self.running.map(|(seat, _)| seat)
    }
}
