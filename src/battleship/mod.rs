//! Battleship's screens. They draw the engine's state and send it intents; no rule lives here.

mod battle;
mod picture;
mod placement;
mod sea;
mod seat;
mod vessel;
mod waters;
pub mod words;

pub use battle::BattleBoard;
pub use picture::Picture;
pub use placement::PlacementBoard;
pub use seat::{Seat, Start, new_game, next_terms};
pub use vessel::Silhouette;
