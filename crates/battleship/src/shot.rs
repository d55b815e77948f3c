use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use crate::{Cell, Size};

/// What a shot is fired with. All but the bomb must be earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weapon {
    /// One cell.
    Bomb,
    /// The target and its four neighbours.
    Missile,
    /// Five random cells anywhere, already fired at or not.
    Blitz,
    /// The 13 cells within two steps of the target.
    Nuke,
}

impl Weapon {
    /// The special weapons, in the order that they are earned.
    pub const SPECIAL: &[Self] = &[Self::Missile, Self::Blitz, Self::Nuke];

    /// Its name, capitalised.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bomb => "Bomb",
            Self::Missile => "Missile",
            Self::Blitz => "Blitz",
            Self::Nuke => "Nuke",
        }
    }

    /// A shot with this weapon at `target`, unless it is one that cannot be aimed.
    pub const fn at(self, target: Cell) -> Option<Shot> {
        match self {
            Self::Bomb => Some(Shot::Bomb(target)),
            Self::Missile => Some(Shot::Missile(target)),
            Self::Blitz => None,
            Self::Nuke => Some(Shot::Nuke(target)),
        }
    }
}

/// One use of a [`Weapon`]. However many cells it strikes, it counts as one shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shot {
    /// A bomb at this cell.
    Bomb(Cell),
    /// A missile centred on this cell.
    Missile(Cell),
    /// A blitz that fell on these cells.
    Blitz([Cell; 5]),
    /// A nuke centred on this cell.
    Nuke(Cell),
}

impl Shot {
    /// A blitz on five different cells of the board, drawn at random.
    pub fn blitz(size: Size, rng: &mut impl Rng) -> Self {
        let mut cells: Vec<Cell> = size.cells().collect();
        cells.shuffle(rng);
        Self::Blitz(std::array::from_fn(|index| cells[index]))
    }

    /// What it is fired with.
    pub const fn weapon(self) -> Weapon {
        match self {
            Self::Bomb(_) => Weapon::Bomb,
            Self::Missile(_) => Weapon::Missile,
            Self::Blitz(_) => Weapon::Blitz,
            Self::Nuke(_) => Weapon::Nuke,
        }
    }

    /// The cell aimed at. A blitz has none.
    pub const fn target(self) -> Option<Cell> {
        match self {
            Self::Bomb(cell) | Self::Missile(cell) | Self::Nuke(cell) => Some(cell),
            Self::Blitz(_) => None,
        }
    }

    /// The cells that it covers, clipped at the edge of the board.
    pub fn blast(self, size: Size) -> Vec<Cell> {
        let around = |target: Cell, reach| {
            size.cells().filter(|cell| cell.steps_to(target) <= reach).collect()
        };
        let mut cells = match self {
            Self::Bomb(cell) => vec![cell],
            Self::Missile(target) => around(target, 1),
            Self::Blitz(cells) => cells.to_vec(),
            Self::Nuke(target) => around(target, 2),
        };
        cells.retain(|&cell| size.contains(cell));
        cells
    }
}
