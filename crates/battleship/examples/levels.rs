//! The mean shots that each level below the Admiral needs to sink the same uniform Classic fleets.

mod common;

use battleship::{Computer, Fleet, Level, Rules};

const FLEETS: u32 = 20_000;

fn main() {
    println!("Mean shots over {FLEETS} fleets");
    for &level in Level::ALL.iter().filter(|&&level| level < Level::Admiral) {
        let shots = common::estimate(FLEETS, |rng| {
            let fleet = Fleet::shuffle(Rules::default(), rng).expect("Classic has room");
            common::shots(&Computer::new(level).hunt(&fleet, rng))
        });
        println!("{:8} {shots}", level.name());
    }
}
