//! The German fleet beside the Russian: how long each task takes, and how uniform a shuffle is.

use std::{
    collections::{BTreeSet, HashMap},
    hint::black_box,
    time::{Duration, Instant},
};

use battleship::{
    Appraisal, Cell, Chart, Computer, Fleet, Hunt, Level, Method, Odds, Preset, Rules, Shot,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Rng};

const GAMES: u64 = 20;
const SHUFFLES: u32 = 10_000;
/// Enough for the odds of an empty board to stand for uniform fleets.
const SAMPLES: u32 = 1_000_000;

/// The times of each task, in the order of first timing.
#[derive(Default)]
struct Times(Vec<(String, Vec<Duration>)>);

impl Times {
    fn of<T>(&mut self, task: &str, run: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = black_box(run());
        self.add(task, start.elapsed());
        result
    }

    fn add(&mut self, task: &str, time: Duration) {
        match self.0.iter_mut().find(|(name, _)| name == task) {
            Some((_, times)) => times.push(time),
            None => self.0.push((task.into(), vec![time])),
        }
    }
}

fn main() {
    for preset in [Preset::Russian, Preset::German] {
        println!("{:24} {:>9} {:>9}", preset.name(), "median", "slowest");
        let mut times = Times::default();
        (0..GAMES).for_each(|seed| play(preset.rules(), &mut times, &mut Rng::seed_from_u64(seed)));
        for (task, mut times) in times.0 {
            times.sort();
            println!("{task:24} {:9.1?} {:9.1?}", times[times.len() / 2], times[times.len() - 1]);
        }
        variety(preset.rules());
    }
}

fn play(rules: Rules, times: &mut Times, rng: &mut Rng) {
    times.of("check_room", || rules.check_room()).expect("a preset has room");
    let fleet = times.of("A shuffle", || Fleet::shuffle(rules, rng)).expect("a preset has room");
    for &level in Level::ALL {
        let (mut computer, mut hunt) = (Computer::new(level), Hunt::new(fleet));
        let name = level.name();
        times.of(&format!("{name} lays"), || computer.lay_fleet(rules, rng)).expect("it has room");
        while !hunt.is_over() {
            let briefing = hunt.chart().clone().into();
            let shots = times.of(&format!("{name} aims"), || computer.aim(&briefing, rng));
            let [Shot::Bomb(cell)] = shots[..] else { unreachable!("a hunt is of single bombs") };
            hunt.fire(cell).expect("every level aims legally");
        }
        if level == Level::Medium {
            review(&hunt, times, rng);
        }
    }
}

fn review(hunt: &Hunt, times: &mut Times, rng: &mut Rng) {
    let mut whole = Duration::ZERO;
    for played in hunt.moves() {
        let (chart, start) = (played.briefing.chart(), Instant::now());
        let odds = times.of("A hint", || Odds::of(chart, Method::Best, rng)).expect("a fleet fits");
        black_box(Appraisal::of(&played.shots, chart, &odds));
        whole += start.elapsed();
    }
    times.add("A review of Medium", whole);
}

fn variety(rules: Rules) {
    let rng = &mut Rng::seed_from_u64(0);
    let method = Method::Sampled(SAMPLES.try_into().expect("it is not zero"));
    let odds = Odds::of(&Chart::new(rules), method, rng).expect("a fleet fits");
    let (mut layouts, mut shares) = (BTreeSet::new(), HashMap::<Cell, f64>::new());
    for _ in 0..SHUFFLES {
        let fleet = Fleet::shuffle(rules, rng).expect("a preset has room");
        let cells: BTreeSet<_> = fleet.ships().flat_map(|(_, span)| span.cells()).collect();
        for &cell in &cells {
            *shares.entry(cell).or_default() += 1.0 / f64::from(SHUFFLES);
        }
        layouts.insert(cells);
    }
    let (mut gaps, mut noise, mut largest) = (0.0, 0.0, 0.0_f64);
    for cell in rules.size().cells() {
        let (chance, gap) = (odds.chance(cell), shares[&cell] - odds.chance(cell));
        gaps += gap * gap;
        noise += chance * (1.0 - chance) / f64::from(SHUFFLES);
        largest = largest.max(gap.abs());
    }
    let cells = f64::from(rules.size().rows() * rules.size().columns());
    let points = |squares: f64| 100.0 * (squares / cells).sqrt();
    println!("{} distinct layouts in {SHUFFLES} shuffles", layouts.len());
    println!(
        "A cell's share is {:.2} points from its odds (RMS; {:.2} by chance), and {:.2} at most\n",
        points(gaps),
        points(noise),
        100.0 * largest
    );
}
