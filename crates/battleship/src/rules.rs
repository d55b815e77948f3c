use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Clock, Earning, Preset, Ship, Side, Size, Weapon};

/// How many shots make a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Firing {
    /// One shot.
    #[default]
    Single,
    /// One shot, and another after any that scores a new hit.
    Streak,
    /// A shot for each of the side's ships afloat, all aimed before any result is shown.
    Salvo,
    /// Three shots, all aimed before any result is shown.
    Three,
}

impl Firing {
    /// Whether a turn's shots are all aimed, and then fired together. A volley is cut short when
    /// fewer cells than shots remain.
    pub const fn is_volley(self) -> bool {
        matches!(self, Self::Salvo | Self::Three)
    }
}

/// Rules that have not been checked yet. The default is Classic.
///
/// ```
/// use battleship::{Firing, Rules, Setup};
///
/// let mut setup = Setup::default();
/// setup.firing = Firing::Salvo;
/// assert_eq!(Rules::try_from(setup)?.firing(), Firing::Salvo);
/// # Ok::<(), battleship::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Setup {
    /// The board's height.
    pub rows: u8,
    /// The board's width.
    pub columns: u8,
    /// The length of each ship.
    pub fleet: Vec<u8>,
    /// Ships may not touch, even at corners.
    #[serde(skip_serializing_if = "is_default")]
    pub apart: bool,
    /// How many shots make a turn.
    #[serde(skip_serializing_if = "is_default")]
    pub firing: Firing,
    /// Every hit says which ship it struck.
    #[serde(skip_serializing_if = "is_default")]
    pub named_hits: bool,
    /// The computer sometimes fires at random.
    #[serde(skip_serializing_if = "is_default")]
    pub handicap: bool,
    /// How special weapons are earned, if they are in play.
    #[serde(skip_serializing_if = "is_default")]
    pub weapons: Option<Earning>,
    /// How many special weapons each side holds from the start, home first, in the order of earning.
    #[serde(skip_serializing_if = "is_default")]
    pub stock: [u8; 2],
    /// How the battle is timed.
    #[serde(skip_serializing_if = "is_default")]
    pub clock: Clock,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Default for Setup {
    fn default() -> Self {
        Rules::default().into()
    }
}

/// Why a [`Setup`] describes no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RulesError {
    /// A side is outside [`Size::SIDES`].
    #[error("A board has 4 to 12 rows and 4 to 12 columns.")]
    Size,
    /// There are no ships, or more than [`Rules::MOST_SHIPS`].
    #[error("A fleet has 1 to 10 ships, not {0}.")]
    ShipCount(usize),
    /// A length is outside [`Rules::SHIP_LENGTHS`].
    #[error("A ship is 1 to 6 cells long, not {0}.")]
    ShipLength(u8),
    /// The clock starts at zero.
    #[error("A time limit is at least one minute.")]
    NoTime,
    /// A weapon would be earned for nothing.
    #[error("A weapon is earned by at least one miss, or one hit behind.")]
    FreeWeapons,
    /// A side would start with more special weapons than are in play.
    #[error("A side starts with three weapons at most, and only if weapons are in play.")]
    Stock,
}

/// A checked [`Setup`]. The default is Classic.
///
/// Whether the fleet has room on the board is a separate question: see [`Rules::check_room`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Setup", into = "Setup")]
pub struct Rules {
    size: Size,
    ships: [Option<Ship>; Self::MOST_SHIPS],
    pub(crate) apart: bool,
    pub(crate) firing: Firing,
    named_hits: bool,
    handicap: bool,
    weapons: Option<Earning>,
    stock: [u8; 2],
    clock: Clock,
}

impl Rules {
    /// The largest fleet.
    pub const MOST_SHIPS: usize = 10;

    /// The lengths that a ship may have.
    pub const SHIP_LENGTHS: RangeInclusive<u8> = 1..=6;

    /// This board and fleet, with no house rules.
    pub(crate) fn plain(size: Size, lengths: &[u8]) -> Self {
        let mut ships = [None; Self::MOST_SHIPS];
        let mut seen = [0; *Self::SHIP_LENGTHS.end() as usize + 1];
        for (index, &length) in (0..).zip(lengths) {
            let equals = &mut seen[usize::from(length)];
            ships[usize::from(index)] = Some(Ship::new(index, length, *equals));
            *equals += 1;
        }
        Self {
            size,
            ships,
            apart: false,
            firing: Firing::Single,
            named_hits: false,
            handicap: false,
            weapons: None,
            stock: [0; 2],
            clock: Clock::Unlimited,
        }
    }

