use std::time::Duration;

use battleship::{
    Earning, Firing, Fleet, Game, Mark, PlayError, Progress, Rules, RulesError, Setup, Shot, Side,
    Weapon,
};

use crate::support::{bombs, cell, fire, game, play, trade};

/// A game in which each miss earns a weapon.
fn generous(firing: Firing) -> Game {
    game(|setup| (setup.weapons, setup.firing) = (Some(Earning { misses: 1, behind: 99 }), firing))
}

fn launch(game: &mut Game, shots: &[Shot]) -> Result<(), PlayError> {
    game.fire(shots, Duration::ZERO)
}

#[test]
fn blasts_have_their_shapes_and_are_clipped_at_the_edge() {
    let blast = |shot: Shot| shot.blast(Rules::default().size());
    assert_eq!(blast(Shot::Missile(cell("B2"))), ["A2", "B1", "B2", "B3", "C2"].map(cell));
    assert_eq!(blast(Shot::Missile(cell("J10"))), ["I10", "J9", "J10"].map(cell));
    assert_eq!(blast(Shot::Nuke(cell("E5"))).len(), 13);
    assert_eq!(blast(Shot::Nuke(cell("A1"))), ["A1", "A2", "A3", "B1", "B2", "C1"].map(cell));
}

#[test]
fn nobody_starts_with_a_special_weapon() {
    let refusal = launch(&mut generous(Firing::Single), &[Shot::Missile(cell("B2"))]).unwrap_err();
    assert_eq!(refusal.to_string(), "You have no Missile.");
    assert_eq!(game(|_| {}).arsenal(Side::Home).meter(), None);
}

#[test]
fn a_run_of_misses_earns_a_weapon_and_a_hit_ends_the_run() {
    let mut game = game(|setup| setup.weapons = Some(Earning { misses: 3, behind: 99 }));
    trade(&mut game, "J1 J2 A1 J3 J4", "A1 A2 A3 A4 A5");
    assert_eq!(game.arsenal(Side::Home).meter().unwrap().misses, Progress { count: 2, goal: 3 });
    play(&mut game, "J5");
    assert_eq!(game.turns().last().unwrap().earned, [Some(Weapon::Missile), None]);
    let meter = game.arsenal(Side::Home).meter().unwrap();
    assert_eq!((meter.next, meter.misses.count), (Weapon::Blitz, 0));
}

#[test]
fn falling_behind_earns_a_weapon_and_the_next_takes_twice_as_far() {
    let mut game = game(|setup| setup.weapons = Some(Earning { misses: 99, behind: 2 }));
    trade(&mut game, "J1 J2 J3", "A1 A2 A3");
    let arsenal = game.arsenal(Side::Home);
    assert!(arsenal.has(Weapon::Missile) && !arsenal.has(Weapon::Blitz));
    assert_eq!(arsenal.meter().unwrap().behind, Progress { count: 3, goal: 4 });
}

#[test]
fn each_weapon_is_earned_once_and_spent_once() {
    let mut game = generous(Firing::Single);
    trade(&mut game, "J1 J2 J3 J4", "J1 J2 J3 J4");
    assert_eq!(game.arsenal(Side::Home).meter(), None);
    launch(&mut game, &[Shot::Nuke(cell("E9"))]).unwrap();
    assert_eq!(
        Weapon::SPECIAL.iter().filter(|&&weapon| game.arsenal(Side::Home).has(weapon)).count(),
        2
    );
}

#[test]
fn a_blast_is_one_shot_and_scores_nothing_for_old_cells() {
    let mut game = generous(Firing::Single);
    trade(&mut game, "J1 A2", "J1 J2");
    assert_eq!(
        launch(&mut game, &[Shot::Missile(cell("A2"))]),
        Err(PlayError::AlreadyFired(cell("A2")))
    );
    launch(&mut game, &[Shot::Missile(cell("A3"))]).unwrap();
    let score = game.score(Side::Home);
    assert_eq!((score.shots, score.hits), (3, 3));
    assert_eq!(game.turns().last().unwrap().reports.len(), 3);
}

#[test]
fn a_blitz_falls_on_five_different_cells_fired_at_or_not() {
    let mut game = generous(Firing::Single);
    trade(&mut game, "J1 J2", "J1 J2");
    let blitz = |cells: [&str; 5]| [Shot::Blitz(cells.map(cell))];
    assert_eq!(
        launch(&mut game, &blitz(["A1", "A1", "B1", "B2", "B3"])),
        Err(PlayError::AlreadyFired(cell("A1")))
    );
    assert_eq!(
        launch(&mut game, &blitz(["L1", "A1", "B1", "B2", "B3"])),
        Err(PlayError::OffBoard(cell("L1")))
    );
    launch(&mut game, &blitz(["J1", "J2", "A1", "B2", "B3"])).unwrap();
    assert_eq!(game.turns().last().unwrap().reports.len(), 3);
}

