//! What each fault costs, with chances that are given and not computed, so that it can be worked out by hand.

use std::{num::NonZeroU32, time::Duration};

use battleship::{
    Appraisal, Cell, Earning, Firing, Fleet, Game, Hunt, Method, Move, Odds, Rules, Setup, Shot,
    Side,
};
use coach::{Graded, Habit, Outlook, moments};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// The Battleship and the Cruiser lie end to end.
const FLEET: &str = "A1-A5 C1-C4 C5-C7 I7-I9 J1-J2";

fn cells(names: &str) -> Vec<Cell> {
    Cell::parse_list(names).unwrap()
}

fn game(change: impl FnOnce(&mut Setup), turns: &[&str]) -> Game {
    let mut setup = Setup::default();
    change(&mut setup);
    let fleet = Fleet::parse(Rules::try_from(setup).unwrap(), FLEET).unwrap();
    let mut game = Game::new([fleet; 2], Side::Home).unwrap();
    for turn in turns {
        game.fire(&cells(turn).into_iter().map(Shot::Bomb).collect::<Vec<_>>(), Duration::ZERO)
            .unwrap();
        game.pass(Duration::ZERO).unwrap();
    }
    game
}

fn last_move(shots: &str) -> Vec<Move> {
    let fleet = Fleet::parse(Rules::default(), FLEET).unwrap();
    Vec::from_iter(Hunt::after(fleet, &cells(shots)).unwrap().moves().pop())
}

/// Each habit and its cost in hundredths of a shot, if the `listed` cells have their chances and every other has `rest`.
fn costs(moves: &[Move], listed: &[(&str, f64)], rest: f64) -> Vec<(Habit, String)> {
    let chance = |cell| {
        let own = listed.iter().find(|(names, _)| cells(names).contains(&cell));
        own.map_or(rest, |&(_, chance)| chance)
    };
    // No habit rests on this.
    let (chart, rng) = (moves[0].briefing.chart(), &mut Xoshiro256PlusPlus::seed_from_u64(0));
    let odds = Odds::of(chart, Method::Sampled(NonZeroU32::MIN), rng).unwrap();
    let appraisal = Appraisal::of(&moves[0].shots, chart, &odds);
    let graded = |played| Graded { played, appraisal: &appraisal, chance: Box::new(chance) };
    let moments = moments(&moves.iter().map(graded).collect::<Vec<_>>());
    moments.iter().map(|moment| (moment.habit, format!("{:.2}", moment.cost))).collect()
}

#[test]
fn a_probe_with_no_chance_is_the_wrong_way_unless_its_line_would_be_longer_than_any_ship() {
    let probe = |hits| costs(&last_move(&format!("{hits} C7")), &[("C7", 0.0)], 0.5);
    assert_eq!(probe("C3 C4 C5 C6"), [(Habit::WrongWay, "0.55".into())]);
    let probe = |hits| costs(&last_move(&format!("{hits} C1")), &[("C1", 0.0)], 0.5);
    assert_eq!(probe("C2 C3 C4 C5 C6"), [(Habit::Touching, "1.00".into())]);
}

#[test]
fn a_search_among_old_shots_is_crowding_though_it_is_near_the_edge() {
    let moves = last_move("E1 E5 G3 E3");
    // A quarter of the best chance loses (3/4)^1.5 of a shot.
    assert_eq!(costs(&moves, &[("E3", 0.1), ("F7", 0.4)], 0.2), [(Habit::Crowding, "0.65".into())]);
}

#[test]
fn each_bomb_of_a_salvo_need_only_be_as_good_as_the_last_of_the_best() {
    let moves = game(|setup| setup.firing = Firing::Salvo, &["E5 F6 E6 F5 J10"]).moves(Side::Home);
    let best = ("E5 F6 E6 F5", 0.8);
    assert_eq!(costs(&moves, &[best, ("J10", 0.2)], 0.1), []);
    assert_eq!(costs(&moves, &[best, ("J10", 0.0)], 0.1), [(Habit::Edge, "0.65".into())]);
}

#[test]
fn a_missile_that_is_kept_for_six_turns_loses_the_four_cells_that_it_would_have_added() {
    let armed = |setup: &mut Setup| {
        (setup.weapons, setup.stock) = (Some(Earning { misses: 99, behind: 99 }), [1, 0]);
    };
    let turns = ["E2", "E5", "F8", "G3", "H5", "G10"];
    let kept = |turns| costs(&game(armed, turns).moves(Side::Home), &[], 0.2);
    assert_eq!(kept(&turns), [(Habit::KeptWeapon, "3.20".into())]);
    assert_eq!(kept(&turns[..5]), []);
}

/// `examples/winning.rs` found these to be borne out. If they change, run it again.
#[test]
fn the_chance_of_winning_is_as_it_was_calibrated() {
    let outlook = |shots: &str| {
        let turns: Vec<_> = shots.split_whitespace().collect();
        Outlook::of(&game(|_| {}, &turns).briefing(Side::Home))
    };
    let chances = ["", "E5 F6", "A3", "A3 I8", "J1 J2", "J1 J2 I7 I8 I9"]
        .map(|shots| format!("{:.3}", outlook(shots).chance_against(outlook(""))));
    assert_eq!(chances, ["0.516", "0.559", "0.591", "0.671", "0.777", "0.918"]);
}

#[test]
fn three_shots_a_turn_outpace_one() {
    let [one, three] = [Firing::Single, Firing::Three]
        .map(|firing| Outlook::of(&game(|setup| setup.firing = firing, &[]).briefing(Side::Home)));
    assert!(three.chance_against(one) > 0.95);
    assert!((0.5..0.6).contains(&three.chance_against(three)));
}
