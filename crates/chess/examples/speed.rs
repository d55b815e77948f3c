//! Measures how many positions a second the Admiral searches.

use std::time::Instant;

use chess::{Computer, FenError, Game, Level, Limits};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const NODES: u64 = 2_000_000;
const POSITIONS: [(&str, &str); 3] = [
    ("Opening", "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2PP1N2/PP3PPP/RNBQK2R b KQkq - 0 5"),
    ("Middlegame", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
    ("Endgame", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"),
];

fn main() -> Result<(), FenError> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for (name, fen) in POSITIONS {
        let (game, mut admiral) = (Game::new(fen.parse()?), Computer::new(Level::Admiral));
        let asked = Instant::now();
        admiral.choose(&game, Limits::default().with_nodes(NODES), &mut rng);
        let speed = u128::from(admiral.nodes()) * 1_000_000 / asked.elapsed().as_micros();
        println!("{name}: {speed} nodes a second");
    }
    Ok(())
}
