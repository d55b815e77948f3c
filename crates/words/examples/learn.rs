//! Learns the Admiral's values from nothing, by self-play, and writes them where the build reads them.

use std::{fs, io, path::Path};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use words::{Mode, training::Student};

/// The games in each round. The first are poor, and so are few.
const ROUNDS: [usize; 5] = [1000, 2000, 4000, 8000, 15_000];

fn main() -> io::Result<()> {
    // A race is shorter, and much quicker to play.
    for (mode, times, file) in [(Mode::Race, 4, "race.txt"), (Mode::Board, 1, "board.txt")] {
        let (mut student, mut rng) = (Student::new(mode), Xoshiro256PlusPlus::seed_from_u64(1));
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/computer").join(file);
        for games in ROUNDS.map(|games| times * games) {
            student.practise(games, &mut rng);
            fs::write(&path, student.to_text())?;
            println!("{}: learned from {games} more games", mode.name());
        }
    }
    Ok(())
}
