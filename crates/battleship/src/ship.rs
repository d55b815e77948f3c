use serde::{Deserialize, Serialize};
use std::fmt;

/// A kind of ship, which fixes its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    /// One cell.
    Cutter,
    /// Two cells.
    Destroyer,
    /// Three cells.
    Submarine,
    /// Three cells.
    Cruiser,
    /// Four cells.
    Battleship,
    /// Five cells.
    Carrier,
    /// Six cells.
    Dreadnought,
}

impl Class {
    /// How many cells a ship of this class covers.
    pub const fn length(self) -> u8 {
        match self {
            Self::Cutter => 1,
            Self::Destroyer => 2,
            Self::Submarine | Self::Cruiser => 3,
            Self::Battleship => 4,
            Self::Carrier => 5,
            Self::Dreadnought => 6,
        }
    }

    /// Its name, capitalised.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cutter => "Cutter",
            Self::Destroyer => "Destroyer",
            Self::Submarine => "Submarine",
            Self::Cruiser => "Cruiser",
            Self::Battleship => "Battleship",
            Self::Carrier => "Carrier",
            Self::Dreadnought => "Dreadnought",
        }
    }
}

/// One ship of a fleet. It displays as its name, unique in the fleet: `Cruiser`, `Destroyer II`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ship {
    index: u8,
    class: Class,
    /// How many earlier ships of the fleet share its class.
    sisters: u8,
}

impl Ship {
    /// The fleet's ship at `index`, which follows `equals` others of the same length.
    pub(crate) const fn new(index: u8, length: u8, equals: u8) -> Self {
        let (class, sisters) = match length {
            1 => (Class::Cutter, equals),
            2 => (Class::Destroyer, equals),
            3 if equals.is_multiple_of(2) => (Class::Cruiser, equals / 2),
            3 => (Class::Submarine, equals / 2),
            4 => (Class::Battleship, equals),
            5 => (Class::Carrier, equals),
            _ => (Class::Dreadnought, equals),
        };
        Self { index, class, sisters }
    }

    /// Its kind.
    pub const fn class(self) -> Class {
        self.class
    }

    /// How many cells it covers.
    pub const fn length(self) -> u8 {
        self.class.length()
    }

    /// What tells it from the earlier ships of its class, such as `II`. The first has none.
    pub const fn numeral(self) -> Option<&'static str> {
        const NUMERALS: [&str; crate::Rules::MOST_SHIPS - 1] =
            ["II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];
        if self.sisters == 0 { None } else { Some(NUMERALS[self.sisters as usize - 1]) }
    }

    pub(crate) const fn index(self) -> usize {
        self.index as usize
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.class.name())?;
        self.numeral().map_or(Ok(()), |numeral| write!(f, " {numeral}"))
    }
}
