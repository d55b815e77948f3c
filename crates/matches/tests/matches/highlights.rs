use std::time::Duration;

use battleship::{Cell, Fleet, Game, Level, Preset, Report, Rules, Shot, Side};
use matches::{
    Game as _,
    battleship::{Battleship, Highlight, Seating},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const FLEET: &str = "A1A2A3A4 B1B2B3 C1C2";

/// A Quick battle, in which each side fires these shots at the same fleet.
fn battle(home: &str, away: &str) -> Game {
    let fleet = Fleet::parse(Preset::Quick.rules(), "A1-A4 B1-B3 C1-C2").unwrap();
    let mut game = Game::new([fleet; 2], Side::Home).unwrap();
    let mut shots = [home, away].map(|cells| Cell::parse_list(cells).unwrap().into_iter());
    while let Some(cell) = game.to_move().and_then(|side| shots[side].next()) {
        game.fire(&[Shot::Bomb(cell)], Duration::ZERO).unwrap();
    }
    game
}

#[test]
fn each_story_is_told_of_the_battle_that_it_fits() {
    let (slow, water) = (format!("G1 {FLEET}"), "G1G2G3G4G5G6G7 F1F2");
    for (home, away, highlight) in [
        (FLEET, FLEET, Some(Highlight::OneShot)),
        (&*slow, "C1C2 B1B2B3 G1G2G3G4", Some(Highlight::LastShip)),
        (&format!("G1G2 {FLEET}"), "C1C2 B1B2B3 G1G2G3G4G5", Some(Highlight::Comeback(2))),
        (FLEET, water, Some(Highlight::NoMiss)),
        (&slow, water, Some(Highlight::NoScratch)),
        (&slow, &format!("A1 {water}"), Some(Highlight::NoLoss)),
        (&slow, &format!("C1C2 {water}"), None),
    ] {
        assert_eq!(Highlight::of(&battle(home, away)), highlight, "{home} v {away}");
    }
    let mut resigned = battle("A1", "G1");
    resigned.resign(Side::Away, Duration::ZERO).unwrap();
    assert_eq!(Highlight::of(&resigned), None);
}

fn played(rules: Rules, levels: [Level; 2], seed: u64) -> Game {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let fleets = Side::BOTH.map(|_| Fleet::shuffle(rules, rng).unwrap());
    let mut game = Game::new(fleets, Side::BOTH[usize::from(seed % 2 == 1)]).unwrap();
    while let Some(side) = game.to_move() {
        game.fire(&levels[side].aim(&game.briefing(side), rng), Duration::ZERO).unwrap();
    }
    game
}

#[test]
fn a_win_by_one_shot_would_have_been_lost_to_one_more() {
    let games = (0..200).map(|seed| played(Preset::Skirmish.rules(), [Level::Medium; 2], seed));
    let close: Vec<_> =
        games.filter(|game| Highlight::of(game) == Some(Highlight::OneShot)).collect();
    assert!(close.len() > 20);
    for game in close {
        let winner = game.outcome().unwrap().winner().unwrap();
        assert_eq!(game.score(winner.other()).hits + 1, game.score(winner).hits);
        let last = game.turns().last().unwrap();
        assert!(matches!(last.reports[..], [(_, Report::Sunk(..))]));
    }
}

#[test]
fn a_head_start_gives_a_weak_player_a_fair_chance_from_either_seat() {
    let wins = |child: Side, head_start| {
        let levels = Side::BOTH.map(|side| if side == child { Level::Easy } else { Level::Hard });
        let games = (0..300).map(|seed| played(Rules::family(head_start), levels, seed));
        games.filter(|game| game.outcome().unwrap().winner() == Some(child)).count() / 3
    };
    for child in Side::BOTH {
        let (level, helped) = (wins(child, None), wins(child, Some(child)));
        assert!(level < 40 && (50..90).contains(&helped), "{level}% and {helped}%");
    }
}

#[test]
fn a_head_start_keeps_its_first_shot_in_a_rematch() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let openers = [None, Some(Side::Home)].map(|head_start| {
        Battleship::new(Rules::family(head_start), Seating::Together)
            .unwrap()
            .rematch(false, rng)
            .opener
    });
    assert_eq!(openers, [Side::Away, Side::Home]);
}
