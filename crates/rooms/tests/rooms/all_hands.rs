use battleship::{Cell, Method, Odds, Preset, Report};
use protocol::{
    ApiError, RoomError,
    rooms::{Format, RoomStatus, RoomTerms},
};
use rooms::Detail;

use crate::support::{HOST, Table, name};

fn open(players: usize, seed: u64) -> Table {
    let terms =
        RoomTerms { rules: Some(Preset::Quick.rules()), ..RoomTerms::new(Format::AllHands) };
    let mut table = Table::new(terms, players, seed);
    table.start();
    table.wait(3000);
    table
}

fn round(table: &Table) -> Option<u8> {
    table.view(HOST).round.map(|round| round.number)
}

#[test]
fn a_pick_scores_its_share_of_the_best_chance_and_a_little_for_a_hit() {
    let mut bonuses = 0;
    for seed in 0..12 {
        let mut table = open(2, seed);
        let chart = table.view(HOST).hunt.unwrap().chart(Preset::Quick.rules()).unwrap();
        let odds = Odds::of(&chart, Method::Best, &mut table.rng).unwrap();
        let chance = |cell: &str| odds.chance(cell.parse().unwrap());
        table.pick("P0", 1, "D4").unwrap();
        table.pick("P1", 1, "A1").unwrap();
        let reveal = table.view(HOST).hunt.unwrap().reveal.unwrap();
        assert_eq!(
            reveal.shots.iter().map(|shot| shot.cell.to_string()).collect::<Vec<_>>(),
            ["D4", "A1"]
        );
        for (player, shot) in ["P0", "P1"].into_iter().zip(reveal.shots) {
            let bonus = if shot.report == Report::Miss { 0.0 } else { 10.0 };
            let expected = 100.0 * chance(&shot.cell.to_string()) / chance("D4") + bonus;
            assert!(
                (f64::from(table.standing(player).points) - expected).abs() <= 0.51,
                "{expected}"
            );
            bonuses += usize::from(shot.report != Report::Miss);
        }
    }
    assert!(bonuses > 0);
}

#[test]
fn a_round_waits_only_for_those_who_are_here() {
    let mut table = open(3, 1);
    table.away.insert("P2".into());
    table.pick("P0", 1, "A1").unwrap();
    table.pick("P0", 1, "A2").unwrap();
    assert_eq!(round(&table), Some(1));
    table.pick("P1", 1, "A2").unwrap();
    let reveal = table.view(HOST).hunt.unwrap().reveal.unwrap();
    assert_eq!((round(&table), reveal.picks.len(), reveal.picks[0].count), (None, 1, 2));

    table.wait(5000 + 9999);
    assert_eq!(round(&table), Some(2));
    table.wait(1);
    assert_eq!(round(&table), None);
}

#[test]
fn with_nobody_there_no_round_is_spent() {
    let mut table = open(2, 1);
    table.away.extend([name(0), name(1)]);
    table.wait(10 * 60_000);
    assert_eq!(round(&table), Some(1));
}

#[test]
fn a_pick_that_comes_again_counts_once_and_a_late_one_is_refused() {
    let mut table = open(2, 1);
    table.pick("P0", 1, "A1").unwrap();
    table.pick("P1", 1, "B2").unwrap();
    table.wait(5000);
    let (before, closed) = (table.room.clone(), Err(ApiError::Room(RoomError::RoundClosed)));
    assert_eq!(table.pick("P0", 1, "A1"), Ok(()));
    assert_eq!([table.pick("P0", 1, "G7"), table.pick("P0", 3, "G7")], [closed.clone(), closed]);
    assert_eq!(
        ["D4", "J10"].map(|cell| table.pick("P0", 2, cell).unwrap_err().code()),
        ["illegal"; 2]
    );
    assert_eq!(table.pick("P9", 2, "G7"), Err(ApiError::Room(RoomError::NotJoined)));
    assert_eq!(table.room, before);
}

#[test]
fn the_picks_of_a_round_that_the_host_cuts_short_count() {
    let mut table = open(2, 1);
    table.pick("P1", 1, "D4").unwrap();
    assert_eq!(table.view(HOST).hunt.unwrap().fleet, None);
    table.room.end(HOST, table.now).unwrap();
    let view = table.view(HOST);
    assert!(
        view.status == RoomStatus::Over
            && view.round.is_none()
            && view.hunt.unwrap().fleet.is_some()
    );
    assert!(view.standings[0].name == "P1" && view.standings[0].points >= 100);
}

/// Whatever the fleet and the others' picks are, nobody can tell before the round closes.
#[test]
fn a_view_is_the_same_whatever_its_viewer_may_not_know() {
    let views = |seed: u8| {
        let mut table = open(3, seed.into());
        table.pick("P0", 1, "C3").unwrap();
        table.pick("P1", 1, &Cell::new(seed % 7, seed / 7).unwrap().to_string()).unwrap();
        let views = table.room.views(0, None, table.now);
        let all = [Some("P0"), Some("P2"), Some(HOST), None]
            .map(|viewer| [Detail::Whole, Detail::Brief].map(|detail| views.of(viewer, detail)));
        serde_json::to_string(&all).unwrap().replace(&table.room.id().to_string(), "")
    };
    (1..20).for_each(|seed| assert_eq!(views(seed), views(0)));
}
