//! The computer. Each level rates the open cells of a chart, and fires at one of the best.

mod admiral;
mod computer;
mod density;
mod hunt;
mod ratings;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::{Briefing, Chart, Fleet, Memory, Report, RoomError, Rules, Shot, Weapon};
pub use admiral::{Habit, Lessons};
pub use computer::Computer;
use ratings::Ratings;

/// How well the computer plays.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Fires at random.
    Recruit,
    /// Fires at random, but hunts a ship down once it is hit.
    Easy,
    /// Searches a checkerboard, then follows the line of its hits.
    #[default]
    Medium,
    /// Fires where the ships left can lie in the most ways.
    Hard,
    /// Fires from the odds, looks ahead, and learns its opponent's habits.
    Admiral,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Recruit, Self::Easy, Self::Medium, Self::Hard, Self::Admiral];

    /// Its name, capitalised.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Recruit => "Recruit",
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Admiral => "Admiral",
        }
    }

    /// Lays its fleet against a player: uniformly at random, but for the Admiral, who hides it.
    pub fn lay_fleet(
        self,
        rules: Rules,
        memory: &Memory,
        rng: &mut impl Rng,
    ) -> Result<Fleet, RoomError> {
        match self {
            Self::Admiral => admiral::hide(rules, memory, rng),
            Self::Recruit | Self::Easy | Self::Medium | Self::Hard => Fleet::shuffle(rules, rng),
        }
    }

    /// The shots of a whole turn. A special weapon is fired as soon as it is held.
    ///
    /// The Admiral has no memory here: for that, use a [`Computer`].
    pub fn aim(self, briefing: &Briefing, rng: &mut impl Rng) -> Vec<Shot> {
        Computer::new(self).aim(briefing, rng)
    }

    /// As [`Level::aim`], but the Admiral plays as Hard. This takes a fraction of a millisecond,
    /// and a program that calls no other leaves the Admiral's code out.
    pub fn aim_at_once(self, briefing: &Briefing, rng: &mut impl Rng) -> Vec<Shot> {
        self.volley(briefing, rng, |chart, rng| self.rate(chart, rng))
    }

    fn volley<R: Rng>(
        self,
        briefing: &Briefing,
        rng: &mut R,
        mut rate: impl FnMut(&Chart, &mut R) -> Ratings,
    ) -> Vec<Shot> {
        let mut chart = briefing.chart.clone();
        let rules = chart.rules();
        let mut special = briefing.special;
        let mut untargeted = chart.open();
        let mut shots = Vec::new();
        for _ in 0..briefing.shots {
            let weapon = special.take().unwrap_or(Weapon::Bomb);
            if weapon == Weapon::Blitz {
                shots.push(Shot::blitz(rules.size(), rng));
                continue;
            }
            let ratings = if rules.handicap() && rng.random_ratio(self.lapses_in_ten(), 10) {
                Ratings::default().raise(chart.open(), 1)
            } else {
                rate(&chart, rng)
            };
            let Some(shot) = ratings.best_shot(weapon, untargeted, rules.size(), rng) else {
                break;
            };
            // The rest of a salvo is aimed as if this shot had missed, which spreads it out.
            for cell in shot.blast(rules.size()) {
                if chart.open().contains(cell) {
                    chart.record(cell, Report::Miss);
                }
            }
            untargeted = untargeted - shot.target().into_iter().collect();
            shots.push(shot);
        }
        shots
    }

    fn rate(self, chart: &Chart, rng: &mut impl Rng) -> Ratings {
        match self {
            Self::Recruit => hunt::anywhere(chart),
            Self::Easy => hunt::around_hits(chart),
            Self::Medium => hunt::methodically(chart, rng),
            Self::Hard | Self::Admiral => density::rate(chart),
        }
    }

    /// How often the handicap makes it fire at random. The Recruit does so anyway.
    const fn lapses_in_ten(self) -> u32 {
        match self {
            Self::Recruit => 0,
            Self::Easy => 3,
            Self::Medium => 2,
            Self::Hard | Self::Admiral => 1,
        }
    }
}
