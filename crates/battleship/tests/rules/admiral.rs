use std::collections::{BTreeSet, HashSet};

use battleship::{
    Briefing, Cell, Chart, Computer, Fleet, Habit, Lessons, Level, Memory, Preset, Rules, Shot,
};

use crate::support::{cell, position, rng, rules};

fn quick() -> Rules {
    Preset::Quick.rules()
}

fn admiral() -> Computer {
    Computer::new(Level::Admiral)
}

fn shown(fleets: impl IntoIterator<Item = Fleet>) -> Computer {
    let mut admiral = admiral();
    fleets.into_iter().for_each(|fleet| admiral.see_fleet(&fleet));
    admiral
}

/// Uniform Quick fleets among those that pass.
fn fleets(seed: u64, passes: fn(&Fleet) -> bool) -> impl Iterator<Item = Fleet> {
    let mut rng = rng(seed);
    std::iter::repeat_with(move || Fleet::shuffle(quick(), &mut rng).unwrap()).filter(passes)
}

fn cells(fleet: &Fleet) -> impl Iterator<Item = Cell> {
    fleet.ships().flat_map(|(_, span)| span.cells())
}

fn hugs_the_edge(fleet: &Fleet) -> bool {
    cells(fleet).all(|cell| cell.row() % 6 == 0 || cell.column() % 6 == 0)
}

fn keeps_apart(fleet: &Fleet) -> bool {
    let apart = rules(|setup| {
        *setup = quick().into();
        setup.apart = true;
    });
    Fleet::parse(apart, &fleet.to_string()).is_ok()
}

fn total_shots(computer: &mut Computer, fleets: impl Iterator<Item = Fleet>) -> usize {
    (0..).zip(fleets).map(|(seed, fleet)| computer.hunt(&fleet, &mut rng(seed)).len()).sum()
}

#[test]
fn it_fires_a_forced_shot() {
    let mut chart = Chart::new(quick());
    chart.note_miss(cell("A2")).unwrap();
    chart.note_hit(cell("A1")).unwrap();
    for seed in 0..5 {
        let shots = admiral().aim(&chart.clone().into(), &mut rng(seed));
        assert_eq!(shots, [Shot::Bomb(cell("B1"))]);
    }
}

#[test]
fn it_finds_a_last_ship_sooner_than_the_likeliest_cell_would() {
    // With one ship, Hard's density is the exact odds.
    let rules = rules(|setup| (setup.rows, setup.columns, setup.fleet) = (7, 7, vec![3]));
    let every_berth: BTreeSet<_> =
        (0..1000).map(|seed| Fleet::shuffle(rules, &mut rng(seed)).unwrap().to_string()).collect();
    let [admiral, hard] = [Level::Admiral, Level::Hard].map(|level| {
        // With one seed for all the berths, luck plays no part.
        let hunt = |berth: &String| {
            Computer::new(level).hunt(&Fleet::parse(rules, berth).unwrap(), &mut rng(0)).len()
        };
        every_berth.iter().map(hunt).sum::<usize>()
    });
    assert_eq!(every_berth.len(), 70);
    assert!(admiral < hard, "{admiral} {hard}");
}

#[test]
fn its_openings_vary_and_remembering_them_changes_nothing() {
    let (fleet, mut veteran) = (fleets(0, |_| true).next().unwrap(), admiral());
    let mut openings = HashSet::new();
    for seed in 0..12 {
        let hunt = veteran.hunt(&fleet, &mut rng(seed));
        assert_eq!(hunt, admiral().hunt(&fleet, &mut rng(seed)));
        openings.insert(hunt[..3].to_vec());
    }
    assert!(openings.len() > 6, "{}", openings.len());
}

#[test]
fn it_learns_each_habit_and_then_needs_fewer_shots() {
    type Passes = fn(&Fleet) -> bool;
    let habits: [(Habit, Passes); 4] = [
        (Habit::Depth, hugs_the_edge),
        (Habit::Apart, keeps_apart),
        (Habit::Region, |fleet| cells(fleet).all(|cell| cell.column() < 3)),
        (Habit::Direction, |fleet| {
            fleet.ships().all(|(_, at)| at.first().row() == at.last().row())
        }),
    ];
    for (habit, passes) in habits {
        let mut learner = shown(fleets(1, passes).take(12));
        assert!(Lessons::new(learner.memory(), quick()).habits().contains(&habit), "{habit:?}");
        let next = || fleets(2, passes).take(12);
        assert!(
            total_shots(&mut learner, next()) < total_shots(&mut admiral(), next()),
            "{habit:?}"
        );
    }
}

