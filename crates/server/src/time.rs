//! The date, and lengths of time. Both are in milliseconds.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant, SystemTime},
};

use records::Timestamp;

pub const SECOND: u64 = 1000;
pub const MINUTE: u64 = 60 * SECOND;
pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;

/// A difference from the database's clock that is too small to be worth a jump.
const MAX_DRIFT: u64 = 100;

/// Tells the date.
pub trait TimeSource: Send + Sync {
    /// The date now.
    fn now(&self) -> Timestamp;

    /// The database has read its own clock as `reading`, at some moment since `asked`.
    fn sync(&self, _asked: Timestamp, _reading: Timestamp) {}
}

/// Follows the database's clock, so that all nodes agree whatever their own clocks say.
pub struct SyncedTime {
    started: Instant,
    /// The date of that instant.
    origin: AtomicU64,
}

impl Default for SyncedTime {
    fn default() -> Self {
        let date = millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default());
        Self { started: Instant::now(), origin: date.into() }
    }
}

impl TimeSource for SyncedTime {
    fn now(&self) -> Timestamp {
        self.origin.load(Relaxed) + millis(self.started.elapsed())
    }

    fn sync(&self, asked: Timestamp, reading: Timestamp) {
        let nearest = reading.min(self.now()).max(asked);
        let millis = nearest.abs_diff(reading);
        if millis > MAX_DRIFT {
            self.origin.store(self.origin.load(Relaxed) + reading - nearest, Relaxed);
            let side = if nearest > reading { "ahead of" } else { "behind" };
            tracing::warn!(
                millis,
                "this node's clock is {side} the database's, which it now follows"
            );
        }
    }
}

pub fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

#[test]
fn it_jumps_to_a_reading_that_no_delay_explains() {
    for (age, offset, expected) in [(HOUR, -60_000, 0), (0, -60_000, -60_000), (0, 60_000, 60_000)]
    {
        let (time, own) = (SyncedTime::default(), SyncedTime::default());
        let now = time.now();
        time.sync(now - age, now.saturating_add_signed(offset));
        let shift = time.now().cast_signed() - own.now().cast_signed();
        assert!(shift.abs_diff(expected) < 20_000, "{offset}: {shift}");
    }
}
