//! A bot's trials. Games against others cannot rank it: a loser never finishes, and a friend can hide a
//! fleet where the bot will look. So the server shuffles the fleets, and each is hunted to the end.

use battleship::{Cell, Fleet, Hunt, Preset};
use matches::Refusal;
use protocol::{ApiError, BotError, MeanShots, Trial, TrialShot};
use rand::Rng;
use records::Timestamp;
use serde::{Deserialize, Serialize};

use crate::time::DAY;

/// So many are played in a day, and a rank rests on the last so many. A better bot thus rises at once.
const MAX_TRIALS: u32 = 100;
/// With fewer, the error would itself be too unsure.
const MIN_TRIALS: u32 = 20;

#[derive(Default, Serialize, Deserialize)]
pub struct Trials {
    /// How many have been begun.
    number: u32,
    /// The latest one's fleet, and the shots at it.
    fleet: String,
    cells: Vec<Cell>,
    /// The day in UTC on which it was begun, counted from 1970, and how many were.
    day: u64,
    begun_that_day: u32,
    /// The shots that each of the last ones took.
    results: Vec<u16>,
}

impl Trials {
    /// The one that is unfinished, or else the next. So a bot cannot drop one that is going badly.
    pub fn begin(&mut self, now: Timestamp, rng: &mut impl Rng) -> Result<Trial, ApiError> {
        if let Some(hunt) = self.hunt().filter(|hunt| !hunt.is_over()) {
            return Ok(self.view(&hunt));
        }
        let begun = if self.day == now / DAY { self.begun_that_day } else { 0 };
        if begun >= MAX_TRIALS {
            return Err(ApiError::Bot(BotError::TooManyTrials { max: MAX_TRIALS }));
        }
        let fleet = Fleet::shuffle(Preset::Classic.rules(), rng).map_err(Refusal::illegal)?;
        (self.number, self.day, self.begun_that_day) = (self.number + 1, now / DAY, begun + 1);
        (self.fleet, self.cells) = (fleet.to_string(), Vec::new());
        Ok(self.view(&Hunt::new(fleet)))
    }

    pub fn fire(&mut self, TrialShot { number, cell }: TrialShot) -> Result<Trial, ApiError> {
        let hunt = self.hunt().filter(|_| number == self.number);
        let mut hunt = hunt.ok_or(ApiError::Bot(BotError::NoSuchTrial))?;
        if !self.cells.contains(&cell) {
            hunt.fire(cell).map_err(Refusal::illegal)?;
            self.cells.push(cell);
            if hunt.is_over() {
                self.results.push(self.shots());
                self.results.drain(..self.results.len().saturating_sub(MAX_TRIALS as usize));
            }
        }
        Ok(self.view(&hunt))
    }

    pub fn results(&self) -> &[u16] {
        &self.results
    }

    fn mean(&self) -> Option<MeanShots> {
        let trials = u32::try_from(self.results.len()).ok().filter(|&count| count >= MIN_TRIALS)?;
        let (count, shots) = (f64::from(trials), self.results.iter().copied().map(f64::from));
        let mean = shots.clone().sum::<f64>() / count;
        let variance = shots.map(|shots| (shots - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Some(MeanShots { mean, error: (variance / count).sqrt(), trials })
    }

    /// None before the first.
    fn hunt(&self) -> Option<Hunt> {
        Hunt::after(Fleet::parse(Preset::Classic.rules(), &self.fleet).ok()?, &self.cells).ok()
    }

    fn shots(&self) -> u16 {
        self.cells.len().try_into().unwrap_or(u16::MAX)
    }

    fn view(&self, hunt: &Hunt) -> Trial {
        Trial {
            number: self.number,
            target: hunt.chart().rows(),
            sunk: hunt.chart().sunk().to_string(),
            shots: self.shots(),
            is_over: hunt.is_over(),
            mean: self.mean(),
        }
    }
}

#[test]
fn the_error_is_the_standard_error_of_the_mean() {
    let of = |results: Vec<u16>| Trials { results, ..Trials::default() }.mean();
    assert_eq!(of(vec![40; 19]), None);
    // The deviation is the root of 500 / 19, and the error is that over the root of 20.
    let MeanShots { mean, error, trials } = of([40, 50].repeat(10)).expect("twenty are enough");
    assert_eq!(format!("{mean:.3} {error:.3} {trials}"), "45.000 1.147 20");
}

#[test]
fn a_day_has_a_hundred_and_the_next_days_take_their_place() {
    use rand::{SeedableRng, rngs::StdRng};
    let (mut trials, rng) = (Trials::default(), &mut StdRng::seed_from_u64(0));
    // It knows where the ships are, and first wastes so many shots.
    let mut play_day = |now, misses| {
        while let Ok(Trial { number, .. }) = trials.begin(now, rng) {
            let fleet = *trials.hunt().expect("it has begun").fleet();
            let (ships, water): (Vec<_>, Vec<_>) =
                fleet.rules().size().cells().partition(|&cell| fleet.ship_at(cell).is_some());
            for cell in water.into_iter().take(misses).chain(ships) {
                trials.fire(TrialShot { number, cell }).expect("the cell is new");
            }
        }
        (trials.number, trials.mean().expect("there are a hundred"))
    };
    let exactly = |mean| MeanShots { mean, error: 0.0, trials: 100 };
    assert_eq!(play_day(DAY, 10), (100, exactly(27.0)));
    assert_eq!(play_day(2 * DAY - 1, 0), (100, exactly(27.0)));
    assert_eq!(play_day(2 * DAY, 0), (200, exactly(17.0)));
}
