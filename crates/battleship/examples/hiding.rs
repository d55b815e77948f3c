//! What the Admiral's way of laying its fleet costs those who hunt it.

mod common;

use std::collections::HashMap;

use battleship::{Cell, Chart, Computer, Fleet, Level, Mark, Rules, Span};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

const FLEETS: u32 = 20_000;
const PLAYERS: u32 = 100;
/// The fleets that the informed player studies.
const STUDIED: u32 = 50_000;

type Layer = fn(&mut Xoshiro256PlusPlus) -> Fleet;

fn main() {
    let by_hard = |fleet: &Fleet, rng: &mut _| Computer::new(Level::Hard).hunt(fleet, rng);
    let hard_on =
        |lay: Layer| common::estimate(FLEETS, |rng| common::shots(&by_hard(&lay(rng), rng)));
    println!("Hard, uniform fleets:                    {}", hard_on(uniform));
    println!("Hard, the Admiral's first fleet:         {}", hard_on(first));

    let series = common::estimate(PLAYERS, |rng| {
        let mut admiral = Computer::new(Level::Admiral);
        let games = (1..=20).map(|_| {
            let fleet = admiral.lay_fleet(Rules::default(), rng).expect("Classic has room");
            let hunt = by_hard(&fleet, rng);
            admiral.see_hunt(fleet.rules(), &hunt);
            common::shots(&hunt)
        });
        games.collect::<Vec<_>>()[5..].iter().sum::<f64>() / 15.0
    });
    println!("Hard, games 6 to 20 of a series:         {series}");

    let informed_on = |lay: Layer| {
        let player = Informed::study(lay);
        common::estimate(FLEETS, |rng| player.shots_to_sink(&lay(rng), rng))
    };
    println!("Informed player, uniform fleets:         {}", informed_on(uniform));
    println!("Informed player, the Admiral's first:    {}", informed_on(first));
}

fn uniform(rng: &mut Xoshiro256PlusPlus) -> Fleet {
    Fleet::shuffle(Rules::default(), rng).expect("Classic has room")
}

fn first(rng: &mut Xoshiro256PlusPlus) -> Fleet {
    Computer::new(Level::Admiral).lay_fleet(Rules::default(), rng).expect("Classic has room")
}

/// A density player like Hard, who weighs each berth by how often it is used.
struct Informed {
    /// By length: each berth's cells, and its weight, which is 1 on average.
    berths: HashMap<u8, Vec<(Vec<Cell>, f64)>>,
}

impl Informed {
    fn study(lay: Layer) -> Self {
        let (rules, rng) = (Rules::default(), &mut Xoshiro256PlusPlus::seed_from_u64(u64::MAX));
        let mut uses = HashMap::<Span, f64>::new();
        for _ in 0..STUDIED {
            lay(rng).ships().for_each(|(_, span)| *uses.entry(span).or_default() += 1.0);
        }
        let weighed = |length| {
            let spans = common::berths(rules.size(), length);
            let uses = |span| uses.get(span).unwrap_or(&0.0) + 1.0;
            let mean = spans.iter().map(uses).sum::<f64>() / common::shots(&spans);
            (length, spans.iter().map(|span| (span.cells().collect(), uses(span) / mean)).collect())
        };
        Self { berths: rules.ships().map(|ship| weighed(ship.length())).collect() }
    }

    fn shots_to_sink(&self, fleet: &Fleet, rng: &mut impl Rng) -> f64 {
        let (mut chart, mut shots) = (Chart::new(fleet.rules()), 0.0);
        while let Some(target) = self.aim(&chart, rng) {
            let is_struck = |cell| cell == target || chart.mark(cell) != Mark::Unknown;
            match fleet.ship_at(target) {
                None => chart.note_miss(target),
                Some((_, span)) if span.cells().all(is_struck) => chart.note_sunk(span),
                Some(_) => chart.note_hit(target),
            }
            .expect("the truth never contradicts itself");
            shots += 1.0;
        }
        shots
    }

    fn aim(&self, chart: &Chart, rng: &mut impl Rng) -> Option<Cell> {
        chart.afloat().next()?;
        let cells: Vec<Cell> = chart.rules().size().cells().collect();
        let place = |cell: Cell| usize::from(10 * cell.row() + cell.column());
        let factor = |&cell: &Cell| match chart.mark(cell) {
            Mark::Unknown => 1.0,
            Mark::Hit(_) => 30.0,
            _ => 0.0,
        };
        let (factors, mut density) = (cells.iter().map(factor).collect::<Vec<_>>(), [0.0; 100]);
        for (berth, weight) in chart.afloat().flat_map(|ship| &self.berths[&ship.length()]) {
            let weight = berth.iter().fold(*weight, |weight, &cell| weight * factors[place(cell)]);
            for &cell in berth {
                density[place(cell)] += weight;
            }
        }
        let mut open: Vec<_> =
            cells.into_iter().filter(|&cell| chart.mark(cell) == Mark::Unknown).collect();
        let best = open.iter().map(|&cell| density[place(cell)]).fold(0.0, f64::max);
        open.retain(|&cell| density[place(cell)] >= best);
        open.choose(rng).copied()
    }
}
