use std::time::Duration;

use battleship::{Clock, Earning, Firing, Fleet, Level, Mark, Rules, Setup, Shot, Side};
use matches::{
    Record, Seat, Step, Viewer,
    battleship::{Action, Battleship, Seating},
};
use protocol::Online;
use rand::{RngExt, seq::IndexedRandom};
use records::SavedMatch;

use crate::support::{Rng, check_states, json, record, rng};

pub const FIRINGS: [Firing; 4] = [Firing::Single, Firing::Streak, Firing::Salvo, Firing::Three];

fn any_rules(rng: &mut Rng) -> Rules {
    let mut setup = Setup::default();
    (setup.rows, setup.columns) = (rng.random_range(7..=12), rng.random_range(7..=12));
    setup.fleet = (0..rng.random_range(1..=5)).map(|_| rng.random_range(1..=4)).collect();
    (setup.apart, setup.named_hits) = rng.random();
    setup.firing = *FIRINGS.choose(rng).unwrap();
    setup.clock = *[Clock::Unlimited, Clock::Split(4)].choose(rng).unwrap();
    if rng.random() {
        setup.weapons = Some(Earning { misses: 4, behind: 2 });
        setup.stock = [rng.random_range(0..=3), 0];
    }
    setup.try_into().unwrap()
}

fn any_action(game: &Battleship, seat: Seat, rng: &mut Rng) -> Action {
    match game.battle() {
        Some(battle) => Action::Fire(Level::Easy.aim(&battle.briefing(seat.into()), rng)),
        None => Action::Deploy(Fleet::shuffle(game.rules, rng).unwrap()),
    }
}

/// A match after this many actions, each of which takes `time`, or at its end.
fn played(
    rules: Rules,
    actions: usize,
    time: Duration,
    choose: fn(&Battleship, Seat, &mut Rng) -> Action,
) -> Record<Battleship> {
    let (mut record, rng) =
        (record(Battleship::new(rules, Seating::Pass).unwrap(), 2), &mut rng(1));
    for _ in 0..actions {
        let Some(&seat) = matches::Game::to_act(&record.game).first() else { break };
        record.charge_clock(seat, time);
        record.step(Step::Act(seat, choose(&record.game, seat, rng)), rng).unwrap();
    }
    record
}

/// Bombs all the water before any ship, for the longest battle that there can be.
fn slowest_action(game: &Battleship, seat: Seat, rng: &mut Rng) -> Action {
    let Some(battle) = game.battle() else { return any_action(game, seat, rng) };
    let side = Side::from(seat);
    let mut cells: Vec<_> = game.rules.size().cells().collect();
    cells.retain(|&cell| battle.chart(side).mark(cell) == Mark::Unknown);
    cells.sort_by_key(|&cell| battle.fleet(side.other()).ship_at(cell).is_some());
    Action::Fire(cells.into_iter().take(battle.shots_due(side)).map(Shot::Bomb).collect())
}

#[test]
fn a_state_is_read_back_as_its_view() {
    for seed in 0..40 {
        let rng = &mut rng(seed);
        let game = Battleship::new(any_rules(rng), Seating::Pass).unwrap();
        let opener = *Side::BOTH.choose(rng).unwrap();
        check_states(record(Battleship { opener, ..game }, 2), rng, any_action);
    }
}

#[test]
fn a_fleet_is_shown_only_to_its_owner_until_the_end() {
    for actions in [1, 2, 30] {
        let game = played(Rules::default(), actions, Duration::ZERO, any_action).game;
        let fleet = Fleet::shuffle(game.rules, &mut rng(1)).unwrap().to_string();
        let viewers = [Viewer::Seat(Seat(0)), Viewer::Seat(Seat(1)), Viewer::Spectator];
        assert_eq!(
            viewers.map(|viewer| json(&game, viewer).contains(&fleet)),
            [true, false, false]
        );
    }
}

#[test]
fn turns_that_do_not_fit_the_boards_make_no_sense() {
    let game = played(Rules::default(), 10, Duration::ZERO, any_action).game;
    let mut state = game.state(Viewer::Spectator);
    state.battle.as_mut().unwrap().turns = Some(String::new());
    assert_eq!(Battleship::read_state(state), None);
}

#[test]
fn a_classic_battle_is_under_a_kilobyte_at_move_fifty() {
    let game = played(Rules::default(), 2 + 50, Duration::from_secs(20), any_action).game;
    let text = json(&game, Viewer::Seat(Seat(0)));
    assert!(text.len() < 1000, "{} bytes: {text}", text.len());
}

#[test]
fn the_longest_battle_and_its_record_take_at_most_4800_bytes() {
    for firing in FIRINGS {
        let mut setup = Setup::default();
        (setup.rows, setup.columns, setup.fleet) = (12, 12, vec![2; Rules::MOST_SHIPS]);
        (setup.firing, setup.named_hits, setup.stock) = (firing, true, [3; 2]);
        setup.weapons = Some(Earning { misses: 12, behind: 12 });
        let time = Duration::from_secs(14 * 24 * 60 * 60);
        let record = played(setup.try_into().unwrap(), usize::MAX, time, slowest_action);
        let state = json(&record.game, Viewer::Seat(Seat(0)));
        let saved = SavedMatch::new(record, 1_800_000_000_000, &mut rng(0)).write();
        let size = state.len() + saved.len();
        assert!(size <= 4800, "{size} bytes: {state} {saved}");
    }
}
