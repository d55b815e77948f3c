//! Who in a queue meets whom.

use protocol::{GameKind, QueueRules};
use records::Timestamp;

use crate::{
    player::PlayerId,
    time::{DAY, SECOND},
};

/// A seeker who has not been heard from for this long is neither counted nor paired.
pub const SEEK_TIMEOUT: u64 = 5 * SECOND;
/// One who joins the same queue again within this time, as after a reload, has their place back.
pub const RESUME_WINDOW: u64 = 30 * SECOND;
/// How long an abandoned game counts against a player.
pub const ABANDON_WINDOW: u64 = DAY;
/// The widest gap in rating between two who have just come, and what each second of waiting adds.
const INITIAL_GAP: u64 = 100;
const GAP_PER_SECOND: u64 = 20;

pub struct Seeker {
    pub player: PlayerId,
    pub game: GameKind,
    /// Those that they accept, the preferred first. In a game that has no choice, Classic.
    pub rules: Vec<QueueRules>,
    pub points: i32,
    /// From when they may be paired.
    pub since: Timestamp,
    /// When they were last heard from.
    pub seen: Timestamp,
}

impl Seeker {
    pub const fn can_be_paired(&self, now: Timestamp) -> bool {
        self.since <= now && now <= self.seen + SEEK_TIMEOUT
    }

    /// The rules on which these two would meet, if any: those that whoever came first prefers.
    pub fn shared_rules(&self, other: &Self) -> Option<QueueRules> {
        let (first, second) = if self.since < other.since { (self, other) } else { (other, self) };
        let is_shared =
            |rules: &QueueRules| self.game == other.game && second.rules.contains(rules);
        first.rules.iter().copied().find(is_shared)
    }

    /// Of others who can be paired, the nearest in rating within the gap, and of equals the one who came first.
    pub fn choose<'a>(&self, others: &'a [Self], now: Timestamp) -> Option<&'a Self> {
        let gap = |other: &Self| u64::from(self.points.abs_diff(other.points));
        let fits = |other: &&Self| {
            let waited = (now - self.since) + (now - other.since);
            gap(other) <= INITIAL_GAP + GAP_PER_SECOND * waited / SECOND
        };
        let candidates = self.can_be_paired(now).then_some(others)?;
        candidates.iter().filter(fits).min_by_key(|other| (gap(other), other.since))
    }
}

/// When someone who abandoned games at these times may be paired. One is forgiven; the second costs
/// half a minute, and each more doubles that, up to 16 minutes.
pub fn penalty_ends(abandonments: &[Timestamp]) -> Timestamp {
    let doublings = abandonments.len().checked_sub(2);
    doublings
        .zip(abandonments.iter().max())
        .map_or(0, |(doublings, last)| last + ((30 * SECOND) << doublings.min(5)))
}

#[test]
fn the_nearest_is_chosen_and_of_equals_the_first_to_come() {
    let seeker = |points, since| Seeker {
        player: String::new().into(),
        game: GameKind::Chess,
        rules: vec![QueueRules::Classic],
        points,
        since,
        seen: 1000,
    };
    let others = [seeker(1580, 0), seeker(1450, 900), seeker(1550, 500)];
    assert_eq!(seeker(1500, 1000).choose(&others, 1000).map(|other| other.points), Some(1550));
}
