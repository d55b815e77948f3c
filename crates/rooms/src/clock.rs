//! The time that a room has been played for, which stands still while the host has paused it.

use serde::{Deserialize, Serialize};

use crate::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clock {
    /// It read zero at this time of the server's.
    Running(Time),
    /// It reads this.
    Paused(Time),
}

impl Clock {
    pub const fn read(self, now: Time) -> Time {
        match self {
            Self::Running(zero) => now.saturating_sub(zero),
            Self::Paused(reading) => reading,
        }
    }

    pub const fn is_paused(self) -> bool {
        matches!(self, Self::Paused(_))
    }

    pub const fn with_pause(self, is_paused: bool, now: Time) -> Self {
        let reading = self.read(now);
        if is_paused { Self::Paused(reading) } else { Self::Running(now.saturating_sub(reading)) }
    }

    /// The server's time at which it will read this.
    pub const fn reaches(self, reading: Time) -> Option<Time> {
        match self {
            Self::Running(zero) => Some(zero + reading),
            Self::Paused(_) => None,
        }
    }
}