#[test]
fn a_blast_with_new_hits_earns_exactly_one_more_shot() {
    let mut game = generous(Firing::Streak);
    play(&mut game, "J1 J1");
    launch(&mut game, &[Shot::Missile(cell("A2"))]).unwrap();
    assert_eq!(game.to_move(), Some(Side::Home));
    play(&mut game, "J2");
    assert_eq!(game.to_move(), Some(Side::Away));
}

#[test]
fn a_blast_leaves_marked_water_as_it_is() {
    let mut game = game(|setup| {
        (setup.weapons, setup.apart) = (Some(Earning { misses: 1, behind: 99 }), true);
    });
    trade(&mut game, "J10 I1 I2", "J10 J9 J8");
    launch(&mut game, &[Shot::Missile(cell("I4"))]).unwrap();
    assert_eq!(game.chart(Side::Home).mark(cell("I3")), Mark::Clear);
}

#[test]
fn a_weapon_replaces_one_shot_of_a_salvo_at_most() {
    let mut game = generous(Firing::Salvo);
    for salvo in ["J1 J2 J3 J4 J5", "J6 J7 J8 J9 J10"] {
        fire(&mut game, salvo).unwrap();
        fire(&mut game, salvo).unwrap();
    }
    let (missile, blitz) =
        (Shot::Missile(cell("B8")), Shot::Blitz(["F1", "F2", "F3", "F4", "F5"].map(cell)));
    assert_eq!(game.check(&[missile, blitz]), Err(PlayError::TwoWeapons));
    launch(&mut game, &[vec![missile], bombs("H1 H2 H3 H4")].concat()).unwrap();
    assert_eq!(game.score(Side::Home).shots, 15);
}

fn salvo_after_five_misses(cells: &str) -> Game {
    let earning = Earning { misses: 7, behind: 99 };
    let mut game = game(|setup| (setup.weapons, setup.firing) = (Some(earning), Firing::Salvo));
    for turn in ["B1 B2 B3 B4 B5", "B1 B2 B3 B4 B5", cells] {
        fire(&mut game, turn).unwrap();
    }
    game
}

#[test]
fn the_order_of_a_salvo_makes_no_difference_to_what_it_earns() {
    for (cells, is_earned) in
        [(["A1", "D1", "D2", "D3", "D4"], true), (["A1", "A2", "A3", "A4", "D1"], false)]
    {
        for first in 0..5 {
            let game =
                salvo_after_five_misses(&[&cells[first..], &cells[..first]].concat().join(" "));
            let arsenal = game.arsenal(Side::Home);
            assert_eq!(
                (arsenal.has(Weapon::Missile), arsenal.meter().unwrap().misses.count),
                (is_earned, 0)
            );
        }
    }
}

#[test]
fn a_record_still_opens_with_a_weapon_that_only_the_order_of_aiming_earned() {
    let earning = Earning { misses: 7, behind: 99 };
    let start = game(|setup| (setup.weapons, setup.firing) = (Some(earning), Firing::Salvo));
    let record = "A1D1D2D3D4aB1B2B3B4B5aD5D6D7D8D9aD1D2D3D4D5a+F8H1H2H3H4a";
    let game = start.replay(record).unwrap();
    assert_eq!(
        (game.notation(), game.moves(Side::Home)[2].shots[0]),
        (record.into(), Shot::Missile(cell("F8")))
    );
}

#[test]
fn a_passed_turn_fires_nothing_and_is_not_reviewed() {
    let game = game(|_| {}).replay("-cA1aA2a").unwrap();
    assert_eq!((game.notation(), game.score(Side::Home).shots), ("-cA1aA2a".into(), 1));
    assert_eq!(game.moves(Side::Home)[0].shots, bombs("A2"));
}

#[test]
fn a_stock_of_weapons_is_held_from_the_start_and_is_not_earned_again() {
    let rules = Rules::family(Some(Side::Away));
    let fleet = Fleet::parse(rules, "A1-A3 C1-C2 E1-E2").unwrap();
    let game = Game::new([fleet; 2], Side::Home).unwrap();
    let held =
        |side| Weapon::SPECIAL.iter().filter(|&&weapon| game.arsenal(side).has(weapon)).count();
    assert_eq!(Side::BOTH.map(held), [1, 3]);
    let next = Side::BOTH.map(|side| game.arsenal(side).meter().map(|meter| meter.next));
    assert_eq!(next, [Some(Weapon::Blitz), None]);

    let mut unarmed = Setup::from(rules);
    unarmed.weapons = None;
    assert_eq!(Rules::try_from(unarmed), Err(RulesError::Stock));
    assert_eq!(rules.bare().stock(Side::Away), 0);
}
