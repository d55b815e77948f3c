//! Who in a queue meets whom.

use store::Timestamp;

use crate::time::{DAY, SECOND};

/// A seeker who has not asked for this long has left.
pub const LEASE: u64 = 5 * SECOND;
/// How long an abandoned game is held against a player.
pub const GRUDGE: u64 = DAY;
/// The widest gap in rating between two who have just come, and what each second of waiting adds.
const FIRST_WINDOW: u64 = 100;
const WIDENING: u64 = 20;

pub struct Seeker {
    pub player: String,
    pub points: i32,
    /// From when they may be paired.
    pub since: Timestamp,
}

impl Seeker {
    /// The nearest in rating of those within the window, and of equals the one who came first.
    pub fn choose<'a>(&self, others: &'a [Self], now: Timestamp) -> Option<&'a Self> {
        let gap = |other: &Self| u64::from(self.points.abs_diff(other.points));
        let fits = |other: &&Self| {
            let waits = now.checked_sub(self.since).zip(now.checked_sub(other.since));
            waits.is_some_and(|(own, theirs)| {
                gap(other) <= FIRST_WINDOW + WIDENING * (own + theirs) / SECOND
            })
        };
        others.iter().filter(fits).min_by_key(|other| (gap(other), other.since))
    }
}

/// When someone who abandoned games at these times may be paired. One is forgiven; the second costs
/// half a minute, and each more doubles that, up to 16 minutes.
pub fn free_from(desertions: &[Timestamp]) -> Timestamp {
    let doublings = desertions.len().checked_sub(2);
    doublings
        .zip(desertions.iter().max())
        .map_or(0, |(doublings, last)| last + ((30 * SECOND) << doublings.min(5)))
}

#[test]
fn the_nearest_is_chosen_and_of_equals_the_first_to_come() {
    let seeker = |points, since| Seeker { player: String::new(), points, since };
    let others = [seeker(1580, 0), seeker(1450, 900), seeker(1550, 500), seeker(1500, 1001)];
    assert_eq!(seeker(1500, 1000).choose(&others, 1000).map(|it| it.points), Some(1550));
}
