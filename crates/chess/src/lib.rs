//! The rules and notation of chess, and a computer opponent.
//!
//! Nothing here does I/O, reads a clock or starts a thread: chance and time are passed in.
//!
//! ```
//! use chess::{Color, Game, Outcome};
//!
//! let mut game = Game::default();
//! for text in ["f3", "e7e5", "g2-g4", "Qh4"] {
//!     game.play(game.position().read_move(text)?)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Checkmate(Color::Black)));
//! # Ok::<(), chess::MoveError>(())
//! ```

mod computer;
mod game;
mod hope;
mod moves;
mod notation;
mod outcome;
pub mod pgn;
mod piece;
mod position;
mod square;

#[cfg(feature = "training")]
#[doc(hidden)]
pub use computer::training;
pub use computer::{Computer, Level, Limits, Progress, Verdict};
pub use game::Game;
pub use moves::{Move, MoveError};
pub use notation::FenError;
pub use outcome::Outcome;
pub use piece::{Color, Piece, Role};
pub use position::Position;
pub use square::{Square, SquareError};
