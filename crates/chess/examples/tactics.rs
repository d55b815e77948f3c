//! Gives the Admiral a second for each position in a file of lines like `FEN bm Qg6; id "1";`.

use std::{
    env,
    error::Error,
    fs,
    time::{Duration, Instant},
};

use chess::{Computer, Game, Level, Limits};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn main() -> Result<(), Box<dyn Error>> {
    let suite = fs::read_to_string(env::args().nth(1).ok_or("Give the path of the suite.")?)?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let (mut solved, mut total) = (0, 0);
    for (fen, operations) in suite.lines().filter_map(|line| line.split_once(" bm ")) {
        let game = Game::new(fen.parse()?);
        let best = operations.split(';').next().unwrap_or_default().split_whitespace();
        let best: Vec<_> =
            best.map(|san| game.position().read_move(san)).collect::<Result<_, _>>()?;

        let (mut admiral, asked) = (Computer::new(Level::Admiral), Instant::now());
        let elapsed = || asked.elapsed();
        let limits = Limits::time(Duration::from_secs(1), &elapsed);
        let chosen = admiral.choose(&game, limits, &mut rng).ok_or("There is no move.")?;
        total += 1;
        if best.contains(&chosen) {
            solved += 1;
        } else {
            eprintln!("Played {}, not {operations}", game.position().san(chosen));
        }
    }
    println!("Solved {solved} of {total}.");
    Ok(())
}
