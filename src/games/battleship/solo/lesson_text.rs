//! The lessons in words.

use coach::Lesson;

pub fn title(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Room => t!(lesson_room),
        Lesson::Finish => t!(lesson_finish),
        Lesson::Probe => t!(lesson_probe),
        Lesson::OpenWater => t!(lesson_open_water),
        Lesson::Net => t!(lesson_net),
        Lesson::Touching => t!(lesson_touching),
    }
}

/// Its idea, in a sentence.
pub fn summary(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Room => t!(lesson_room_idea),
        Lesson::Finish => t!(lesson_finish_idea),
        Lesson::Probe => t!(lesson_probe_idea),
        Lesson::OpenWater => t!(lesson_open_water_idea),
        Lesson::Net => t!(lesson_net_idea),
        Lesson::Touching => t!(lesson_touching_idea),
    }
}

/// What to notice in each of its exercises.
pub fn advice(lesson: Lesson) -> [&'static str; 2] {
    match lesson {
        Lesson::Room => [t!(lesson_room_first), t!(lesson_room_second)],
        Lesson::Finish => [t!(lesson_finish_first), t!(lesson_finish_second)],
        Lesson::Probe => [t!(lesson_probe_first), t!(lesson_probe_second)],
        Lesson::OpenWater => [t!(lesson_open_water_first), t!(lesson_open_water_second)],
        Lesson::Net => [t!(lesson_net_first), t!(lesson_net_second)],
        Lesson::Touching => [t!(lesson_touching_first), t!(lesson_touching_second)],
    }
}
