use std::{collections::HashMap, num::NonZeroU32};

use battleship::{
    Cell, Chart, ChartError, Direction, Draft, Fleet, Mark, Method, Odds, OddsError, Preset, Rules,
    Span,
};
use proptest::prelude::*;

use crate::support::{cell, config, position, rng, rules, span};

fn exact(chart: &Chart) -> Result<Odds, OddsError> {
    Odds::of(chart, Method::Best, &mut rng(0))
}

fn sampled(chart: &Chart, samples: u32) -> Result<Odds, OddsError> {
    Odds::of(chart, Method::Sampled(NonZeroU32::new(samples).unwrap()), &mut rng(0))
}

fn chart(rules: Rules, misses: &str, hits: &str) -> Chart {
    let mut chart = Chart::new(rules);
    misses.split_whitespace().for_each(|miss| chart.note_miss(cell(miss)).unwrap());
    hits.split_whitespace().for_each(|hit| chart.note_hit(cell(hit)).unwrap());
    chart
}

fn war(rows: u8, columns: u8, fleet: &[u8], apart: bool) -> Rules {
    rules(|setup| {
        (setup.rows, setup.columns, setup.fleet, setup.apart) =
            (rows, columns, fleet.into(), apart);
    })
}

/// Every way to finish the draft, by the public placement rules alone.
fn completions(draft: Draft, visit: &mut impl FnMut(Fleet)) {
    let Some(ship) = draft.docked().next() else { return visit(draft.finish().unwrap()) };
    let directions = [Direction::Across, Direction::Down];
    for first in draft.rules().size().cells() {
        for &direction in &directions[..usize::from(ship.length().min(2))] {
            let mut next = draft;
            let span = Span::through(first, 0, direction, ship.length());
            if span.is_some_and(|span| next.place(ship, span).is_ok()) {
                completions(next, visit);
            }
        }
    }
}

/// The fleets that fit, and how many of them have a ship afloat on each cell.
fn brute_force(chart: &Chart) -> (u32, HashMap<Cell, u32>) {
    let mut wrecks = Draft::new(chart.rules());
    chart.wrecks().for_each(|(ship, span)| wrecks.place(ship, span).unwrap());
    let (mut fleets, mut covering) = (0, HashMap::new());
    completions(wrecks, &mut |fleet| {
        let fits = |cell| match (chart.mark(cell), fleet.ship_at(cell)) {
            (Mark::Miss | Mark::Clear, ship) => ship.is_none(),
            (Mark::Hit(_), None) => false,
            (Mark::Hit(named), Some((ship, span))) => {
                named.is_none_or(|named| named == ship)
                    && span.cells().any(|cell| chart.mark(cell) == Mark::Unknown)
            }
            (Mark::Unknown | Mark::Sunk(_), _) => true,
        };
        if chart.rules().size().cells().all(fits) {
            fleets += 1;
            let afloat = fleet.ships().filter(|&(ship, _)| wrecks.span(ship).is_none());
            afloat
                .flat_map(|(_, span)| span.cells())
                .for_each(|cell| *covering.entry(cell).or_default() += 1);
        }
    });
    (fleets, covering)
}

fn small_position() -> impl Strategy<Value = Chart> {
    let fleets = [&[3][..], &[3, 2], &[2, 2, 1], &[3, 2, 2], &[4, 3, 2, 2], &[4, 4, 3, 3, 2]];
    (prop::sample::select(fleets.to_vec()), any::<(bool, bool, u64)>(), 0..14_usize).prop_map(
        |(fleet, (apart, named, seed), shots)| {
            let rules = rules(|setup| {
                (setup.rows, setup.columns, setup.fleet) = (4, 5, fleet.into());
                (setup.apart, setup.named_hits) = (apart && fleet.len() < 4, named);
            });
            position(rules, shots, seed).chart().clone()
        },
    )
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn both_methods_agree_with_brute_force(chart in small_position()) {
        let (fleets, covering) = brute_force(&chart);
        let (exact, sampled) = (exact(&chart).unwrap(), sampled(&chart, 5000).unwrap());
        prop_assert_eq!(exact.fleets(), Some(fleets.into()));
        for cell in chart.rules().size().cells() {
            let chance = f64::from(*covering.get(&cell).unwrap_or(&0)) / f64::from(fleets);
            prop_assert!((exact.chance(cell) - chance).abs() < 1e-12, "{cell}");
            prop_assert!((sampled.chance(cell) - chance).abs() < 0.05, "{cell}");
        }
    }
}

