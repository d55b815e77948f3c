//! The lessons in words.

use coach::Lesson;

pub const fn title(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Room => "Count the space",
        Lesson::Finish => "Finish what you start",
        Lesson::Probe => "Try where it fits",
        Lesson::OpenWater => "Aim at open space",
        Lesson::Net => "Leave the right gaps",
        Lesson::Touching => "Two ships, side by side",
    }
}

/// Its idea, in a sentence.
pub const fn summary(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Room => "Never fire into a gap that is shorter than the smallest ship left.",
        Lesson::Finish => "When you hit a ship, sink it before you look for the others.",
        Lesson::Probe => "After a hit, try the side where the ship has the most space.",
        Lesson::OpenWater => {
            "Aim where ships have the most space: away from the edges and from old shots."
        }
        Lesson::Net => "If the smallest ship left is 3 cells long, fire at every third cell.",
        Lesson::Touching => {
            "If a line of hits has a miss at each end and nothing sank, it is two ships."
        }
    }
}

/// What to notice in each of its exercises.
pub const fn advice(lesson: Lesson) -> [&'static str; 2] {
    match lesson {
        Lesson::Room => [
            "Find a ship 4 cells long. Count along each gap, across and down: only one is long enough.",
            "Now the ship is 3 cells long. Half the board looks open, but it fits in one place only.",
        ],
        Lesson::Finish => [
            "Two hits in a line, and a miss at one end. The rest of the ship can only be one way.",
            "One ship is hit, and one is still hidden. Sink the first, and see what space is left.",
        ],
        Lesson::Probe => [
            "A ship 4 cells long is hit. Before you try a side, check that it fits that way.",
            "This ship fits both ways. Begin with the cell that it is most likely to cover.",
        ],
        Lesson::OpenWater => [
            "The ship could be in three places. Find the cell that is in two of them.",
            "A shot by the edge, or by an old miss, tests few places. Begin where there is most space.",
        ],
        Lesson::Net => [
            "A ship 3 cells long is in this line. Fire at the third cell from the end: it cannot hide behind that.",
            "This ship is only 2 cells long, so fire at every second cell.",
        ],
        Lesson::Touching => [
            "Two hits with a miss at each end, but nothing has sunk. They are on different ships.",
            "Four hits in a line, and the longest ship is 3 cells. Find where one ends and the other begins.",
        ],
    }
}
