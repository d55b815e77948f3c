//! The coach's findings in words.

use battleship::{Direction, Grade, Labels};
use coach::{Habit, HidingVerdict, Reason};
use workers::nearest;

use crate::text::{Localised, Term};

/// A habit's name, as a heading.
pub fn habit(habit: Habit) -> &'static str {
    match habit {
        Habit::Gap => t!(coach_habit_gap),
        Habit::FineNet => t!(coach_habit_fine_net),
        Habit::CoarseNet => t!(coach_habit_coarse_net),
        Habit::Crowding => t!(coach_habit_crowding),
        Habit::Edge => t!(coach_habit_edge),
        Habit::LeftWounded => t!(coach_habit_left_wounded),
        Habit::WrongWay => t!(coach_habit_wrong_way),
        Habit::Touching => t!(coach_habit_touching),
        Habit::WastedWeapon => t!(coach_habit_wasted_weapon),
        Habit::KeptWeapon => t!(coach_habit_kept_weapon),
    }
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => t!(review_grade_best),
        Grade::Good => t!(review_grade_good),
        Grade::Inaccuracy => t!(review_grade_weak),
        Grade::Blunder => t!(review_grade_mistake),
    }
}

pub fn hiding(verdict: HidingVerdict) -> &'static str {
    match verdict {
        HidingVerdict::EasyToFind => t!(review_hiding_poor),
        HidingVerdict::Average => t!(review_hiding_average),
        HidingVerdict::WellHidden => t!(review_hiding_good),
    }
}

pub fn reason(reason: Reason, labels: Labels) -> String {
    let name = |cell| labels.cell(cell);
    match reason {
        Reason::NoFit { cell } => t!(coach_no_fit, cell = name(cell)),
        Reason::ShortGap { cell, room, length } => {
            t!(coach_short_gap, cell = name(cell), room, length)
        }
        Reason::FineNet { length } => t!(coach_fine_net, length),
        Reason::CoarseNet { ship } => {
            t!(coach_coarse_net, ship = ship.localised(), length = ship.length())
        }
        Reason::Edge { own: (cell, _), best: (best, _) } => {
            t!(coach_edge, best = name(best), cell = name(cell))
        }
        Reason::Crowding { own: (cell, _), best: (best, _) } => {
            t!(coach_crowding, best = name(best), cell = name(cell))
        }
        Reason::HitBesideWreck { hit, best: (best, most) } => {
            let [best, hit] = [best, hit].map(name);
            t!(coach_hit_beside_wreck, best, best_chance = percent(most), hit)
        }
        Reason::TwoShips { first, last, look, best: (best, most) } => {
            let ([best, first, last], best_chance) = ([best, first, last].map(name), percent(most));
            match look {
                Direction::Across => t!(coach_two_ships_across, best, best_chance, first, last),
                Direction::Down => t!(coach_two_ships_down, best, best_chance, first, last),
            }
        }
        Reason::LeftWounded { hit, own: (cell, _), best: (best, most) } => {
            let [best, cell, hit] = [best, cell, hit].map(name);
            t!(coach_left_wounded, best, cell, best_chance = percent(most), hit)
        }
        Reason::MissedCertainty { own: (cell, own), best } => {
            t!(coach_missed_certainty, best = name(best), cell = name(cell), chance = percent(own))
        }
        Reason::WrongWay { own: (cell, own), best: (best, most) } => {
            let [best, cell] = [best, cell].map(name);
            t!(coach_wrong_way, best, best_chance = percent(most), cell, chance = percent(own))
        }
        Reason::KeptWeapon { weapon, best, cells } => {
            t!(coach_kept_weapon, weapon = weapon.localised(), best = name(best), count = cells)
        }
        Reason::SmallBlast { weapon, own: (cell, count), best: (best, most) } => {
            let [best, cell] = [best, cell].map(name);
            t!(coach_small_blast, best, weapon = weapon.localised(), most, count, cell)
        }
        Reason::UnlikelyBlast { weapon, own, best } => {
            let [best, cell] = [best, own].map(name);
            t!(coach_unlikely_blast, best, weapon = weapon.localised(), cell)
        }
    }
}

/// Its key lets a message put the least chances in words.
fn percent(chance: f64) -> Term {
    let key = match chance {
        ..=0.0 => "none",
        ..0.01 => "slight",
        _ => "",
    };
    Term::new(t!(percent, number = nearest(100.0 * chance)), key)
}
