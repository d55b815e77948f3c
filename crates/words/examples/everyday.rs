//! The share of the low levels' words, those made across a play included, that are everyday ones.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use words::{Dictionary, Game, Level, Mode};

const GAMES: usize = 200;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (dictionary, rng) = (Dictionary::family(), &mut Xoshiro256PlusPlus::seed_from_u64(1805));
    for level in [Level::Cadet, Level::Ensign] {
        for &mode in Mode::ALL {
            let mut words = Vec::new();
            for _ in 0..GAMES {
                let mut game = Game::new(mode, ["", ""], rng)?;
                while game.ending().is_none() {
                    let action = level.choose(&game.view(), dictionary, rng);
                    words.extend(game.view().judge(&action)?.words);
                    game.play(&action, dictionary, rng)?;
                }
            }
            let everyday = words.iter().filter(|word| dictionary.is_everyday(word)).count();
            println!("{}, {}: {everyday} of {}", level.name(), mode.name(), words.len());
        }
    }
    Ok(())
}
