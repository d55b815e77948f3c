use std::time::Duration;

use battleship::{Clock, Outcome, PlayError, Side};

use crate::support::{bombs, game, play};

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[test]
fn an_unlimited_clock_never_ends_the_game() {
    let mut game = game(|_| {});
    assert!(!game.call_time(Duration::MAX));
    assert_eq!(game.time_left(Side::Home, seconds(5)), None);
}

#[test]
fn at_zero_more_hits_win_and_equal_is_a_draw() {
    for (shots, outcome) in [
        ("A1 B1", Outcome::Time(Side::Home)),
        ("B1 A1", Outcome::Time(Side::Away)),
        ("A1 A1", Outcome::Draw),
    ] {
        let mut game = game(|setup| setup.clock = Clock::Shared(3));
        play(&mut game, shots);
        assert!(!game.call_time(seconds(179)));
        assert_eq!(game.fire(&bombs("J1"), seconds(180)), Err(PlayError::OutOfTime));
        assert!(game.call_time(seconds(500)));
        assert_eq!((game.outcome(), game.elapsed()), (Some(outcome), seconds(180)));
    }
}

#[test]
fn on_a_split_clock_whoever_runs_out_loses() {
    let mut game = game(|setup| setup.clock = Clock::Split(3));
    game.fire(&bombs("A1"), seconds(80)).unwrap();
    game.fire(&bombs("B1"), seconds(85)).unwrap();
    assert_eq!(
        Side::BOTH.map(|side| game.time_left(side, seconds(88))),
        [Some(seconds(7)), Some(seconds(85))]
    );
    assert!(game.call_time(seconds(95)));
    assert_eq!(game.outcome(), Some(Outcome::Time(Side::Away)));
}

#[test]
fn time_is_kept_in_tenths_and_never_runs_backwards() {
    let mut game = game(|_| {});
    game.fire(&bombs("A1"), Duration::from_millis(1299)).unwrap();
    game.fire(&bombs("A1"), Duration::ZERO).unwrap();
    assert_eq!(game.elapsed(), Duration::from_millis(1200));
}
