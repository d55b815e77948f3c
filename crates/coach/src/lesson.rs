//! The lessons. Each is two small puzzles that only its one idea solves.

use crate::{Clues, Puzzle};

/// One idea, taught on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// Where a ship has room to lie.
    Room,
    /// Sinking a wounded ship first.
    Finish,
    /// Which side of a hit to try.
    Probe,
    /// Searching clear of edges and old shots.
    OpenWater,
    /// Spacing shots by the smallest ship left.
    Net,
    /// Telling two ships from one.
    Touching,
}

impl Lesson {
    /// In the order that they are best taken.
    pub const ALL: [Self; 6] =
        [Self::Room, Self::Finish, Self::Probe, Self::OpenWater, Self::Net, Self::Touching];

    /// Its name in an address and in storage.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Room => "room",
            Self::Finish => "finish",
            Self::Probe => "probe",
            Self::OpenWater => "open-water",
            Self::Net => "net",
            Self::Touching => "touching",
        }
    }

    /// Its exercises, the easier first.
    pub const fn exercises(self) -> [Exercise; 2] {
        match self {
            Self::Room => [
                Exercise { ships: &[4], chart: "..o... .o..o. o....o ..oo.. ...o.o .o..o." },
                Exercise { ships: &[3], chart: "..o..o .o..o. o..o.. ..o..o oo..o. ...o.." },
            ],
            Self::Finish => [
                Exercise { ships: &[4], chart: "...... ....o. oxx... ...... .o.... ....o." },
                Exercise { ships: &[4, 3], chart: "..o..o .oxo.. o.x..o .o.o.. o..o.o ..oo.." },
            ],
            Self::Probe => [
                Exercise { ships: &[4], chart: "..o... ...... o.x.o. ...... ...... ..o..." },
                Exercise { ships: &[3], chart: "...... ..o... o.x... ...... ...... ......" },
            ],
            Self::OpenWater => [
                Exercise { ships: &[3], chart: ".oo..o o.o.o. .o...o o.o.o. ..oo.o o.o.o." },
                Exercise { ships: &[4], chart: "oo.o.. o....o ...... ....o. oo...o ...oo." },
            ],
            Self::Net => [
                Exercise { ships: &[3], chart: "oooooo oooooo ...... oooooo oooooo oooooo" },
                Exercise { ships: &[2], chart: "oooooo ....oo oooooo oo...o oooooo oooooo" },
            ],
            Self::Touching => [
                Exercise { ships: &[4, 3], chart: "...... ..oo.. .oxxo. ...... ...... ...o.." },
                Exercise { ships: &[3, 3], chart: "...... ...o.. .xxxx. ...... .o.... ......" },
            ],
        }
    }
}

/// A chart to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    ships: &'static [u8],
    chart: &'static str,
}

impl Exercise {
    /// Its puzzle.
    ///
    /// # Panics
    /// If no fleet fits its chart, which the tests rule out.
    pub fn puzzle(self) -> Puzzle {
        Puzzle::new(&Clues::drawn(self.ships, self.chart))
            .expect("a few fleets fit each lesson's chart")
    }
}
