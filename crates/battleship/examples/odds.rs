//! How long the exact odds of an empty Classic board take, afresh, on one core.

use std::{hint::black_box, time::Instant};

use battleship::{Chart, Method, Odds, OddsError, Preset, Rules, Setup};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const RUNS: usize = 31;

fn main() -> Result<(), OddsError> {
    let mut apart = Setup::default();
    apart.apart = true;
    let apart = Rules::try_from(apart).expect("Classic ships can keep apart");
    let presets = Preset::ALL.iter().map(|preset| (preset.name(), preset.rules()));
    println!("Odds of an empty board: the median of {RUNS} runs");
    for (name, rules) in presets.chain([("Classic, ships apart", apart)]) {
        let (chart, rng) = (Chart::new(rules), &mut Xoshiro256PlusPlus::seed_from_u64(0));
        let (mut times, mut fleets) = (Vec::new(), None);
        for _ in 0..RUNS {
            let start = Instant::now();
            fleets = Odds::of(black_box(&chart), Method::Best, rng)?.fleets();
            times.push(start.elapsed());
        }
        times.sort();
        let kind = fleets.map_or("estimated".into(), |fleets| format!("{fleets} fleets"));
        println!("{name:20} {:8.1?}  {kind}", times[RUNS / 2]);
    }
    Ok(())
}
