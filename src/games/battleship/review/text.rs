//! A graded turn in plain words.

use battleship::{Appraisal, Move, Report, Shot};
use workers::battleship::thousandths;

use crate::{
    games::battleship::text::{percent, volley},
    ui::text::{count, tenths},
};

/// What was fired, and what came of it.
pub fn shot_summary(name: &str, played: &Move) -> String {
    let result = match (&played.shots[..], &played.reports[..]) {
        ([Shot::Bomb(_)], [(_, Report::Miss)]) => "missed".into(),
        ([Shot::Bomb(_)], [(_, Report::Sunk(ship, _))]) => format!("sank the {ship}"),
        ([Shot::Bomb(_)], _) => "hit".into(),
        _ if played.hits() == 0 => "scored no hits".into(),
        _ => format!("scored {}", count(played.hits(), "hit")),
    };
    let at = if played.shots.iter().all(|shot| matches!(shot, Shot::Bomb(_))) { "at " } else { "" };
    format!("{name} fired {at}{} and {result}.", volley(&played.shots))
}

/// What its chance was, and what the best was.
pub fn judgement(played: &Move, appraisal: &Appraisal, is_estimate: bool) -> String {
    let about = if is_estimate { "about " } else { "" };
    let Some(ratio) = appraisal.ratio() else {
        return format!(
            "A Blitz cannot be aimed, so it is not graded. It was worth {about}{} hits.",
            tenths(appraisal.expected)
        );
    };
    let own = match played.shots[..] {
        [Shot::Bomb(_)] if thousandths(appraisal.chance) == 0 && !is_estimate => {
            "No ship could be there".into()
        }
        [Shot::Bomb(_)] => {
            format!("Its chance was {about}{}", percent(thousandths(appraisal.chance)))
        }
        _ => format!("The aim was worth {about}{} hits on average", tenths(appraisal.chance)),
    };
    match appraisal.best[..] {
        _ if ratio > 0.999 => format!("{own}, the best on the board."),
        [Shot::Bomb(cell)] => format!(
            "{own}. The best shot was {cell}, with {about}{}.",
            percent(thousandths(appraisal.best_chance))
        ),
        _ => format!(
            "{own}. The best, {}, was worth {about}{}.",
            volley(&appraisal.best),
            tenths(appraisal.best_chance)
        ),
    }
}

/// `D8 has a chance of 81%`, `That aim is worth 1.2 hits on average`.
pub fn worth(shots: &[Shot], chance: f64, is_estimate: bool) -> String {
    let about = if is_estimate { "about " } else { "" };
    match shots {
        [Shot::Bomb(cell)] => {
            format!("{cell} has a chance of {about}{}", percent(thousandths(chance)))
        }
        _ => format!("That aim is worth {about}{} hits on average", tenths(chance)),
    }
}
