use std::time::Duration;

use battleship::{Firing, Fleet, Game, Mark, Outcome, PlayError, Preset, Report, Side};

use crate::support::{ROWS, cell, fire, game, mirrored, play, rules, ship, span, trade};

#[test]
fn a_shot_misses_hits_or_sinks() {
    let mut game = game(|_| {});
    assert_eq!(fire(&mut game, "I1"), Ok(vec![Report::Hit(None)]));
    assert_eq!(fire(&mut game, "J10"), Ok(vec![Report::Miss]));
    assert_eq!(game.chart(Side::Home).mark(cell("I1")), Mark::Hit(None));
    assert_eq!(fire(&mut game, "I2"), Ok(vec![Report::Sunk(ship("Destroyer"), span("I1-I2"))]));
    assert_eq!(game.chart(Side::Home).mark(cell("I1")), Mark::Sunk(ship("Destroyer")));
    assert_eq!(game.chart(Side::Away).mark(cell("J10")), Mark::Miss);
    assert_eq!(game.chart(Side::Away).mark(cell("I1")), Mark::Unknown);
    let score = game.score(Side::Home);
    assert_eq!((score.shots, score.hits), (2, 2));
}

#[test]
fn a_refused_shot_costs_no_turn() {
    let mut game = game(|_| {});
    play(&mut game, "B2 B2");
    let before = game.clone();
    for (cells, message) in [
        ("B2", "B2 has already been fired at."),
        ("K1", "K1 is off the board."),
        ("B3 B4", "This turn takes 1 shot."),
    ] {
        assert_eq!(fire(&mut game, cells).unwrap_err().to_string(), message);
        assert_eq!(game, before);
    }
}

#[test]
fn sinking_the_last_ship_ends_the_game() {
    let mut game = mirrored(Preset::Skirmish.rules(), "A1-A3 C1-C2");
    play(&mut game, "A1 A1 A2 A2 A3 A3 C1 C1 C2");
    assert_eq!(game.outcome(), Some(Outcome::Conquest(Side::Home)));
    assert_eq!(fire(&mut game, "C2"), Err(PlayError::Over));
    assert_eq!(game.resign(Side::Home, Duration::ZERO), Err(PlayError::Over));
}

#[test]
fn either_side_may_resign_at_any_time() {
    for side in Side::BOTH {
        let mut game = game(|_| {});
        game.resign(side, Duration::ZERO).unwrap();
        assert_eq!(game.outcome().and_then(Outcome::winner), Some(side.other()));
    }
}

#[test]
fn fleets_must_share_their_rules() {
    let fleets =
        [false, true].map(|apart| Fleet::parse(rules(|setup| setup.apart = apart), ROWS).unwrap());
    assert_eq!(Game::new(fleets, Side::Home), Err(PlayError::DifferentRules));
}

#[test]
fn named_hits_say_which_ship() {
    let mut game = game(|setup| setup.named_hits = true);
    assert_eq!(fire(&mut game, "E2"), Ok(vec![Report::Hit(Some(ship("Cruiser")))]));
    assert_eq!(game.chart(Side::Home).mark(cell("E2")), Mark::Hit(Some(ship("Cruiser"))));
}

#[test]
fn water_around_a_wreck_is_marked_when_ships_keep_apart() {
    let mut game = game(|setup| setup.apart = true);
    trade(&mut game, "H1 I1 I2", "J10 J9 J8");
    let chart = game.chart(Side::Home);
    let clear: Vec<_> =
        game.rules().size().cells().filter(|&at| chart.mark(at) == Mark::Clear).collect();
    assert_eq!(clear, ["H2", "H3", "I3", "J1", "J2", "J3"].map(cell));
    assert_eq!(game.score(Side::Home).shots, 3);
    assert_eq!(fire(&mut game, "J3"), Err(PlayError::ClearWater(cell("J3"))));
}

#[test]
fn a_hit_can_earn_another_shot() {
    let mut game = game(|setup| setup.firing = Firing::Streak);
    play(&mut game, "I1 I2");
    assert_eq!(game.to_move(), Some(Side::Home));
    play(&mut game, "I3");
    assert_eq!(game.to_move(), Some(Side::Away));
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat() {
    let mut game = game(|setup| setup.firing = Firing::Salvo);
    assert_eq!(fire(&mut game, "I1"), Err(PlayError::ShotCount(5)));
    assert_eq!(fire(&mut game, "I1 I1 J1 J2 J3"), Err(PlayError::AlreadyFired(cell("I1"))));
    fire(&mut game, "I1 I2 J1 J2 J3").unwrap();
    assert_eq!(Side::BOTH.map(|side| game.shots_due(side)), [5, 4]);
}

#[test]
fn a_salvo_may_land_beside_the_ship_that_it_sinks() {
    let mut game = game(|setup| (setup.firing, setup.apart) = (Firing::Salvo, true));
    assert_eq!(fire(&mut game, "I1 I2 I3 J9 J10").unwrap()[2], Report::Miss);
}

#[test]
fn a_salvo_shrinks_to_the_open_cells_left() {
    let tiny = rules(|setup| {
        (setup.rows, setup.columns, setup.fleet, setup.firing) = (4, 4, vec![2; 5], Firing::Salvo);
    });
    let mut game = mirrored(tiny, "A1-A2 A3-A4 B1-B2 B3-B4 C1-C2");
    let (water, grazes) = ("D1 D2 D3 D4 C4", "A1 A3 B1 B3 C1");
    for salvo in [water, water, grazes, grazes, "A2 A4 B2 B4 C3", "C3"] {
        fire(&mut game, salvo).unwrap();
    }
    assert_eq!(game.chart(Side::Away).afloat().count(), 5);
    assert_eq!(game.shots_due(Side::Home), 1);
}

#[test]
fn three_shots_are_due_however_many_ships_are_afloat() {
    let mut game = game(|setup| setup.firing = Firing::Three);
    assert_eq!(fire(&mut game, "I1 I2"), Err(PlayError::ShotCount(3)));
    fire(&mut game, "I1 I2 J1").unwrap();
    assert_eq!(game.to_move(), Some(Side::Away));
    assert_eq!(Side::BOTH.map(|side| game.shots_due(side)), [3, 3]);
}

#[test]
fn three_shots_shrink_to_the_open_cells_left() {
    let tiny = rules(|setup| {
        (setup.rows, setup.columns, setup.fleet, setup.firing) = (4, 4, vec![1], Firing::Three);
    });
    let mut game = mirrored(tiny, "D4");
    for volley in ["A1 A2 A3", "A4 B1 B2", "B3 B4 C1", "C2 C3 C4", "D1 D2 D3"] {
        fire(&mut game, volley).unwrap();
        fire(&mut game, volley).unwrap();
    }
    fire(&mut game, "D4").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Conquest(Side::Home)));
}

#[test]
fn salvo_and_three_are_volleys() {
    let firings = [Firing::Single, Firing::Streak, Firing::Salvo, Firing::Three];
    assert_eq!(firings.map(Firing::is_volley), [false, false, true, true]);
}