#[test]
fn it_goes_straight_for_a_fleet_that_keeps_coming_back() {
    let fleet = fleets(3, |_| true).next().unwrap();
    let mut learner = shown([fleet; 3]);
    assert_eq!(learner.hunt(&fleet, &mut rng(0)).len(), 9);
    let lessons = Lessons::new(learner.memory(), quick());
    assert_eq!(lessons.fleets(), 3);
    assert!(cells(&fleet).all(|cell| lessons.chance(cell) > 0.8));
}

#[test]
fn it_finds_no_habit_in_random_fleets_and_drops_one_that_has_ended() {
    let reformed = fleets(4, hugs_the_edge).take(6).chain(fleets(5, |_| true).take(10));
    assert_eq!(Lessons::new(shown(reformed).memory(), quick()).habits(), []);
}

#[test]
fn it_still_sinks_a_fleet_that_breaks_the_habit() {
    let mut learner = shown(fleets(6, |fleet| hugs_the_edge(fleet) && keeps_apart(fleet)).take(8));
    let huddled = Fleet::parse(quick(), "C2-C5 D3-D5 E3-E4").unwrap();
    assert!(learner.hunt(&huddled, &mut rng(0)).len() < 40);
}

#[test]
fn one_war_teaches_nothing_about_another() {
    let learner = shown(fleets(7, hugs_the_edge).take(5));
    let lessons = Lessons::new(learner.memory(), Preset::Skirmish.rules());
    assert_eq!((lessons.fleets(), lessons.habits()), (0, &[][..]));
}

#[test]
fn its_first_fleet_shuns_the_centre_but_may_lie_anywhere() {
    let lay = |level: Level| -> Vec<Cell> {
        let fleet = |seed| level.lay_fleet(quick(), &Memory::default(), &mut rng(seed)).unwrap();
        (0..300).flat_map(|seed| cells(&fleet(seed)).collect::<Vec<_>>()).collect()
    };
    let central = |cells: &[Cell]| {
        cells
            .iter()
            .filter(|cell| cell.row().abs_diff(3) <= 1 && cell.column().abs_diff(3) <= 1)
            .count()
    };
    let hidden = lay(Level::Admiral);
    assert!(central(&hidden) * 10 < central(&lay(Level::Hard)) * 9);
    assert_eq!(hidden.iter().collect::<HashSet<_>>().len(), 49);
}

#[test]
fn it_moves_its_fleet_to_where_the_player_looks_last() {
    let from_the_top: Vec<_> = quick().size().cells().collect();
    let mut admiral = admiral();
    (0..3).for_each(|_| admiral.see_hunt(quick(), &from_the_top));
    for seed in 0..10 {
        let fleet = admiral.lay_fleet(quick(), &mut rng(seed)).unwrap();
        assert!(cells(&fleet).all(|cell| cell.row() >= 3), "{fleet}");
    }
}

#[test]
fn a_memory_is_bounded_and_survives_being_written() {
    let mut memory = Memory::default();
    for fleet in fleets(8, |_| true).take(60) {
        memory.see_fleet(&fleet);
        memory.see_hunt(quick(), &Cell::parse_list("A1 B2 A1 L12").unwrap());
    }
    assert_eq!(Lessons::new(&memory, quick()).fleets(), 40);
    let text = serde_json::to_string(&memory).unwrap();
    assert!(text.contains(r#""A1B2""#));
    assert_eq!(serde_json::from_str::<Memory>(&text).unwrap(), memory);
}

#[test]
fn a_briefing_survives_being_sent() {
    for seed in 0..40 {
        let rules = rules(|setup| (setup.named_hits, setup.apart) = (seed % 2 == 0, seed % 3 == 0));
        let briefing = position(rules, 55, seed);
        let text = serde_json::to_string(&briefing).unwrap();
        assert_eq!(serde_json::from_str::<Briefing>(&text).unwrap(), briefing);
    }
}
