//! A match of any game: who sits where, whose turn it is, the clocks, the offers and the result.
//!
//! A [`Match`] takes an [`Input`] and gives [`Effect`]s, both as data. It does no I/O and reads no
//! clock, so the page and the terminal run the same one, and differ only in how they carry its
//! effects out. A server needs only the [`Step`]s that a match takes on its [`Record`].
//!
//! A game joins by implementing [`Game`]. This crate is a part of the app, and its interface is not
//! stable.

mod clock;
mod device;
mod effect;
mod game;
mod games;
mod input;
mod name;
mod outcome;
mod players;
mod record;
mod refusal;
mod run;
mod seat;
mod step;
mod view;
mod violation;

pub use clock::{Clock, ClockView, Time};
pub use device::{Handover, Screen};
pub use effect::{Effect, Event, Job, Task, Ticket};
pub use game::{Game, Level};
pub use games::{battleship, chess, words};
pub use input::{Input, Reply};
pub use name::Name;
pub use outcome::{Ending, Outcome, Reason};
pub use players::{Kind, Player, Players};
pub use record::Record;
pub use refusal::Refusal;
pub use run::Match;
pub use seat::{Seat, Viewer};
pub use step::Step;
pub use view::{Local, View, Waiting};
pub use violation::Violation;
