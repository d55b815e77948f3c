use std::{fmt, str::FromStr};

use rand::Rng;
use serde::{Deserialize, Serialize};

/// Tells a game from all others, on this device or another: 12 random hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(u64);

impl GameId {
    /// A random id.
    pub fn new(rng: &mut impl Rng) -> Self {
        Self(rng.next_u64() >> 16)
    }

    /// The id of the next game in its series, which every tab agrees on.
    #[must_use]
    pub const fn rematch(self) -> Self {
        self.scrambled(1)
    }

    /// The id for another ending of the same game, played in another browser.
    #[must_use]
    pub const fn fork(self) -> Self {
        self.scrambled(3)
    }

    /// A step of the generator in `drand48`, which takes every id to a different one.
    const fn scrambled(self, odd: u64) -> Self {
        Self(self.0.wrapping_mul(0x5_deec_e66d).wrapping_add(odd) & 0xffff_ffff_ffff)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self).map_err(|_| "an id is not hexadecimal")
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}
