use serde::{Deserialize, Serialize};

use crate::{Rules, Side, Weapon};

/// What earns the next special weapon. It is part of a game's rules, so that tuning the standard
/// thresholds never changes a stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Earning {
    /// This many shots in a row without a new hit.
    pub misses: u8,
    /// Falling this many hits behind; then twice as many, and so on.
    pub behind: u8,
}

impl Earning {
    /// The thresholds tuned for this board and fleet.
    pub fn standard(rules: Rules) -> Self {
        let (size, tonnage) = (rules.size(), rules.tonnage());
        // Half as long again as the mean gap between hits for someone firing blind. A large board
        // needs more, because a blast there covers more fresh water than the misses that bought it.
        let misses =
            (size.area() / 2 * 3).div_ceil(tonnage).max(size.rows().min(size.columns()) - 1);
        // A third of the fleet. A large fleet needs more, or hanging back on purpose would pay.
        let behind = tonnage.div_ceil(3).max(tonnage.saturating_sub(15));
        Self { misses: misses.clamp(6, 12), behind: behind.max(5) }
    }
}

/// A count on its way to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// How far it has come.
    pub count: u8,
    /// Where it must get to.
    pub goal: u8,
}

/// How near a side is to its next weapon. Either count earns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meter {
    /// The weapon to be earned.
    pub next: Weapon,
    /// The current run of misses.
    pub misses: Progress,
    /// The hits by which the side trails.
    pub behind: Progress,
}

/// A side's weapons. Each special one is earned once a game at most, and used once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arsenal {
    earning: Option<Earning>,
    held: Vec<Weapon>,
    earned: usize,
    misses: u8,
    behind: u8,
    /// How many weapons came from falling behind.
    comebacks: u8,
}

impl Arsenal {
    pub(crate) fn new(rules: Rules, side: Side) -> Self {
        let (earning, earned) = (rules.weapons(), rules.stock(side));
        Self {
            earning,
            held: Weapon::SPECIAL[..earned].into(),
            earned,
            misses: 0,
            behind: 0,
            comebacks: 0,
        }
    }

    /// Whether the weapon is ready to fire. A bomb always is.
    pub fn has(&self, weapon: Weapon) -> bool {
        weapon == Weapon::Bomb || self.held.contains(&weapon)
    }

    /// The way to the next weapon, unless weapons are off or all have been earned.
    pub fn meter(&self) -> Option<Meter> {
        let earning = self.earning?;
        Some(Meter {
            next: *Weapon::SPECIAL.get(self.earned)?,
            misses: Progress { count: self.misses, goal: earning.misses },
            behind: Progress {
                count: self.behind,
                goal: earning.behind.saturating_mul(self.comebacks + 1),
            },
        })
    }

    /// Notes shots that fell together, each with whether it hit. Their misses count first, so a run
    /// that they complete earns its weapon whatever the order of aiming.
    pub(crate) fn note_shots(&mut self, shots: &[(Weapon, bool)]) {
        for &(weapon, hit) in shots {
            self.held.retain(|&held| held != weapon);
            self.misses = self.misses.saturating_add(u8::from(!hit));
        }
        let is_complete = self.earning.is_some_and(|earning| self.misses >= earning.misses);
        let is_broken = shots.iter().any(|&(_, hit)| hit);
        // A lone hit ends even a complete run, which only a salvo's earlier shots can have made.
        if is_broken && (!is_complete || shots.len() == 1) {
            self.misses = 0;
        }
    }

    /// Awards the next weapon if it is due, now that the side trails by `behind` hits.
    pub(crate) fn settle(&mut self, behind: u8) -> Option<Weapon> {
        self.behind = behind;
        let meter = self.meter()?;
        if meter.misses.count >= meter.misses.goal {
            self.misses = 0;
        } else if meter.behind.count >= meter.behind.goal {
            self.comebacks += 1;
        } else {
            return None;
        }
        self.earned += 1;
        self.held.push(meter.next);
        Some(meter.next)
    }
}
