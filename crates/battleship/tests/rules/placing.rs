use std::collections::{HashMap, HashSet};

use battleship::{Draft, Fleet, PlacementError, Preset, RoomError, Rules};

use crate::support::{ROWS, rng, rules, ship, span};

fn draft(text: &str) -> Draft {
    Draft::parse(Rules::default(), text).unwrap()
}

#[test]
fn an_illegal_placement_names_its_rule_and_changes_nothing() {
    let before = draft("C3-C7 - - - -");
    for (at, message) in [
        ("J10-J11", "The Destroyer would be off the board."),
        ("A1-A3", "Wrong length: the Destroyer is 2 long, not 3."),
        ("B4-C4", "The Destroyer would overlap the Carrier."),
    ] {
        let mut after = before;
        assert_eq!(after.place(ship("Destroyer"), span(at)).unwrap_err().to_string(), message);
        assert_eq!(after, before);
    }
}

#[test]
fn ships_may_touch_unless_kept_apart() {
    let apart = Draft::parse(rules(|setup| setup.apart = true), "C3-C7 - - - -").unwrap();
    let destroyer = ship("Destroyer");
    for at in ["D3-D4", "A2-B2", "C8-C9"] {
        assert_eq!(draft("C3-C7 - - - -").check(destroyer, span(at)), Ok(()));
        assert_eq!(
            apart.check(destroyer, span(at)),
            Err(PlacementError::Contact(destroyer, ship("Carrier")))
        );
    }
    assert_eq!(apart.check(destroyer, span("E3-E4")), Ok(()));
}

#[test]
fn a_ship_can_move_over_its_own_cells_and_back_to_the_dock() {
    let mut draft = draft(ROWS);
    draft.place(ship("Carrier"), span("A2-A6")).unwrap();
    assert!(draft.finish().is_some());
    draft.remove(ship("Cruiser"));
    assert_eq!(draft.to_string(), "A2-A6 C1-C4 - G1-G3 I1-I2");
    assert_eq!(draft.finish(), None);
}

#[test]
fn a_ship_of_other_rules_is_refused() {
    let stranger = Preset::Marathon.rules().ships().last().unwrap();
    assert_eq!(
        draft(ROWS).check(stranger, span("J9-J10")),
        Err(PlacementError::NoSuchShip(stranger))
    );
}

#[test]
fn a_turn_pivots_on_its_segment_or_nudges_to_the_nearest_fit() {
    for (fleet, segment, expected) in [
        ("E3-E7 - - - -", 2, "C5-G5"),
        ("E3-E7 - - - -", 0, "E3-I3"),
        ("J1-J5 - - - -", 0, "F1-J1"),
        ("A1-A5 C1-C4 - - -", 3, "A5-E5"),
    ] {
        assert_eq!(draft(fleet).turn(ship("Carrier"), segment), Ok(span(expected)), "{fleet}");
    }
}

#[test]
fn a_turn_with_nowhere_to_go_is_refused() {
    let narrow = rules(|setup| (setup.rows, setup.fleet) = (4, vec![5]));
    let mut draft = Draft::parse(narrow, "A1-A5").unwrap();
    assert_eq!(draft.turn(ship("Carrier"), 0), Err(PlacementError::CannotTurn(ship("Carrier"))));
    assert_eq!(draft.to_string(), "A1-A5");
}

#[test]
fn shuffles_are_uniform() {
    const EACH: u32 = 200;
    let (rules, rng) = (Preset::Skirmish.rules(), &mut rng(7));
    // Sixteen berths for the Cruiser, each leaving 17 (on an edge) or 16 for the Destroyer.
    let fleets = 8 * 17 + 8 * 16;
    let mut seen = HashMap::new();
    for _ in 0..fleets * EACH {
        *seen.entry(Fleet::shuffle(rules, rng).unwrap()).or_insert(0.0) += 1.0;
    }
    assert_eq!(seen.len(), fleets as usize);
    let expected = f64::from(EACH);
    let chi_squared: f64 = seen.values().map(|count| (count - expected).powi(2) / expected).sum();
    // The 99.9th percentile at 263 degrees of freedom.
    assert!(chi_squared < 340.0, "{chi_squared}");
}

#[test]
fn a_seed_gives_the_fleet_that_it_gave_in_the_release() {
    // Barely roomy enough for rejection sampling: the last seed takes well over 20,000 draws.
    let tight = rules(|setup| (setup.fleet, setup.apart) = (vec![5, 4, 3, 3, 3, 2, 2, 2, 2], true));
    let fleets = [Rules::default(), Preset::Russian.rules(), tight, tight]
        .into_iter()
        .zip(0..)
        .map(|(rules, seed)| Fleet::shuffle(rules, &mut rng(seed)).unwrap().to_string());
    assert_eq!(
        fleets.collect::<Vec<_>>(),
        [
            "A4-E4 D3-G3 F6-F8 B1-B3 D1-E1",
            "J5-J8 G1-G3 C8-C10 D3-D4 E8-F8 I2-J2 G6 A2 H8 A10",
            "E10-I10 C1-F1 H3-H5 B6-D6 J1-J3 I7-J7 D8-E8 E3-E4 A10-B10",
            "B10-F10 E1-H1 B3-B5 H5-H7 D7-F7 A7-A8 D3-D4 J1-J2 I9-J9",
        ]
    );
}

#[test]
fn crowded_fleets_are_legal_and_varied() {
    let (rules, rng) = (Preset::German.rules(), &mut rng(1));
    let mut covered = HashSet::new();
    for _ in 0..30 {
        let fleet = Fleet::shuffle(rules, rng).unwrap();
        assert_eq!(Fleet::parse(rules, &fleet.to_string()), Ok(fleet));
        covered.extend(fleet.ships().flat_map(|(_, span)| span.cells()));
    }
    assert_eq!(covered.len(), 100);
}

#[test]
fn a_draft_is_completed_around_its_ships() {
    let rules = Preset::German.rules();
    for (laid, seed) in ["E3-E7 - - - - - - - - -", "- - - - - - B2-B3 E5-F5 - -"].iter().zip(0..) {
        let draft = Draft::parse(rules, laid).unwrap();
        let fleet = draft.complete(&mut rng(seed)).unwrap();
        assert_eq!(Fleet::parse(rules, &fleet.to_string()), Ok(fleet));
        assert!(draft.placed().all(|placed| fleet.ships().any(|own| own == placed)), "{fleet}");
    }
}

#[test]
fn a_draft_that_leaves_no_room_is_not_completed() {
    let small = rules(|setup| {
        (setup.rows, setup.columns, setup.fleet, setup.apart) = (4, 4, vec![2; 3], true);
    });
    assert_eq!(small.check_room(), Ok(()));
    let draft = Draft::parse(small, "B2-B3 - -").unwrap();
    assert_eq!(draft.complete(&mut rng(0)), Err(RoomError::TooCrowded(small.size())));
}
