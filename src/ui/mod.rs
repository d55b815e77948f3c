//! What every game and page shares. Nothing here knows a game's rules.

mod avatar;
mod choice;
mod cover;
mod dead_end;
mod dial;
mod dialog;
mod drag;
mod figure;
mod file_button;
mod grid;
mod header;
mod heading;
pub mod lazy;
mod name_field;
mod notices;
mod order_field;
mod remount;
mod share;
mod stepper;
mod switch;
pub mod text;

pub use avatar::{AVATARS, Portrait};
pub use choice::{Choice, Pick};
pub use cover::Cover;
pub use dead_end::DeadEnd;
pub use dial::{Dial, Reading};
pub use dialog::{Confirm, Dialog};
pub use drag::{Drag, Point};
pub use figure::Figure;
pub use file_button::FileButton;
pub use grid::{Face, Grid, GridHandle, Square};
pub use header::{Header, fragment, href};
pub use heading::{Heading, focus_heading};
pub use name_field::{FriendNames, NameField};
pub use order_field::{OrderField, is_plain_key};
pub use remount::remount;
pub use share::{Handout, HandoutDialog, Share};
pub use stepper::Stepper;
pub use switch::{SoundSwitches, Switch};

lazy::lazy!(pub Notices() in extras = notices::Notices);
