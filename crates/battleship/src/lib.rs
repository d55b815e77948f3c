//! The rules of Battleship, and computer opponents that cannot cheat.
//!
//! [`Rules`] say which game is played. Each side lays a [`Fleet`], at random or ship by ship in a
//! [`Draft`]. A [`Game`] takes shots and keeps each side's [`Chart`] of what it has been told, which
//! is all that a computer [`Level`] sees. [`Odds`] say where the ships
//! may be, and an [`Appraisal`] grades a turn by them. Chance and time are always passed in.
//!
//! ```
//! use battleship::{Fleet, Game, Level, Rules, Side};
//! use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
//! use std::time::Duration;
//!
//! let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
//! let rules = Rules::default();
//! let fleets = [Fleet::shuffle(rules, rng)?, Fleet::shuffle(rules, rng)?];
//! let mut game = Game::new(fleets, Side::Home)?;
//!
//! while let Some(side) = game.to_move() {
//!     let level = if side == Side::Home { Level::Hard } else { Level::Recruit };
//!     game.fire(&level.aim(&game.briefing(side), rng), Duration::ZERO)?;
//! }
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Side::Home));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arsenal;
mod briefing;
mod cell;
mod cell_map;
mod cell_set;
mod chart;
mod chart_text;
mod clock;
mod daily;
mod draft;
mod fleet;
mod game;
mod hunt;
mod lettering;
mod memory;
mod notation;
mod odds;
mod opponent;
mod parse;
mod preset;
mod review;
mod rules;
mod ship;
mod shot;
mod shuffle;
mod side;
mod span;
mod transcript;
mod turn;

pub use arsenal::{Arsenal, Earning, Meter, Progress};
pub use briefing::Briefing;
pub use cell::{Cell, Size};
pub use chart::{Chart, ChartError, Mark};
pub use clock::Clock;
pub use draft::{Draft, PlacementError};
pub use fleet::Fleet;
pub use game::{Game, PlayError};
pub use hunt::Hunt;
pub use lettering::{Labels, Lettering};
pub use memory::Memory;
pub use notation::NotationError;
pub use odds::{Method, Odds, OddsError};
pub use opponent::{Computer, Habit, Lessons, Level};
pub use parse::ParseError;
pub use preset::Preset;
pub use review::{Appraisal, Grade, Move, Summary};
pub use rules::{Firing, Rules, RulesError, Setup};
pub use ship::{Class, Ship};
pub use shot::{Shot, Weapon};
pub use shuffle::RoomError;
pub use side::Side;
pub use span::{Direction, Span};
pub use transcript::Transcript;
pub use turn::{Outcome, Report, Score, Turn};

/// A length or a count as a float.
#[expect(clippy::cast_precision_loss, reason = "none here comes near 2⁵³")]
const fn count(number: usize) -> f64 {
    number as f64
}
