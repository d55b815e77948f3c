//! Questions and answers, through the same text that crosses to a worker and back.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

use battleship::{
    Briefing, Cell, Chart, Fleet, Grade, Habit, Hunt, Level, Memory, Preset, Shot, Weapon,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use workers::{
    Question,
    battleship::{Advise, Aim, Appraise, Learned, Par, Recall, Summarise, Worker, thousandths},
    nearest,
};

fn ask<Q: Question>(question: &Q) -> Option<Q::Answer> {
    Q::read_answer(&Worker::default().reply(&question.message())?)
}

/// Only the Destroyer is left, and it is hit in the corner.
fn cornered() -> Briefing {
    let mut chart = Chart::new(Preset::Skirmish.rules());
    chart.note_sunk("D2-D4".parse().unwrap()).unwrap();
    chart.note_hit("A1".parse().unwrap()).unwrap();
    chart.into()
}

#[test]
fn the_worker_aims_as_the_admiral_does() {
    let briefing = Briefing::from(Chart::new(Preset::Quick.rules()));
    for seed in 0..5 {
        let shots = Level::Admiral.aim(&briefing, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        assert_eq!(
            ask(&Aim { briefing: briefing.clone(), memory: Memory::default(), seed }),
            Some(shots)
        );
    }
}

#[test]
fn a_hint_and_a_grade_come_with_the_odds() {
    let [across, far] = ["A2", "C3"].map(|cell| cell.parse().unwrap());
    let hint = ask(&Advise(cornered())).unwrap();
    assert_eq!([across, far].map(|cell| thousandths(hint.chance(cell))), [500, 0]);
    assert_eq!(hint.best(Weapon::Bomb), [Shot::Bomb(across)]);
    assert_eq!(hint.best(Weapon::Blitz), [Shot::Bomb(across)]);
    assert_eq!(hint.best(Weapon::Missile), [Shot::Missile("B2".parse().unwrap())]);
    let (heat, appraisal) = ask(&Appraise(cornered(), vec![Shot::Bomb(far)])).unwrap();
    assert_eq!((heat.at(across), heat.at(far), appraisal.grade), (500, 0, Some(Grade::Blunder)));
    assert!(!hint.is_estimate && !heat.is_estimate);
    assert!(ask(&Advise(Chart::new(Preset::Russian.rules()).into())).unwrap().is_estimate);
}

#[test]
fn lessons_come_as_a_map_and_a_list() {
    let (rules, mut memory) = (Preset::Quick.rules(), Memory::default());
    (0..3).for_each(|_| memory.see_fleet(&Fleet::parse(rules, "B2-B5 C3-E3 G6-G7").unwrap()));
    let Learned { heat, fleets, habits } = ask(&Recall(memory, rules)).unwrap();
    assert_eq!((fleets, habits), (3, vec![Habit::Berths]));
    assert!(heat.at("G7".parse().unwrap()) > 800 && heat.at("A1".parse().unwrap()) < 100);
}

#[test]
fn par_is_rounded() {
    let fleet = Fleet::parse(Preset::Skirmish.rules(), "A1-A3 D3-D4").unwrap();
    assert_eq!(ask(&Par::of(&fleet)), Some(nearest(fleet.par())));
}

#[test]
fn rounding_never_makes_a_cell_certain_or_impossible() {
    assert_eq!([0.0, 1e-6, 0.2136, 0.999_99, 1.0].map(thousandths), [0, 1, 214, 999, 1000]);
}

#[test]
fn nonsense_gets_no_reply() {
    for message in ["", "aim", "aim {", "sing []"] {
        assert_eq!(Worker::default().reply(message), None);
    }
}

#[test]
fn a_summary_names_the_habit_that_cost_the_most() {
    let fleet = Fleet::parse(Preset::Quick.rules(), "C2-C5 E2-E4 G5-G6").unwrap();
    // It hits a ship in the open, and then wanders off round the edge.
    let cells = Cell::parse_list("C3 A1 A7 G1 A4 D7 F1").unwrap();
    let report = ask(&Summarise(Hunt::after(fleet, &cells).unwrap().moves())).unwrap();
    assert_eq!(report.habit, Some(coach::Habit::LeftWounded));
    assert!(report.accuracy < 40 && ask(&Summarise(Vec::new())).is_none());
}
