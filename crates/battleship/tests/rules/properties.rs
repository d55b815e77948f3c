use std::time::Duration;

use battleship::{
    Cell, Clock, Computer, Draft, Earning, Firing, Fleet, Game, Level, Mark, Outcome, Preset,
    Rules, Setup, Ship, Side, Span,
};
use proptest::{prelude::*, sample::select};
use rand::RngExt;

use crate::support::{QUICK_LEVELS, config, game, rng};

fn any_war() -> impl Strategy<Value = Setup> {
    let custom = (4..=12u8, 4..=12u8, prop::collection::vec(1..=6u8, 1..=6)).prop_map(
        |(rows, columns, fleet)| {
            let mut setup = Setup::default();
            (setup.rows, setup.columns, setup.fleet) = (rows, columns, fleet);
            setup
        },
    );
    prop_oneof![select(Preset::ALL).prop_map(|preset| preset.rules().into()), custom]
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let firing = select(&[Firing::Single, Firing::Streak, Firing::Salvo, Firing::Three]);
    let clock = select(&[Clock::Unlimited, Clock::Unlimited, Clock::Shared(3), Clock::Split(3)]);
    let weapons =
        prop::option::of((1..9u8, 1..7u8).prop_map(|(misses, behind)| Earning { misses, behind }));
    (any_war(), any::<[bool; 3]>(), firing, clock, weapons)
        .prop_map(|(mut setup, switches, firing, clock, weapons)| {
            [setup.apart, setup.named_hits, setup.handicap] = switches;
            (setup.firing, setup.clock, setup.weapons) = (firing, clock, weapons);
            Rules::try_from(setup).unwrap()
        })
        .prop_filter("no room", |rules| rules.check_room().is_ok())
}

fn chart_is_true(game: &Game, side: Side) -> bool {
    let (chart, fleet) = (game.chart(side), game.fleet(side.other()));
    game.rules().size().cells().all(|cell| {
        let ship = fleet.ship_at(cell).map(|(ship, _)| ship);
        match chart.mark(cell) {
            Mark::Unknown => true,
            Mark::Miss | Mark::Clear => ship.is_none(),
            Mark::Hit(named) => {
                ship.is_some() && named == ship.filter(|_| game.rules().named_hits())
            }
            Mark::Sunk(wreck) => ship == Some(wreck),
        }
    })
}

fn ends_legally_and_replays(
    rules: Rules,
    levels: [Level; 2],
    opener: Side,
    seed: u64,
) -> Result<(), TestCaseError> {
    let (rng, mut computers) = (&mut rng(seed), levels.map(Computer::new));
    let fleets = Side::BOTH.map(|side| computers[side].lay_fleet(rules, rng).unwrap());
    for fleet in fleets {
        prop_assert_eq!(Fleet::parse(rules, &fleet.to_string())?, fleet);
    }
    // Half of the time, each has seen the other's fleet before.
    if seed.is_multiple_of(2) {
        for side in Side::BOTH {
            computers[side].see_fleet(&fleets[side.other()]);
        }
    }
    let start = Game::new(fleets, opener)?;
    let (mut game, mut now) = (start.clone(), Duration::ZERO);
    while let Some(side) = game.to_move() {
        prop_assert!(game.turns().len() < 2 * 144 + 2);
        now += Duration::from_millis(rng.random_range(0..4000));
        if !game.call_time(now) {
            game.fire(&computers[side].aim(&game.briefing(side), rng), now)?;
        }
    }
    prop_assert!(Side::BOTH.iter().all(|&side| chart_is_true(&game, side)));
    if let Some(Outcome::Conquest(winner)) = game.outcome() {
        prop_assert_eq!(game.score(winner).hits, rules.ships().map(Ship::length).sum::<u8>());
    }
    prop_assert_eq!(start.replay(&game.notation())?, game);
    Ok(())
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn the_admiral_plays_any_rules(rules in any_rules(), opener in select(&Side::BOTH), seed: u64) {
        ends_legally_and_replays(rules, [Level::Admiral, Level::Easy], opener, seed)?;
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn every_game_ends_legally_and_replays_to_the_same_state(
        rules in any_rules(),
        levels in [select(QUICK_LEVELS), select(QUICK_LEVELS)],
        opener in select(&Side::BOTH),
        seed: u64,
    ) {
        ends_legally_and_replays(rules, levels, opener, seed)?;
    }

    #[test]
    fn a_shuffled_fleet_is_legal_and_stays_so_when_turned(rules in any_rules(), seed: u64, segment in 0..6u8) {
        let fleet = Fleet::shuffle(rules, &mut rng(seed))?;
        prop_assert_eq!(Fleet::parse(rules, &fleet.to_string())?, fleet);
        let mut draft = Draft::from(fleet);
        for (ship, from) in fleet.ships() {
            if let Ok(to) = draft.turn(ship, segment) {
                prop_assert!(ship.length() == 1 || to.direction() != from.direction());
            }
            prop_assert_eq!(Draft::parse(rules, &draft.to_string())?, draft);
        }
    }

    #[test]
    fn rules_survive_storage(rules in any_rules()) {
        prop_assert_eq!(serde_json::from_str::<Rules>(&serde_json::to_string(&rules)?)?, rules);
    }

    #[test]
    fn whatever_text_is_accepted_reads_the_same_once_written(
        text in "([A-La-l][0-9]{1,2}[a-z]{0,2}|[ +*?<>.é-]){0,6}",
    ) {
        if let Ok(cell) = text.parse::<Cell>() {
            prop_assert_eq!(cell.to_string().parse(), Ok(cell));
        }
        if let Ok(span) = text.parse::<Span>() {
            prop_assert_eq!(span.to_string().parse(), Ok(span));
        }
        if let Ok(played) = game(|_| {}).replay(&text) {
            prop_assert_eq!(game(|_| {}).replay(&played.notation())?, played);
        }
    }
}
