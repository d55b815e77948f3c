//! The lessons. Each is two small puzzles that only its one idea solves.

use crate::{Clues, Puzzle};

/// One idea, taught on the board.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its name in an address and in storage.
    pub key: &'static str,
    /// Its title.
    pub title: &'static str,
    /// The idea, in a sentence.
    pub moral: &'static str,
    /// The easier first.
    pub exercises: [Exercise; 2],
}

/// A chart to solve, and what to notice in it.
#[derive(Debug, PartialEq, Eq)]
pub struct Exercise {
    /// What to notice.
    pub advice: &'static str,
    ships: &'static [u8],
    chart: &'static str,
}

impl Exercise {
    /// Its puzzle.
    ///
    /// # Panics
    /// If no fleet fits its chart, which the tests rule out.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(&Clues::drawn(self.ships, self.chart))
            .expect("a few fleets fit each lesson's chart")
    }
}

impl Lesson {
    /// In the order that they are best taken.
    pub const ALL: [&Self; 6] =
        [&Self::ROOM, &Self::FINISH, &Self::PROBE, &Self::OPEN_WATER, &Self::NET, &Self::TOUCHING];

    pub(crate) const ROOM: Self = Self {
        key: "room",
        title: "Count the room",
        moral: "Never fire into a gap that is shorter than the smallest ship left.",
        exercises: [
            Exercise {
                advice: "A ship 4 long is out there. Count along each gap, across and down: only one is long enough.",
                ships: &[4],
                chart: "..o... .o..o. o....o ..oo.. ...o.o .o..o.",
            },
            Exercise {
                advice: "Now the ship is 3 long. Half the chart looks open, yet it fits in one place only.",
                ships: &[3],
                chart: "..o..o .o..o. o..o.. ..o..o oo..o. ...o..",
            },
        ],
    };

    pub(crate) const FINISH: Self = Self {
        key: "finish",
        title: "Finish what you start",
        moral: "Sink a wounded ship first. Its wreck shows where the others cannot be.",
        exercises: [
            Exercise {
                advice: "Two hits in a line, and a miss at one end. The rest of the ship can only be one way.",
                ships: &[4],
                chart: "...... ....o. oxx... ...... .o.... ....o.",
            },
            Exercise {
                advice: "One ship is wounded, and one is still to find. Sink the first, and see what room is left.",
                ships: &[4, 3],
                chart: "..o..o .oxo.. o.x..o .o.o.. o..o.o ..oo..",
            },
        ],
    };

    pub(crate) const PROBE: Self = Self {
        key: "probe",
        title: "Probe where it fits",
        moral: "After a hit, try the side where the ship has the most room.",
        exercises: [
            Exercise {
                advice: "A ship 4 long is hit. Before you try a side, see whether it could lie that way at all.",
                ships: &[4],
                chart: "..o... ...... o.x.o. ...... ...... ..o...",
            },
            Exercise {
                advice: "This ship could lie either way. Begin with a cell that most of its places share.",
                ships: &[3],
                chart: "...... ..o... o.x... ...... ...... ......",
            },
        ],
    };

    pub(crate) const OPEN_WATER: Self = Self {
        key: "open-water",
        title: "Fish in open water",
        moral: "Aim bombs and weapons where the most ships could cross: clear of edges and old shots.",
        exercises: [
            Exercise {
                advice: "The ship could lie in three places. Find the cell that two of them cross.",
                ships: &[3],
                chart: ".oo..o o.o.o. .o...o o.o.o. ..oo.o o.o.o.",
            },
            Exercise {
                advice: "A shot by the edge, or by an old miss, tests few places. Begin where the water is most open.",
                ships: &[4],
                chart: "oo.o.. o....o ...... ....o. oo...o ...oo.",
            },
        ],
    };

    pub(crate) const NET: Self = Self {
        key: "net",
        title: "Cast the right net",
        moral: "Space your shots by the smallest ship left: every third cell for one 3 long.",
        exercises: [
            Exercise {
                advice: "A ship 3 long is in this channel. Count three in from the end: it cannot hide behind that shot.",
                ships: &[3],
                chart: "oooooo oooooo ...... oooooo oooooo oooooo",
            },
            Exercise {
                advice: "This ship is only 2 long, so the net must be finer: every second cell, and no closer.",
                ships: &[2],
                chart: "oooooo ....oo oooooo oo...o oooooo oooooo",
            },
        ],
    };

    pub(crate) const TOUCHING: Self = Self {
        key: "touching",
        title: "Two ships, side by side",
        moral: "A line of hits that is closed at both ends, with nothing sunk, is two ships.",
        exercises: [
            Exercise {
                advice: "Two hits with a miss at each end, yet nothing has sunk. They are on different ships.",
                ships: &[4, 3],
                chart: "...... ..oo.. .oxxo. ...... ...... ...o..",
            },
            Exercise {
                advice: "Four hits in a line, and the longest ship is 3. Work out where one ends and the other begins.",
                ships: &[3, 3],
                chart: "...... ...o.. .xxxx. ...... .o.... ......",
            },
        ],
    };
}
