//! Rooms, in which a group plays together from one code. `docs/rooms.md` has the formats.

mod csv;
mod hunt;
mod requests;
mod view;

pub use hunt::{HuntView, OwnScore, Picks, Reveal, RevealedShot, Round};
pub use requests::{Format, JoinRoom, Pick, Readiness, Removal, RoomSettings, RoomTerms};
pub use view::{Activity, Mark, Own, RoomGame, RoomStatus, RoomView, Side, Standing, Tie};

/// A room's id. No game has the same.
pub type RoomId = records::GameId;

/// How many players a room needs, and holds.
pub const ROOM_SIZE: std::ops::RangeInclusive<usize> = 2..=300;
