use std::time::Duration;

use battleship::{Clock, Side};
use matches::{
    Event, Input, Outcome, Reason, Refusal, Reply, Seat, Waiting,
    battleship::{Action, Battleship, Seating},
};

use crate::{
    host::Host,
    setups::{battle, blitz, friends, shot, solo, timed},
};

#[test]
fn chess_clocks_start_with_the_first_move_gain_their_increment_and_run_out() {
    let mut host = blitz(friends(2));
    for next in ["e4", "e5", "Nf3", "Nc6"] {
        host.wait(5000);
        host.play(next);
    }
    assert_eq!([host.left(0), host.left(1)], [177_000, 174_000]);
    host.wait(176_900);
    assert_eq!(host.screen().outcome, None);
    host.wait(100);
    assert_eq!(host.saved.game.game.outcome(), Some(chess::Outcome::Time(chess::Color::Black)));
}

#[test]
fn a_move_that_comes_after_the_flag_is_refused_even_if_nobody_woke_the_match() {
    let mut host = blitz(friends(2));
    host.play("e4");
    host.alarm = None;
    host.wait(180_000);
    assert_eq!(host.send(Input::Act(Seat(1), "e7e5".parse().unwrap())), Err(Refusal::Over));
    assert_eq!(host.events.last(), Some(&Event::Ended));
    assert_eq!(host.screen().outcome, Some(Outcome::new(Some(Seat(0)), Reason::Time)));
}

#[test]
fn no_time_is_lost_between_many_small_inputs() {
    let mut host = blitz(friends(2));
    host.play("e4");
    for _ in 0..100 {
        host.wait(30);
        host.send(Input::Wake).unwrap();
    }
    assert_eq!(host.left(1), 177_000);
}

#[test]
fn the_clock_waits_while_paused_or_unattended() {
    let mut host = battle(timed(Clock::Shared(1)), Seating::Pass, solo(0));
    for stop in [|is_on: bool| Input::Pause(!is_on), Input::Attend] {
        host.wait(10_000);
        host.send(stop(false)).unwrap();
        host.wait(600_000);
        host.send(stop(true)).unwrap();
    }
    assert_eq!(host.left(0), 40_000);
    host.wait(40_000);
    assert_eq!(host.screen().outcome, Some(Outcome::new(None, Reason::Time)));
}

#[test]
fn the_clock_waits_for_a_computer_that_cannot_think_yet() {
    let mut host = battle(timed(Clock::Shared(1)), Seating::Pass, solo(0));
    host.send(Input::Fetching(true)).unwrap();
    host.wait(1000);
    host.act(shot("A1"));
    host.wait(600_000);
    host.answer(Reply::Failed).unwrap();
    host.send(Input::Fetching(false)).unwrap();
    host.wait(600_000);
    assert_eq!(host.left(0), 59_000);
    host.send(Input::Retry).unwrap();
    host.wait(1000);
    assert_eq!(host.left(0), 58_000);
}

#[test]
fn a_clock_catches_up_with_another_tab_but_never_goes_back() {
    for clock in [Clock::Shared(2), Clock::Split(4)] {
        let mut here = battle(timed(clock), Seating::Together, friends(2));
        let (start, mut there) = (here.saved.clock.clone(), here.clone());
        there.wait(30_000);
        for clock in [there.screen().clock.at(there.now), start] {
            here.send(Input::CatchUp(clock)).unwrap();
            assert_eq!(here.left(0), 90_000);
        }
    }
}

#[test]
fn a_stale_clock_does_not_end_a_match_that_went_on_elsewhere() {
    let mut here = blitz(friends(2));
    here.play("e4");
    let mut there = here.clone();
    there.play("e5");
    here.alarm = None;
    here.wait(600_000);
    here.send(Input::Replace(Box::new(there.saved))).unwrap();
    assert_eq!((here.screen().outcome, here.screen().seat, here.left(0)), (None, Seat(0), 180_000));
}

/// A shot at each cell of this side's ships, or of its open water.
fn shots_at(host: &Host<Battleship>, side: Side, is_ship: bool) -> Vec<Action> {
    let fleet = *host.saved.game.battle().unwrap().fleet(side);
    let cells =
        fleet.rules().size().cells().filter(|&cell| fleet.ship_at(cell).is_some() == is_ship);
    cells.map(|cell| shot(&cell.to_string())).collect()
}

#[test]
fn whoever_leads_the_computer_on_a_shared_clock_loses_each_turn_that_they_sit_on() {
    let mut host = battle(timed(Clock::Shared(3)), Seating::Pass, solo(0));
    let (mut water, mut ships) =
        (shots_at(&host, Side::Home, false), shots_at(&host, Side::Home, true));
    host.act(shots_at(&host, Side::Away, true).remove(0));
    for reply in [water.remove(0), water.remove(0)] {
        host.answer(Reply::Action(reply)).unwrap();
        host.wait(500 + 8900);
        assert!(host.screen().can_act());
        host.wait(100);
        assert_eq!(host.screen().waiting, Waiting::Computer);
    }
    host.answer(Reply::Action(ships.remove(0))).unwrap();
    host.wait(180_000);
    assert_eq!(host.screen().outcome, Some(Outcome::new(None, Reason::Time)));
}

#[test]
fn a_host_that_defers_to_another_neither_plays_the_computer_nor_runs_its_clock() {
    let mut host = battle(timed(Clock::Shared(1)), Seating::Pass, solo(0));
    host.act(shot("A1"));
    host.send(Input::Defer(true)).unwrap();
    host.wait(600_000);
    assert_eq!((host.task.is_some(), host.left(0)), (false, 60_000));
    host.send(Input::Defer(false)).unwrap();
    assert!(host.task.is_some());
}

#[test]
fn a_host_that_wakes_late_plays_out_the_turns_that_lapsed_meanwhile() {
    let mut host = battle(timed(Clock::Shared(3)), Seating::Pass, solo(0));
    let (mut water, hit) =
        (shots_at(&host, Side::Home, false), shots_at(&host, Side::Away, true).remove(0));
    host.act(hit);
    host.answer(Reply::Action(water.remove(0))).unwrap();
    host.wait(500);
    host.now += Duration::from_secs(180);
    host.send(Input::Wake).unwrap();
    while host.task.is_some() {
        host.answer(Reply::Action(water.remove(0))).unwrap();
    }
    assert_eq!(host.screen().outcome, Some(Outcome::new(Some(Seat(0)), Reason::Time)));
    assert_eq!(host.saved.game.battle().unwrap().score(Side::Away).shots, 20);
}
