//! The time that games are played in, which passes only while the service works. Every clock, turn
//! and invitation is measured in it, so none needs to know of faults. No code here does I/O.

use std::ops::Add;

use records::Timestamp;
use serde::{Deserialize, Serialize};

use crate::time::{MINUTE, SECOND};

/// How long a page may take to reconnect, or to send a move again, once the service is back.
const RECONNECT_TIME: u64 = 5 * SECOND;
/// The same when another node serves on. A page must first notice that its own has fallen silent.
pub const FAILOVER_TIME: u64 = 15 * SECOND;
/// A pause this long is an outage: nobody can be expected to have waited for its end.
const MIN_OUTAGE: u64 = MINUTE;

/// The milliseconds for which the service has worked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameTime(pub u64);

impl GameTime {
    /// Zero if `earlier` is later, as it can be once a pause has come to light.
    pub const fn since(self, earlier: Self) -> u64 {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<u64> for GameTime {
    type Output = Self;

    fn add(self, millis: u64) -> Self {
        Self(self.0 + millis)
    }
}

/// The dates between which the service did not work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pause {
    pub start: Timestamp,
    pub end: Timestamp,
}

impl Pause {
    /// For a fault that has cut connections or refused moves, so that clients must try again.
    pub const fn until_reconnected(start: Timestamp, now: Timestamp) -> Self {
        Self { start, end: now + RECONNECT_TIME }
    }

    fn join(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}

/// Turns a date into game time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameClock {
    /// What it read during its latest pause.
    pub reading: GameTime,
    pub pause: Pause,
}

impl GameClock {
    pub fn at(self, date: Timestamp) -> GameTime {
        self.reading + date.saturating_sub(self.pause.end)
    }

    /// Time that several nodes have lost together is given back once.
    #[must_use]
    pub fn paused(self, pause: Pause) -> Self {
        if pause.start > self.pause.end {
            return Self { reading: self.at(pause.start), pause };
        }
        let earlier = self.pause.start.saturating_sub(pause.start);
        Self {
            reading: GameTime(self.reading.0.saturating_sub(earlier)),
            pause: self.pause.join(pause),
        }
    }

    /// Whether there has been an outage since `before`, in one piece or in several.
    pub fn has_had_outage_since(self, before: Self) -> bool {
        let is_long = |pause: Pause| pause.end - pause.start >= MIN_OUTAGE;
        self.lost_since(before) >= MIN_OUTAGE || is_long(self.pause) && !is_long(before.pause)
    }

    /// How much further behind the date it is than `before`.
    pub fn lost_since(self, before: Self) -> u64 {
        let later = self.pause.end.max(before.pause.end);
        before.at(later).since(self.at(later))
    }
}

/// Finds the pauses of one node, from the gaps between ticks that only a working node makes.
pub struct StallDetector {
    node_timeout: u64,
    last_tick: Timestamp,
    /// What the other nodes have yet to be told of.
    unreported: Option<Pause>,
}

impl StallDetector {
    pub const fn new(node_timeout: u64, now: Timestamp) -> Self {
        Self { node_timeout, last_tick: now, unreported: None }
    }

    /// The node works now. `has_failed` tells whether a write has failed since the last tick.
    pub fn tick(&mut self, now: Timestamp, has_failed: bool) {
        if has_failed {
            self.note(Pause::until_reconnected(self.last_tick, now));
        }
        (self.unreported, self.last_tick) = (self.pause(now), now);
    }

    pub fn note(&mut self, pause: Pause) {
        self.unreported = Some(self.unreported.map_or(pause, |earlier| earlier.join(pause)));
    }

    /// The unreported pause, with any stall that is still going on.
    pub fn pause(&self, now: Timestamp) -> Option<Pause> {
        let stall = match now.saturating_sub(self.last_tick) {
            gap if gap > self.node_timeout => Some(Pause::until_reconnected(self.last_tick, now)),
            gap if gap > self.node_timeout / 10 => Some(Pause { start: self.last_tick, end: now }),
            _ => None,
        };
        self.unreported.into_iter().chain(stall).reduce(Pause::join)
    }

    pub const fn unreported(&self) -> Option<Pause> {
        self.unreported
    }

    /// Forgets a pause that the database now has, unless it has grown meanwhile.
    pub fn mark_reported(&mut self, pause: Option<Pause>) {
        self.unreported.take_if(|own| Some(*own) == pause);
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;

    #[test]
    fn pauses_in_order_take_off_exactly_the_time_that_any_of_them_covers() {
        for seed in 0..500 {
            let rng = &mut StdRng::seed_from_u64(seed);
            let mut pauses = [(); 6].map(|()| {
                let start = rng.random_range(0..900);
                Pause { start, end: start + rng.random_range(0..100) }
            });
            pauses.sort_by_key(|pause| pause.start);
            let clock = pauses.into_iter().fold(GameClock::default(), GameClock::paused);
            let worked =
                |&date: &u64| pauses.iter().all(|pause| !(pause.start..pause.end).contains(&date));
            assert_eq!(clock.at(1000).0, (0..1000).filter(worked).count() as u64, "{pauses:?}");
        }
    }

    #[test]
    fn a_stall_is_a_pause_and_one_past_the_timeout_leaves_time_to_reconnect() {
        let pause = |gap: u64| StallDetector::new(3000, 1000).pause(1000 + gap);
        assert_eq!(pause(300), None);
        assert_eq!(pause(3000), Some(Pause { start: 1000, end: 4000 }));
        assert_eq!(pause(3001), Some(Pause { start: 1000, end: 9001 }));
    }

    #[test]
    fn a_pause_that_is_reported_late_still_counts_from_its_start() {
        let clock = GameClock::default().paused(Pause { start: 500, end: 600 });
        let later = clock.paused(Pause { start: 400, end: 650 });
        assert_eq!((later.at(1000), later.lost_since(clock)), (GameTime(750), 150));
    }
}