    /// A short game for a child and a parent: 6×6, ships 3, 2, 2, and a Missile each. The side with
    /// the head start holds a Blitz and a Nuke too.
    pub fn family(head_start: Option<Side>) -> Self {
        let plain = Self::plain(Size::square(6), &[3, 2, 2]);
        let stock = Side::BOTH.map(|side| if head_start == Some(side) { 3 } else { 1 });
        Self { weapons: Some(Earning::standard(plain)), stock, ..plain }
    }

    /// The board.
    pub const fn size(self) -> Size {
        self.size
    }

    /// Each side's ships, in fleet order.
    pub fn ships(self) -> impl Iterator<Item = Ship> {
        self.ships.into_iter().flatten()
    }

    /// Whether ships may not touch, even at corners.
    pub const fn apart(self) -> bool {
        self.apart
    }

    /// How many shots make a turn.
    pub const fn firing(self) -> Firing {
        self.firing
    }

    /// Whether every hit says which ship it struck.
    pub const fn named_hits(self) -> bool {
        self.named_hits
    }

    /// Whether the computer sometimes fires at random.
    pub const fn handicap(self) -> bool {
        self.handicap
    }

    /// How special weapons are earned, if they are in play.
    pub const fn weapons(self) -> Option<Earning> {
        self.weapons
    }

    /// How many special weapons a side holds from the start.
    pub fn stock(self, side: Side) -> usize {
        self.stock[side].into()
    }

    /// How the battle is timed.
    pub const fn clock(self) -> Clock {
        self.clock
    }

    /// The same rules with no time limit.
    #[must_use]
    pub const fn untimed(self) -> Self {
        Self { clock: Clock::Unlimited, ..self }
    }

    /// The same rules as a [`Hunt`](crate::Hunt) plays them: one bomb a turn, no clock, no handicap.
    #[must_use]
    pub const fn bare(self) -> Self {
        Self {
            firing: Firing::Single,
            handicap: false,
            weapons: None,
            stock: [0; 2],
            ..self.untimed()
        }
    }

    /// Whether the board and the ships are the same, whatever the house rules.
    pub(crate) fn is_same_war(self, other: Self) -> bool {
        self.size == other.size && self.ships == other.ships
    }

    /// How many cells the fleet covers.
    pub(crate) fn tonnage(self) -> u8 {
        self.ships().map(Ship::length).sum()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::Classic.rules()
    }
}

impl TryFrom<Setup> for Rules {
    type Error = RulesError;

    fn try_from(setup: Setup) -> Result<Self, RulesError> {
        let Setup {
            rows,
            columns,
            fleet,
            apart,
            firing,
            named_hits,
            handicap,
            weapons,
            stock,
            clock,
        } = setup;
        let size = Size::new(rows, columns).ok_or(RulesError::Size)?;
        if !(1..=Self::MOST_SHIPS).contains(&fleet.len()) {
            return Err(RulesError::ShipCount(fleet.len()));
        }
        if let Some(&length) = fleet.iter().find(|length| !Self::SHIP_LENGTHS.contains(length)) {
            return Err(RulesError::ShipLength(length));
        }
        if matches!(clock, Clock::Shared(0) | Clock::Split(0)) {
            return Err(RulesError::NoTime);
        }
        if weapons.is_some_and(|earning| earning.misses == 0 || earning.behind == 0) {
            return Err(RulesError::FreeWeapons);
        }
        let in_play = weapons.map_or(0, |_| Weapon::SPECIAL.len());
        if stock.iter().any(|&count| usize::from(count) > in_play) {
            return Err(RulesError::Stock);
        }
        Ok(Self {
            apart,
            firing,
            named_hits,
            handicap,
            weapons,
            stock,
            clock,
            ..Self::plain(size, &fleet)
        })
    }
}

impl From<Rules> for Setup {
    fn from(rules: Rules) -> Self {
        let Rules { size, apart, firing, named_hits, handicap, weapons, stock, clock, .. } = rules;
        let fleet = rules.ships().map(Ship::length).collect();
        Self {
            rows: size.rows(),
            columns: size.columns(),
            fleet,
            apart,
            firing,
            named_hits,
            handicap,
            weapons,
            stock,
            clock,
        }
    }
}
