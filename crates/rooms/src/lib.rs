//! A room, in which a group plays All hands, an arena or a knockout.
//!
//! A [`Room`] does no I/O and reads no clock. Its server changes it, calls [`Room::advance`], and
//! stores it with the games that this asks for. What is refused changes nothing, and what is sent
//! twice counts once. This crate is a part of the app, and its interface is not stable.

mod all_hands;
mod clock;
mod members;
mod names;
mod room;
mod standings;
mod tournament;
mod view;

pub use all_hands::{Preparation, Prepared};
pub use room::{Context, Newcomer, Room};
pub use tournament::{Entrant, NewPairing, Outcome};
pub use view::{Detail, Views};

/// Milliseconds.
pub type Time = u64;

const SECOND: Time = 1000;
/// How long a room waits when nobody is there, as when its network is down.
const DESERTED_TIMEOUT: Time = 60 * 60 * SECOND;
