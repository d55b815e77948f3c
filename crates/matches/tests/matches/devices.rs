use battleship::{Clock, Fleet, Rules, Shot};
use matches::{
    Input, Kind, Name, Player, Players, Record, Refusal, Screen, Seat, Viewer,
    battleship::{Action, Battleship, Seating},
};

use crate::{
    host::{Host, rng},
    setups::{battle, blitz, friends, shot, solo, timed},
};

fn showing(host: &Host<Battleship>) -> (Screen, usize, [bool; 2]) {
    let view = host.screen();
    let fleets = view.game.battle().map(|battle| battle.fleets.map(|fleet| fleet.is_some()));
    (view.screen(), view.seat.0, fleets.unwrap_or_default())
}

fn deploy(seed: u64) -> Action {
    Action::Deploy(Fleet::shuffle(Rules::default(), &mut rng(seed)).unwrap())
}

#[test]
fn a_device_that_is_passed_is_covered_between_turns_and_costs_no_time() {
    let mut host = battle(timed(Clock::Split(2)), Seating::Pass, friends(2));
    assert_eq!(showing(&host), (Screen::Covered, 0, [false, false]));
    assert_eq!(host.send(Input::Act(Seat(0), shot("A1"))), Err(Refusal::NotYourTurn));
    host.send(Input::Uncover).unwrap();
    assert_eq!(host.send(Input::HandOver), Err(Refusal::Unavailable));
    host.wait(20_000);
    host.act(shot("A1"));
    host.wait(600_000);
    assert_eq!(showing(&host), (Screen::Passing, 0, [true, false]));
    assert_eq!(host.send(Input::Act(Seat(1), shot("A1"))), Err(Refusal::NotYourTurn));
    host.send(Input::HandOver).unwrap();
    host.wait(600_000);
    assert_eq!(showing(&host), (Screen::Covered, 1, [false, false]));
    host.send(Input::Uncover).unwrap();
    assert_eq!(showing(&host), (Screen::Open, 1, [false, true]));
    assert_eq!([host.left(0), host.left(1)], [40_000, 60_000]);
}

#[test]
fn sitting_together_shows_no_fleet_until_the_end_and_turns_after_a_beat() {
    let mut host = battle(Rules::default(), Seating::Together, friends(2));
    host.act(shot("A1"));
    host.wait(749);
    assert_eq!(showing(&host), (Screen::Open, 0, [false, false]));
    host.wait(1);
    assert_eq!(showing(&host), (Screen::Open, 1, [false, false]));
    host.send(Input::Resign(Seat(0))).unwrap();
    assert_eq!(showing(&host), (Screen::Open, 1, [true, true]));
}

#[test]
fn friends_place_behind_covers_and_take_turns_to_open() {
    let game = Battleship::new(Rules::default(), Seating::Together).unwrap();
    let mut record = Record::new(game, friends(2));
    for opener in [0, 1, 0] {
        let mut host = Host::new(record);
        for seat in 0..2 {
            assert_eq!((host.screen().screen(), host.screen().seat), (Screen::Covered, Seat(seat)));
            host.send(Input::Uncover).unwrap();
            host.act(deploy(1));
        }
        assert_eq!(showing(&host), (Screen::Open, opener, [false, false]));
        host.send(Input::Resign(Seat(opener))).unwrap();
        record = host.saved.rematch(&mut rng(1));
    }
    assert_eq!(record.series, [1, 2]);
}

#[test]
fn no_series_is_kept_against_the_computer_and_it_never_opens_a_battle() {
    let mut host = battle(Rules::default(), Seating::Pass, solo(0));
    host.send(Input::Resign(Seat(0))).unwrap();
    let fresh = Record::new(Battleship::new(Rules::default(), Seating::Pass).unwrap(), solo(0));
    assert_eq!(host.saved.rematch(&mut rng(1)), fresh);
}

#[test]
fn someone_remote_lays_a_fleet_at_the_same_time_and_allows_no_pause_or_help() {
    let players = Players(
        [Kind::Here, Kind::Remote].map(|kind| Player { name: Name::default(), kind }).into(),
    );
    let game = Battleship::new(Rules::default(), Seating::Pass).unwrap();
    let mut host = Host::new(Record::new(game, players));
    assert_eq!([host.screen().name(Seat(0)), host.screen().name(Seat(1))], ["You", "Player 2"]);
    assert_eq!(host.screen().to_act, [Seat(0), Seat(1)]);
    host.send(Input::Act(Seat(1), deploy(1))).unwrap();
    host.act(deploy(2));
    host.act(shot("A1"));
    assert_eq!(showing(&host), (Screen::Open, 0, [true, false]));
    assert!(host.running.view(Viewer::Seat(Seat(1))).can_act());
    assert!(!host.running.view(Viewer::Spectator).can_act());
    for input in [Input::Pause(true), Input::Undo, Input::Hint(Seat(1))] {
        assert_eq!(host.send(input), Err(Refusal::Unavailable));
    }
}

#[test]
fn a_chess_rematch_changes_the_colours() {
    let mut host = blitz(friends(2));
    host.play("f3 e5 g4 Qh4");
    let next = host.saved.rematch(&mut rng(1));
    assert_eq!((next.players.bare_name(Seat(0)), &next.series[..]), ("Bo", &[1, 0][..]));
}

#[test]
fn a_blitz_falls_where_the_match_says_and_not_where_it_is_told() {
    let mut setup = battleship::Setup::default();
    setup.weapons = Some(battleship::Earning { misses: 1, behind: 9 });
    let mut host = battle(setup.try_into().unwrap(), Seating::Together, friends(2));
    let has_blitz = |host: &Host<Battleship>| {
        let view = host.screen();
        view.game.battle().unwrap().arsenals[view.seat.0].has(battleship::Weapon::Blitz)
    };
    for cell in Rules::default().size().cells().flat_map(|cell| [cell; 2]) {
        if !has_blitz(&host) {
            host.act(Action::Fire(vec![Shot::Bomb(cell)]));
            host.wait(750);
        }
    }
    let chosen = Shot::blitz(Rules::default().size(), &mut rng(9));
    host.act(Action::Fire(vec![chosen]));
    let fired = host.screen().game.battle().unwrap().turns.last().unwrap().shots[0];
    assert!(matches!(fired, Shot::Blitz(_)) && fired != chosen);
}
