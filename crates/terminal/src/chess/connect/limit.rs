//! How long there is to think about a move.

use std::{fmt, time::Duration};

use chess::{Color, Computer};
use matches::chess::Chess;

use crate::online::Turn;

/// It displays as UCI's `go`.
pub enum Limit {
    Fixed(Duration),
    Clocks { left: [Duration; 2], increment: Duration },
}

impl Limit {
    /// The clocks, or if there are none `move_time`.
    pub fn of(turn: &Turn<Chess>, move_time: Duration) -> Self {
        match (turn.time_left.as_deref(), turn.game.control) {
            (Some(&[white, black]), Some(control)) => Self::Clocks {
                left: [white, black],
                increment: Duration::from_secs(control.increment.into()),
            },
            _ => Self::Fixed(move_time),
        }
    }

    /// The time that a level gives to this side's move.
    pub fn time_for(&self, side: Color) -> Duration {
        match *self {
            Self::Fixed(time) => time,
            Self::Clocks { left, increment } => Computer::time_for_move(left[side], increment),
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            // To some engines, zero means no limit.
            Self::Fixed(time) => write!(f, "go movetime {}", time.as_millis().max(1)),
            Self::Clocks { left, increment } => {
                let [white, black] = left.map(|time| time.as_millis().max(1));
                let increment = increment.as_millis();
                write!(f, "go wtime {white} btime {black} winc {increment} binc {increment}")
            }
        }
    }
}
