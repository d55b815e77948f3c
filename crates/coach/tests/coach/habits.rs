use std::time::Duration;

use battleship::{
    Cell, Computer, Direction, Earning, Fleet, Game, Hunt, Level, Method, Move, Preset, Rules,
    Setup, Shot, Side, Weapon,
};
use coach::{Habit, HintReason, MAX_MOMENTS, Moment, Reason, Retry, best_shot, moments};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::bots::{HABITS, Trial, review};

const FLEET: &str = "B2-B6 D4-G4 D5-F5 I7-I9 J1-J2";
/// Quick enough for a test, and close enough for the coach.
const SAMPLED: Method = Method::Sampled(std::num::NonZeroU32::new(600).unwrap());

fn hunt(shots: &str) -> Hunt {
    let fleet = Fleet::parse(Rules::default(), FLEET).unwrap();
    Hunt::after(fleet, &Cell::parse_list(shots).unwrap()).unwrap()
}

fn found(moves: &[Move]) -> Vec<Moment> {
    review(moves, Method::Best, moments).0
}

/// What the coach makes of some shots alone, on the chart that others have left.
fn judged(chart: &str, shots: &str) -> Moment {
    let moves = hunt(&format!("{chart} {shots}")).moves();
    let moments = found(&moves[chart.split(' ').count()..]);
    assert_eq!(moments.len(), 1, "{moments:#?}");
    moments[0].clone()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn names(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_gap_that_no_ship_fits_costs_a_whole_shot() {
    let moment = judged("J1 J2 A8 B9 B10", "A10");
    assert_eq!((moment.habit, moment.cost), (Habit::Gap, 1.0));
    assert_eq!(moment.reason, Reason::ShortGap { cell: cell("A10"), room: 2, length: 3 });
    assert_eq!(names(&moment.faults), "A9 A10");
    assert_eq!(moment.ghost.unwrap().1.to_string(), "A8-A10");
}

#[test]
fn a_checkerboard_is_too_fine_once_the_destroyer_has_sunk() {
    let moment = judged("J1 J2", "A8 B9 C8 D9 E8 F9 G8 C10 E10 G10");
    assert_eq!(moment.habit, Habit::FineNet);
    assert_eq!(moment.reason, Reason::FineNet { length: 3 });
    assert!(moment.times > 4, "many shots are one lesson");
}

#[test]
fn every_third_cell_is_too_coarse_for_the_destroyer() {
    let moment = judged("E6", "A1 A4 A7 A10 D1 G1 D10 G10 J4 J7 J10");
    assert_eq!(moment.habit, Habit::CoarseNet);
    assert!(matches!(moment.reason, Reason::CoarseNet { ship } if ship.length() == 2));
}

#[test]
fn the_edge_and_old_misses_leave_little_room() {
    let edge = judged("E6", "A1 A10 J10 E1 A7");
    assert_eq!(edge.habit, Habit::Edge);
    assert!(matches!(edge.reason, Reason::Edge { own: (_, 10), .. }), "{edge:?}");
    assert_eq!(judged("D7 F7 D9 F9", "E7 E9 D8 F8").habit, Habit::Crowding);
}

#[test]
fn a_wounded_ship_is_left_or_probed_the_wrong_way() {
    let left = judged("B3 B4", "J10 A10");
    assert_eq!((left.habit, left.ghost.is_some()), (Habit::LeftWounded, true));
    let Reason::LeftWounded { hit, .. } = left.reason else { panic!("{left:?}") };
    assert!([cell("B3"), cell("B4")].contains(&hit));
    let probed = judged("B3 B4", "A3 A4");
    assert_eq!(probed.habit, Habit::WrongWay);
    assert_eq!(names(&probed.better), "B5");
}

#[test]
fn a_probe_is_compared_with_the_other_probes_of_its_own_ship() {
    // B5 is certain, and so is far likelier than any side of the lone hit at I8.
    let chart = "B2 B1 B3 B4 A2 A3 A4 C2 C3 C4 I8";
    let moves = hunt(&format!("{chart} H8")).moves();
    assert_eq!(found(&moves[moves.len() - 1..]), []);

    let probed = judged(&format!("{chart} J7 J9 H8"), "J8");
    assert_eq!(probed.habit, Habit::WrongWay);
    let Reason::WrongWay { best: (best, _), .. } = probed.reason else { panic!("{probed:?}") };
    assert!([cell("I7"), cell("I9")].contains(&best));
    assert!(names(&probed.better).split(' ').all(|cell| ["I7", "I9"].contains(&cell)));
}

#[test]
fn a_second_try_is_praised_where_the_coach_pointed_and_never_where_it_faulted() {
    for habit in HABITS {
        let mut told = Vec::new();
        for seed in 0..6 {
            told.extend(Trial::new(habit, true, seed).review(habit, SAMPLED).0);
        }
        assert!(told.iter().any(|moment| moment.habit == habit), "{habit:?}");
        for moment in told {
            let is_praised = |cell| matches!(moment.retry(cell), Retry::OnNet | Retry::Sound);
            assert!(is_praised(moment.best.target().unwrap()), "{moment:?}");
            if let Shot::Bomb(_) = moment.shot {
                assert!(moment.better.iter().copied().all(is_praised), "{moment:?}");
                assert!(!moment.faults.iter().copied().any(is_praised), "{moment:?}");
            }
            // A weapon that was never fired has no shot at fault.
            if moment.habit != Habit::KeptWeapon {
                assert!(!is_praised(moment.shot.target().unwrap()), "{moment:?}");
            }
        }
    }
}

#[test]
fn two_ships_that_touch_are_taken_for_one() {
    let closed = judged("E4 E5 E3 E6", "J10 A10");
    assert_eq!(closed.habit, Habit::Touching);
    let Reason::TwoShips { first, last, look, .. } = closed.reason else { panic!("{closed:?}") };
    assert_eq!((first, last, look), (cell("E4"), cell("E5"), Direction::Down));
    let left_over = judged("E4 D5 E5 F5", "J10 A10");
    assert!(matches!(left_over.reason, Reason::HitBesideWreck { hit, .. } if hit == cell("E4")));
}

#[test]
fn a_missile_in_a_corner_is_wasted() {
    let mut setup = Setup::default();
    (setup.weapons, setup.stock) = (Some(Earning { misses: 9, behind: 6 }), [1, 0]);
    let fleet = Fleet::parse(Rules::try_from(setup).unwrap(), FLEET).unwrap();
    let habits = |target: &str| {
        let mut game = Game::new([fleet; 2], Side::Home).unwrap();
        game.fire(&[Shot::Missile(target.parse().unwrap())], Duration::ZERO).unwrap();
        found(&game.moves(Side::Home)).into_iter().map(|moment| moment.reason).collect::<Vec<_>>()
    };
    let [Reason::SmallBlast { weapon, own, best }] = habits("A10")[..] else { panic!() };
    assert_eq!((weapon, own, best.1), (Weapon::Missile, (cell("A10"), 3), 5));
    assert!(habits("F7").is_empty());
}

#[test]
fn a_clean_game_has_no_moment_and_a_best_shot() {
    let moves = hunt("F6 E5 D5 F5").moves();
    assert_eq!(found(&moves), []);
    assert_eq!(review(&moves, Method::Best, best_shot).0, Some(1));
    assert_eq!(review(&hunt("A1").moves(), Method::Best, best_shot).0, None);
}

#[test]
fn under_any_rules_a_cell_that_is_faulted_for_its_room_has_less() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for rules in
        [Preset::Russian, Preset::Russian, Preset::Skirmish, Preset::Quick].map(Preset::rules)
    {
        let fleet = Fleet::shuffle(rules, rng).unwrap();
        let moves =
            Hunt::after(fleet, &Computer::new(Level::Easy).hunt(&fleet, rng)).unwrap().moves();
        let mut of_room = review(&moves, SAMPLED, moments).0;
        of_room.retain(|moment| matches!(moment.habit, Habit::Edge | Habit::Crowding));
        for Moment { step, shot, better, .. } in of_room {
            let chart = moves[step].briefing.chart();
            let berths = || chart.afloat().flat_map(|ship| chart.room_for(ship));
            let room = |cell| berths().filter(|span| span.segment(cell).is_some()).count();
            assert!(room(shot.target().unwrap()) < room(better[0]), "{rules:?} {step}");
        }
    }
}

#[test]
fn a_hint_has_a_reason() {
    let reason = |shots, target| HintReason::of(hunt(shots).chart(), cell(target));
    assert_eq!(reason("A10", "E5"), HintReason::Room(34));
    assert_eq!(reason("B3", "B4"), HintReason::BesideHit(cell("B3")));
    assert_eq!(reason("B3 B4", "B5"), HintReason::InLine);
}

/// `examples/coach.rs` measures the same over far more games.
#[test]
fn a_bot_is_told_of_its_habit_and_hard_of_none() {
    let told = HABITS.map(|habit| {
        let reviews = (0..).map(|seed| Trial::new(habit, true, seed).review(habit, SAMPLED));
        let shown = reviews.filter(|(_, shows)| *shows).take(4);
        shown
            .filter(|(all, _)| all.iter().take(MAX_MOMENTS).any(|moment| moment.habit == habit))
            .count()
    });
    assert!(
        told.iter().all(|&times| times >= 3) && told.iter().sum::<usize>() >= 36,
        "{told:?} of 4"
    );
    for seed in 0..3 {
        assert_eq!(Trial::new(Habit::Gap, false, seed).review(Habit::Gap, SAMPLED).0, []);
    }
}
