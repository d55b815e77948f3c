//! The lessons in words.

use coach::Lesson;

pub const fn title(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Room => "Count the room",
        Lesson::Finish => "Finish what you start",
        Lesson::Probe => "Probe where it fits",
        Lesson::OpenWater => "Fish in open water",
        Lesson::Net => "Cast the right net",
        Lesson::Touching => "Two ships, side by side",
    }
}

/// Its idea, in a sentence.
pub const fn summary(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Room => "Never fire into a gap that is shorter than the smallest ship left.",
        Lesson::Finish => "Sink a wounded ship first. Its wreck shows where the others cannot be.",
        Lesson::Probe => "After a hit, try the side where the ship has the most room.",
        Lesson::OpenWater => {
            "Aim bombs and weapons where the most ships could cross: clear of edges and old shots."
        }
        Lesson::Net => {
            "Space your shots by the smallest ship left: every third cell for one 3 long."
        }
        Lesson::Touching => {
            "A line of hits that is closed at both ends, with nothing sunk, is two ships."
        }
    }
}

/// What to notice in each of its exercises.
pub const fn advice(lesson: Lesson) -> [&'static str; 2] {
    match lesson {
        Lesson::Room => [
            "A ship 4 long is out there. Count along each gap, across and down: only one is long enough.",
            "Now the ship is 3 long. Half the chart looks open, yet it fits in one place only.",
        ],
        Lesson::Finish => [
            "Two hits in a line, and a miss at one end. The rest of the ship can only be one way.",
            "One ship is wounded, and one is still to find. Sink the first, and see what room is left.",
        ],
        Lesson::Probe => [
            "A ship 4 long is hit. Before you try a side, see whether it could lie that way at all.",
            "This ship could lie either way. Begin with a cell that most of its places share.",
        ],
        Lesson::OpenWater => [
            "The ship could lie in three places. Find the cell that two of them cross.",
            "A shot by the edge, or by an old miss, tests few places. Begin where the water is most open.",
        ],
        Lesson::Net => [
            "A ship 3 long is in this channel. Count three in from the end: it cannot hide behind that shot.",
            "This ship is only 2 long, so the net must be finer: every second cell, and no closer.",
        ],
        Lesson::Touching => [
            "Two hits with a miss at each end, yet nothing has sunk. They are on different ships.",
            "Four hits in a line, and the longest ship is 3. Work out where one ends and the other begins.",
        ],
    }
}
