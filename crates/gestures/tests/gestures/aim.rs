use std::time::Duration;

use battleship::{Earning, Firing, Fleet, Labels, Lettering, Preset, Setup, Shot, Side, Weapon};
use gestures::Aim;
use matches::{
    Game, Viewer, Violation,
    battleship::{Battleship, Seating, Stage},
};

/// Home's turn, after two rounds of misses have earned it a Missile and a Blitz.
fn armed(firing: Firing) -> Aim {
    let mut setup = Setup::from(Preset::Quick.rules());
    (setup.firing, setup.weapons) = (firing, Some(Earning { misses: 1, behind: 9 }));
    let rules = setup.try_into().unwrap();
    let fleet = Fleet::parse(rules, "A1-A4 B1-B3 C1-C2").unwrap();
    let mut battle = battleship::Game::new([fleet; 2], Side::Home).unwrap();
    for row in ["G", "G", "F", "F"] {
        let cells = (1..=battle.shots_due(Side::Home)).map(|column| format!("{row}{column}"));
        let shots: Vec<_> = cells.map(|cell| Shot::Bomb(cell.parse().unwrap())).collect();
        battle.fire(&shots, Duration::ZERO).unwrap();
    }
    let stage = Stage::Battle(Box::new(battle));
    let game = Battleship { stage, ..Battleship::new(rules, Seating::Pass).unwrap() };
    Aim::new(game.view(Viewer::Spectator).battle().unwrap(), Side::Home)
}

fn labels() -> Labels {
    Labels { lettering: Lettering::Rows, size: Preset::Quick.rules().size() }
}

fn tap(aim: &mut Aim, cell: &str, previewed: bool) -> Option<Vec<Shot>> {
    aim.tap(cell.parse().unwrap(), previewed).unwrap()
}

fn at(weapon: Weapon, cell: &str) -> Shot {
    weapon.at(cell.parse().unwrap()).unwrap()
}

#[test]
fn a_bomb_is_fired_at_once_and_a_blast_once_it_has_been_seen() {
    let mut aim = armed(Firing::Single);
    assert_eq!(tap(&mut aim.clone(), "D4", false), Some(vec![at(Weapon::Bomb, "D4")]));
    aim.choose(Weapon::Missile);
    assert_eq!(tap(&mut aim.clone(), "D4", true), Some(vec![at(Weapon::Missile, "D4")]));
    assert_eq!([tap(&mut aim, "D4", false), tap(&mut aim, "E5", false)], [None, None]);
    assert_eq!((aim.weapon(), aim.armed()), (Weapon::Bomb, Weapon::Missile));
    assert_eq!(tap(&mut aim, "E5", false), Some(vec![at(Weapon::Missile, "E5")]));
}

#[test]
fn a_blitz_is_let_fall_by_any_cell_and_a_weapon_not_held_is_not_taken() {
    let mut aim = armed(Firing::Single);
    aim.choose(Weapon::Nuke);
    assert_eq!(aim.special(), Weapon::Bomb);
    aim.choose(Weapon::Blitz);
    assert_eq!(aim.clone().type_cells(" ", labels()).unwrap(), tap(&mut aim, "G1", false));
    assert!(matches!(aim.shots(), [Shot::Blitz(_)]));
    aim.stand_down();
    assert_eq!(aim, armed(Firing::Single));
}

#[test]
fn a_salvo_holds_one_special_weapon_and_any_shot_can_be_taken_back() {
    let mut aim = armed(Firing::Salvo);
    aim.choose(Weapon::Blitz);
    aim.choose(Weapon::Missile);
    assert_eq!(aim.type_cells("D4 D6", labels()), Ok(None));
    assert_eq!((aim.still_to_aim(), aim.special()), (1, Weapon::Missile));
    assert_eq!((tap(&mut aim, "D4", true), aim.weapon()), (None, Weapon::Missile));
    let turn = [at(Weapon::Bomb, "D6"), at(Weapon::Missile, "A1"), at(Weapon::Bomb, "A2")];
    assert_eq!(aim.type_cells("a1 a2", labels()), Ok(Some(turn.into())));
}

#[test]
fn a_refused_aim_names_its_cause_and_changes_nothing() {
    for (text, cause) in [
        ("A1 A1", "A1 is aimed at twice."),
        ("A1 G1", "G1 has already been fired at."),
        ("H1", "H1 is off the board."),
        ("A1 A2 A3 A4", "This turn takes 3 shots."),
    ] {
        let mut aim = armed(Firing::Salvo);
        assert_eq!(aim.type_cells(text, labels()).unwrap_err().to_string(), cause);
        assert_eq!(aim, armed(Firing::Salvo));
    }
}

#[test]
fn a_tapped_salvo_waits_to_be_looked_over_and_changed() {
    let mut aim = armed(Firing::Salvo);
    for cell in ["D1", "D2", "D3", "D3", "D4"] {
        assert_eq!(tap(&mut aim, cell, true), None);
    }
    let full = Violation::AllShotsAimed.into();
    assert_eq!(aim.tap("D5".parse().unwrap(), true), Err(full));
    aim.choose(Weapon::Missile);
    assert_eq!((aim.whole(), tap(&mut aim, "E5", true)), (None, None));
    let turn = [at(Weapon::Bomb, "D1"), at(Weapon::Bomb, "D2"), at(Weapon::Missile, "E5")];
    assert_eq!(aim.whole(), Some(turn.into()));
}

#[test]
fn three_shots_wait_to_be_fired_together() {
    let mut aim = armed(Firing::Three);
    for cell in ["A1", "B1", "C1"] {
        assert_eq!((aim.whole(), tap(&mut aim, cell, true)), (None, None));
    }
    assert_eq!(aim.whole().map(|shots| shots.len()), Some(3));
}
