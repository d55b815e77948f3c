use battleship::{Clock, Earning, Fleet, Preset, RoomError, Rules, RulesError, Setup};

use crate::support::{rng, rules};

fn war(rows: u8, columns: u8, fleet: &[u8], apart: bool) -> Rules {
    rules(|setup| {
        (setup.rows, setup.columns, setup.fleet, setup.apart) =
            (rows, columns, fleet.into(), apart);
    })
}

fn names(rules: Rules) -> String {
    rules.ships().map(|ship| ship.to_string()).collect::<Vec<_>>().join(", ")
}

#[test]
fn every_ship_has_its_own_name() {
    assert_eq!(names(Rules::default()), "Carrier, Battleship, Cruiser, Submarine, Destroyer");
    assert_eq!(
        names(war(10, 10, &[6, 3, 3, 3, 1, 1], false)),
        "Dreadnought, Cruiser, Submarine, Cruiser II, Cutter, Cutter II"
    );
}

#[test]
fn presets_are_the_wars_that_they_name() {
    let described = |preset: &Preset| {
        let setup = Setup::from(preset.rules());
        format!("{} {} {:?}", preset.name(), preset.rules().size(), setup.fleet)
    };
    assert_eq!(
        Preset::ALL.iter().map(described).collect::<Vec<_>>(),
        [
            "Skirmish 4×4 [3, 2]",
            "Quick 7×7 [4, 3, 2]",
            "Classic 10×10 [5, 4, 3, 3, 2]",
            "Prolonged 11×11 [5, 4, 4, 3, 3, 2, 2]",
            "Marathon 12×12 [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]",
            "Russian 10×10 [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]",
            "German 10×10 [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]",
        ]
    );
    assert_eq!(Preset::underlying(rules(|setup| setup.apart = true)), Some(Preset::Classic));
    assert_eq!(Preset::underlying(rules(|setup| setup.rows = 9)), None);
}

#[test]
fn a_setup_out_of_range_is_refused() {
    let refusal = |change: fn(&mut Setup)| {
        let mut setup = Setup::default();
        change(&mut setup);
        Rules::try_from(setup).unwrap_err()
    };
    assert_eq!(refusal(|setup| setup.rows = 3), RulesError::Size);
    assert_eq!(refusal(|setup| setup.columns = 13), RulesError::Size);
    assert_eq!(refusal(|setup| setup.fleet = vec![]), RulesError::ShipCount(0));
    assert_eq!(refusal(|setup| setup.fleet = vec![1; 11]), RulesError::ShipCount(11));
    assert_eq!(refusal(|setup| setup.fleet = vec![2, 7]), RulesError::ShipLength(7));
    assert_eq!(refusal(|setup| setup.clock = Clock::Shared(0)), RulesError::NoTime);
    assert_eq!(
        refusal(|setup| setup.weapons = Some(Earning { misses: 0, behind: 1 })),
        RulesError::FreeWeapons
    );
}

#[test]
fn every_preset_has_room_with_ships_touching_or_apart() {
    for preset in Preset::ALL {
        for apart in [false, true] {
            let mut setup = Setup::from(preset.rules());
            setup.apart = apart;
            assert_eq!(Rules::try_from(setup).unwrap().check_room(), Ok(()), "{preset:?}");
        }
    }
}

#[test]
fn a_fleet_without_room_is_refused_with_the_reason() {
    let long = war(4, 5, &[6], false);
    let big = war(4, 4, &[4; 5], false);
    let big_apart = war(4, 4, &[3, 3, 3, 3], true);
    let crowded = war(6, 6, &[4, 4, 4, 4, 4, 4, 3, 3, 3, 3], false);
    assert_eq!(long.check_room(), Err(RoomError::TooLong(6, long.size())));
    assert_eq!(big.check_room(), Err(RoomError::TooBig(big.size())));
    assert_eq!(big_apart.check_room(), Err(RoomError::TooBig(big.size())));
    assert_eq!(crowded.check_room(), Err(RoomError::TooCrowded(crowded.size())));
    assert_eq!(Fleet::shuffle(big, &mut rng(0)), Err(RoomError::TooBig(big.size())));
}

#[test]
fn crowded_rules_still_load() {
    let json = r#"{"rows":4,"columns":4,"fleet":[4,4,4,4]}"#;
    let rules: Rules = serde_json::from_str(json).unwrap();
    assert!(Fleet::parse(rules, "A1-A4 B1-B4 C1-C4 D1-D4").is_ok());
    assert_eq!(serde_json::to_string(&rules).unwrap(), json);
}
