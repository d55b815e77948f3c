//! Measures how long it takes to list every play, scored and sorted, in the middle of a game.

use std::{error::Error, time::Instant};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use words::{Dictionary, Game, Level, Mode};

fn main() -> Result<(), Box<dyn Error>> {
    let (dictionary, mut rng) = (Dictionary::family(), Xoshiro256PlusPlus::seed_from_u64(1805));
    let (mut times, mut counts) = (Vec::new(), Vec::new());
    for _ in 0..100 {
        let mut game = Game::new(Mode::Board, ["Ada", "Bo"], &mut rng)?;
        while game.turns().len() < 16 && game.ending().is_none() {
            let view = game.view();
            if game.turns().len() >= 6 {
                let asked = Instant::now();
                counts.push(view.board.plays(view.rack, dictionary).len());
                times.push(asked.elapsed());
            }
            game.play(&Level::Admiral.choose(&view, dictionary, &mut rng), dictionary, &mut rng)?;
        }
    }
    times.sort_unstable();
    counts.sort_unstable();
    for (name, at) in [("Median", 50), ("99th percentile", 99)] {
        let at = times.len() * at / 100;
        println!("{name}: {:.2?}, and {} plays", times[at], counts[at]);
    }
    println!("Over {} positions", times.len());
    Ok(())
}
