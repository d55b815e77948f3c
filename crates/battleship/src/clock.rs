use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Side;

/// How a battle is timed. Limits are whole minutes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Clock {
    /// The clock counts up, and never ends the game.
    #[default]
    Unlimited,
    /// One clock counts down. At zero the side with more hits wins, and equal is a draw.
    Shared(u8),
    /// Each side has half of these minutes for its own turns. Whoever runs out loses.
    Split(u8),
}

impl Clock {
    /// The time that `side` has left, when each side has spent `used` on its turns.
    pub(crate) fn left(self, side: Side, used: [Duration; 2]) -> Option<Duration> {
        let minutes = |count: u8| Duration::from_secs(60 * u64::from(count));
        match self {
            Self::Unlimited => None,
            Self::Shared(limit) => Some(minutes(limit).saturating_sub(used[0] + used[1])),
            Self::Split(limit) => Some((minutes(limit) / 2).saturating_sub(used[side])),
        }
    }
}

/// Games keep time in tenths of a second, which is what their notation holds.
pub(crate) fn to_tenths(time: Duration) -> u32 {
    u32::try_from(time.as_millis() / 100).unwrap_or(u32::MAX)
}

pub(crate) fn from_tenths(tenths: u32) -> Duration {
    Duration::from_millis(100 * u64::from(tenths))
}
