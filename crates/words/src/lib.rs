//! Words, a crossword tile game: its scoring, tiles, dictionary, rules and computer opponent.
//!
//! Nothing here does I/O or reads a clock, and chance is passed in.
//!
//! ```
//! use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
//! use words::{Dictionary, Game, Level, Mode};
//!
//! assert_eq!(words::score("lizard")?, 16);
//!
//! let (dictionary, mut rng) = (Dictionary::family(), Xoshiro256PlusPlus::seed_from_u64(1));
//! let mut game = Game::new(Mode::Board, ["Ada", "Bo"], &mut rng)?;
//! while game.ending().is_none() {
//!     let action = Level::Captain.choose(&game.view(), dictionary, &mut rng);
//!     game.play(&action, dictionary, &mut rng)?;
//! }
//! assert!(game.total(0) > 100);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// Stores a type as the text that it is displayed as and parsed from, or converted from if that is
/// one `char`.
macro_rules! serde_as_text {
    ($kind:ty) => {
        serde_as_text!($kind, String, |text: String| text.parse());
    };
    ($kind:ty, char) => {
        serde_as_text!($kind, char, <$kind>::try_from);
    };
    ($kind:ty, $text:ty, $read:expr) => {
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $read(<$text>::deserialize(deserializer)?).map_err(serde::de::Error::custom)
            }
        }
    };
}

mod bag;
mod board;
mod computer;
mod dictionary;
mod error;
mod game;
mod letter;
mod player;
mod scoring;
mod tiles;
mod word;

pub use bag::Bag;
pub use board::{Board, Cell, Direction, Placement, Play, Premium};
pub use computer::Level;
#[cfg(feature = "training")]
#[doc(hidden)]
pub use computer::training;
pub use dictionary::Dictionary;
pub use error::{PlayError, ReadError};
pub use game::{Action, Ending, Game, Mode, SeatingError, Turn, Verdict, View};
pub use letter::{Letter, NotALetter};
pub use player::Player;
pub use scoring::{BONUS, best, score};
pub use tiles::{RACK_SIZE, Tile, Tiles};
pub use word::{Face, Word};