#[test]
fn the_published_counts_are_reproduced() {
    let classic = |side, apart| Chart::new(war(side, side, &[5, 4, 3, 3, 2], apart));
    for (side, fleets) in [(5, 80_848), (6, 6_687_136), (7, 124_757_096), (8, 1_142_253_520)] {
        assert_eq!(exact(&classic(side, false)).unwrap().fleets(), Some(fleets));
    }
    assert_eq!(exact(&classic(10, true)).unwrap().fleets(), Some(3_851_502_784));
    let odds = exact(&classic(10, false)).unwrap();
    assert_eq!(odds.fleets(), Some(30_093_975_536));
    for (name, covering) in [("A1", 2_407_483_864.0), ("E5", 6_428_054_040.0)] {
        assert!((odds.chance(cell(name)) * 30_093_975_536.0 - covering).abs() < 0.01);
    }
}

#[test]
fn the_sampler_agrees_with_the_exact_odds_of_classic_positions() {
    for (seed, shots) in (0..).zip([6, 12, 20, 30, 45]) {
        let rules = rules(|setup| setup.apart = seed % 2 == 1);
        let briefing = position(rules, shots, seed);
        let (exact, sampled) =
            (exact(briefing.chart()).unwrap(), sampled(briefing.chart(), 3000).unwrap());
        assert!(exact.is_exact() && !sampled.is_exact() && sampled.fleets().is_none());
        for cell in rules.size().cells() {
            assert!((exact.chance(cell) - sampled.chance(cell)).abs() < 0.04, "{seed} {cell}");
        }
    }
}

#[test]
fn a_large_fleet_is_estimated_and_the_chances_add_up_to_its_cells() {
    let odds = exact(&Chart::new(Preset::Russian.rules())).unwrap();
    let cells: f64 = Preset::Russian.rules().size().cells().map(|cell| odds.chance(cell)).sum();
    assert!(!odds.is_exact() && (cells - 20.0).abs() < 1e-9);
}

#[test]
fn the_sampler_does_not_stall_when_hardly_any_fleet_fits() {
    let rules = Preset::Marathon.rules();
    let fleet = Fleet::shuffle(rules, &mut rng(3)).unwrap();
    let mut chart = Chart::new(rules);
    let (water, ships): (Vec<_>, Vec<_>) =
        rules.size().cells().partition(|&cell| fleet.ship_at(cell).is_none());
    for miss in water {
        chart.note_miss(miss).unwrap();
    }
    let odds = sampled(&chart, 200).unwrap();
    assert!(ships.iter().all(|&cell| odds.chance(cell) > 0.999));
}

#[test]
fn a_chart_that_no_fleet_fits_is_an_error() {
    let skirmish = Preset::Skirmish.rules();
    for impossible in [
        chart(skirmish, "A2 B1", "A1"),
        chart(skirmish, "", "A1 C3 D1"),
        // Wholly on hits, the ship would have sunk.
        chart(war(4, 4, &[2], false), "", "A1 A2"),
        chart(war(4, 4, &[3, 2], true), "", "A1 B2"),
        chart(Preset::Russian.rules(), "", "A1 A2 A3 A4 A5"),
    ] {
        assert_eq!(exact(&impossible), Err(OddsError::NoFleet));
        assert_eq!(sampled(&impossible, 50), Err(OddsError::NoFleet));
    }
}

#[test]
fn a_chart_refuses_what_contradicts_it() {
    let mut chart = chart(war(6, 6, &[3, 2], true), "F6", "F1");
    chart.note_sunk(span("A1-A2")).unwrap();
    let before = chart.clone();
    assert_eq!(chart.note_miss(cell("G1")), Err(ChartError::OffBoard(cell("G1"))));
    assert_eq!(chart.note_miss(cell("F1")), Err(ChartError::MissAndHit(cell("F1"))));
    assert_eq!(chart.note_hit(cell("F6")), Err(ChartError::MissAndHit(cell("F6"))));
    assert_eq!(chart.note_hit(cell("B3")), Err(ChartError::BesideWreck(cell("B3"))));
    assert_eq!(chart.note_sunk(span("D1-D2")), Err(ChartError::NoSuchShip(span("D1-D2"))));
    assert_eq!(chart.note_sunk(span("A1-A2")), Ok(()));
    assert_eq!(chart, before);
}
