//! Battleship's screens. They draw the engine's state and send it intents; no rule lives here.

mod battle;
mod hunt;
mod lessons;
mod par;
mod picture;
mod placement;
mod review;
mod roster;
mod sea;
mod seat;
mod shading;
mod sights;
mod start;
mod verdict;
mod vessel;
mod waters;
pub mod words;

pub use battle::BattleBoard;
pub use hunt::HuntBoard;
pub use lessons::Lessons;
pub use par::Par;
pub use picture::Picture;
pub use placement::Deployment;
pub use review::{Gunner, ReviewBoard};
pub use seat::Seat;
pub use start::{new_game, quick_battle};
pub use verdict::Verdict;
pub use vessel::Silhouette;

// Quick battle does without it.
crate::ui::lazy::lazy!(pub PlacementBoard(seat: Seat, placing: logbook::Placing) in placement = placement::PlacementBoard);

pub const LEVELS: crate::ui::Levels<battleship::Level> = crate::ui::Levels {
    all: battleship::Level::ALL,
    name: battleship::Level::name,
    manner: words::manner,
};
