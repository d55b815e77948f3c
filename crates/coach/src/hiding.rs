use battleship::{Fleet, Hunt, Level, Shot};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::float;

/// How well a fleet was hidden: the mean shots that Hard needs to sink it, and to sink random ones.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hiding {
    /// For this fleet.
    pub own: f64,
    /// For random fleets under the same rules.
    pub random: f64,
}

/// How a fleet compares with random ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HidingVerdict {
    /// It takes fewer shots.
    EasyToFind,
    /// It takes about as many.
    Average,
    /// It takes more.
    WellHidden,
}

impl Hiding {
    /// Plays the hunts, from a fixed seed.
    pub fn of(fleet: &Fleet) -> Self {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
        let own: Vec<_> = (0..60).map(|_| hunt(*fleet, rng)).collect();
        let mut at_random = || Some(hunt(Fleet::shuffle(fleet.rules(), rng).ok()?, rng));
        let random: Vec<_> = (0..150).map_while(|_| at_random()).collect();
        let mean = |shots: &[usize]| float(shots.iter().sum()) / float(shots.len());
        // A crowded fleet may not shuffle, and has then nothing to be compared with.
        Self { own: mean(&own), random: mean(if random.is_empty() { &own } else { &random }) }
    }

    /// A difference within the error of the hunts counts as none.
    pub fn verdict(self) -> HidingVerdict {
        match self.own / self.random {
            ..0.94 => HidingVerdict::EasyToFind,
            1.06.. => HidingVerdict::WellHidden,
            _ => HidingVerdict::Average,
        }
    }
}

fn hunt(fleet: Fleet, rng: &mut impl Rng) -> usize {
    let mut hunt = Hunt::new(fleet);
    while let [Shot::Bomb(cell)] = Level::Hard.aim_at_once(&hunt.chart().clone().into(), rng)[..]
        && hunt.fire(cell).is_ok()
    {}
    hunt.reports().len()
}
