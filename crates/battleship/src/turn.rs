//! What a game tells its players.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Cell, Ship, Shot, Side, Span, Weapon, rules::is_default};

/// What a side is told about a cell that it struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Report {
    /// Open water.
    Miss,
    /// A ship that is still afloat, named if the rules name hits.
    Hit(Option<Ship>),
    /// The last sound cell of this ship, which lay here.
    Sunk(Ship, Span),
}

/// One shot, or one salvo, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Turn {
    /// Who fired.
    pub side: Side,
    /// When, on the battle's clock.
    #[serde(rename = "tenths", with = "tenths")]
    pub at: Duration,
    /// What was fired: nothing, in a turn that was passed.
    pub shots: Vec<Shot>,
    /// Each cell struck for the first time, in order.
    pub reports: Vec<(Cell, Report)>,
    /// The weapon that each side earned by it, if any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earned: [Option<Weapon>; 2],
}

mod tenths {
    use std::time::Duration;

    use serde::{Deserialize, Deserializer, Serializer};

    use crate::clock::{from_tenths, to_tenths};

    pub fn serialize<S: Serializer>(time: &Duration, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u32(to_tenths(*time))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Duration, D::Error> {
        u32::deserialize(from).map(from_tenths)
    }
}

/// A side's tally.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// Shots fired. A blast is one.
    pub shots: u16,
    /// Cells of enemy ships struck.
    pub hits: u8,
}

/// How a game ended. Each variant but the draw holds the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// This side sank the other fleet.
    Conquest(Side),
    /// The other side resigned.
    Resignation(Side),
    /// Time ran out in this side's favour.
    Time(Side),
    /// Time ran out with hits equal.
    Draw,
}

impl Outcome {
    /// Who won, unless it is a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Conquest(side) | Self::Resignation(side) | Self::Time(side) => Some(side),
            Self::Draw => None,
        }
    }
}
