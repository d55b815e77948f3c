use std::collections::HashSet;

use battleship::{Cell, Firing, Fleet, Hunt, PlayError, Report};

use crate::support::{ROWS, cell, rules};

#[test]
fn the_daily_fleets_never_change() {
    for ((year, month, day), fleet) in [
        ((2026, 12, 25), "A6-E6 D3-G3 B2-B4 E10-G10 H3-H4"),
        ((2027, 1, 1), "J6-J10 E7-E10 D1-F1 C3-E3 D7-D8"),
        ((2027, 3, 28), "B5-B9 C9-F9 E2-G2 G1-I1 A6-A7"),
        ((2028, 2, 29), "G6-G10 B2-B5 H7-J7 G1-I1 E1-E2"),
        ((2100, 12, 31), "B6-B10 C2-F2 C10-E10 G7-I7 E3-E4"),
    ] {
        assert_eq!(Fleet::daily(year, month, day).to_string(), fleet);
    }
}

#[test]
fn no_two_days_share_a_fleet() {
    let days = (2026..2029).flat_map(|year| {
        (1..=12).flat_map(move |month| (1..=28).map(move |day| Fleet::daily(year, month, day)))
    });
    assert_eq!(days.collect::<HashSet<_>>().len(), 3 * 12 * 28);
}

#[test]
fn a_hunt_takes_one_bomb_at_a_time_and_refuses_a_wasted_one() {
    let rules = rules(|setup| (setup.apart, setup.firing) = (true, Firing::Salvo));
    let fleet = Fleet::parse(rules, ROWS).unwrap();
    let mut hunt = Hunt::after(fleet, &Cell::parse_list("I1 I2").unwrap()).unwrap();
    assert_eq!(hunt.fire(cell("I1")), Err(PlayError::AlreadyFired(cell("I1"))));
    assert_eq!(hunt.fire(cell("J3")), Err(PlayError::ClearWater(cell("J3"))));
    assert_eq!(hunt.fire(cell("K1")), Err(PlayError::OffBoard(cell("K1"))));
    assert_eq!(hunt.fire(cell("J10")), Ok(Report::Miss));
    for cell in fleet.ships().take(4).flat_map(|(_, span)| span.cells()) {
        assert_ne!(hunt.fire(cell).unwrap(), Report::Miss);
    }
    assert!(hunt.is_over() && hunt.cells().len() == 18);
    assert_eq!(hunt.fire(cell("J9")), Err(PlayError::Over));
}
