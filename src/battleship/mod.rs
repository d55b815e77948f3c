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

pub use seat::{Seat, Start, new_game};
pub use vessel::Silhouette;

// Quick battle does without it.
crate::ui::lazy::lazy!(pub PlacementBoard(seat: Seat, placing: logbook::Placing) in placement = placement::PlacementBoard);
