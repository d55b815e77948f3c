//! What every game and page shares. Nothing here knows a game's rules.

mod avatar;
mod choice;
mod dialog;
mod drag;
mod grid;
mod header;
mod heading;
pub mod lazy;
mod notices;
mod order_field;
pub mod text;

pub use avatar::{AVATARS, Portrait};
pub use choice::{Choice, Pick};
pub use dialog::{Confirm, Dialog};
pub use drag::{Drag, Point};
pub use grid::{Face, Grid, GridHandle, Square};
pub use header::{Header, href};
pub use heading::Heading;
pub use notices::Notices;
pub use order_field::{OrderField, is_plain_key};
