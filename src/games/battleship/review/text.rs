//! A graded turn in plain words.

use battleship::{Appraisal, Labels, Move, Report, Shot};
use workers::battleship::thousandths;

use crate::{
    games::battleship::text::volley,
    text::{Localised, Term, percent, tenths},
};

/// What was fired, and what came of it.
pub fn shot_summary(who: &Term, played: &Move, labels: Labels) -> String {
    let (shots, hits) = (volley(&played.shots, labels), played.hits());
    match (&played.shots[..], &played.reports[..]) {
        ([Shot::Bomb(_)], [(_, Report::Miss)]) => t!(review_fired_miss, who, cell = shots),
        ([Shot::Bomb(_)], [(_, Report::Sunk(ship, _))]) => {
            t!(review_fired_sunk, who, cell = shots, ship = ship.localised())
        }
        ([Shot::Bomb(_)], _) => t!(review_fired_hit, who, cell = shots),
        _ if has_weapon(played) => t!(review_fired_weapon, who, volley = shots, hits),
        _ => t!(review_fired_salvo, who, cells = shots, hits),
    }
}

/// That it was a mistake, and no more, since it is to be tried again.
pub fn reproach(played: &Move, labels: Labels) -> String {
    let shots = volley(&played.shots, labels);
    if has_weapon(played) {
        t!(review_weapon_was_mistake, volley = shots)
    } else {
        t!(review_was_mistake, cells = shots)
    }
}

fn has_weapon(played: &Move) -> bool {
    played.shots.iter().any(|shot| !matches!(shot, Shot::Bomb(_)))
}

/// What its chance was, and what the best was.
pub fn judgement(
    played: &Move,
    appraisal: &Appraisal,
    is_estimate: bool,
    labels: Labels,
) -> String {
    let Some(ratio) = appraisal.ratio() else {
        let hits = tenths(appraisal.expected);
        return if is_estimate { t!(review_blitz_estimate, hits) } else { t!(review_blitz, hits) };
    };
    let odds = thousandths(appraisal.chance);
    let (chance, hits) = (percent(odds), tenths(appraisal.chance));
    let is_best = ratio > 0.999;
    let own = match (&played.shots[..], is_best, is_estimate) {
        ([Shot::Bomb(_)], true, false) => t!(review_chance_best, chance),
        ([Shot::Bomb(_)], true, true) => t!(review_chance_best_estimate, chance),
        ([Shot::Bomb(_)], false, false) if odds == 0 => t!(review_chance_none).into(),
        ([Shot::Bomb(_)], false, false) => t!(review_chance, chance),
        ([Shot::Bomb(_)], false, true) => t!(review_chance_estimate, chance),
        (_, true, false) => t!(review_aim_best, hits),
        (_, true, true) => t!(review_aim_best_estimate, hits),
        (_, false, false) => t!(review_aim, hits),
        (_, false, true) => t!(review_aim_estimate, hits),
    };
    // To name a better shot by the same figure would read as a contradiction.
    let looks_best = match played.shots[..] {
        [Shot::Bomb(_)] => chance == percent(thousandths(appraisal.best_chance)),
        _ => hits == tenths(appraisal.best_chance),
    };
    if is_best || looks_best {
        own
    } else {
        t!(sentences, first = own, second = best(appraisal, is_estimate, labels))
    }
}

fn best(appraisal: &Appraisal, is_estimate: bool, labels: Labels) -> String {
    let shots = volley(&appraisal.best, labels);
    let (chance, hits) =
        (percent(thousandths(appraisal.best_chance)), tenths(appraisal.best_chance));
    match (&appraisal.best[..], is_estimate) {
        ([Shot::Bomb(_)], false) => t!(review_better_shot, cell = shots, chance),
        ([Shot::Bomb(_)], true) => t!(review_better_shot_estimate, cell = shots, chance),
        (_, false) => t!(review_better_aim, volley = shots, hits),
        (_, true) => t!(review_better_aim_estimate, volley = shots, hits),
    }
}

/// `D8 has a chance of 81%.`, `That aim is worth 1.2 hits on average.`
pub fn worth(shots: &[Shot], chance: f64, is_estimate: bool, labels: Labels) -> String {
    let (chance, hits) = (percent(thousandths(chance)), tenths(chance));
    match (shots, is_estimate) {
        (&[Shot::Bomb(cell)], false) => t!(review_try_chance, cell = labels.cell(cell), chance),
        (&[Shot::Bomb(cell)], true) => {
            t!(review_try_chance_estimate, cell = labels.cell(cell), chance)
        }
        (_, false) => t!(review_try_aim, hits),
        (_, true) => t!(review_try_aim_estimate, hits),
    }
}
