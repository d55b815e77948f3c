use std::time::Duration;

use battleship::{Clock, Earning, Fleet, Outcome, Rules, Side};

use crate::support::{bombs, game};

#[test]
fn moves_are_written_with_their_times() {
    let mut game = game(|_| {});
    game.fire(&bombs("B7"), Duration::from_millis(2500)).unwrap();
    game.fire(&bombs("J10"), Duration::from_millis(5100)).unwrap();
    game.resign(Side::Home, Duration::from_millis(5100)).unwrap();
    assert_eq!(game.notation(), "B7zJ10ba<a");
}

#[test]
fn every_kind_of_move_is_read_back() {
    let start = game(|setup| {
        (setup.weapons, setup.clock) = (Some(Earning { misses: 1, behind: 9 }), Clock::Shared(1));
    });
    let moves = "J1aJ1a+J9bJ2a?A1B1C1D1E10cJ3aH8a*C2b.wy";
    let game = start.replay(moves).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Time(Side::Away)));
    assert_eq!(game.notation(), moves);
}

#[test]
fn bad_moves_are_refused_by_number() {
    for (moves, message) in [
        ("A1aB", "Move 2 cannot be read."),
        ("A1", "Move 1 cannot be read."),
        ("A1zzzzzzzzzzzz", "Move 1 cannot be read."),
        ("é1a", "Move 1 cannot be read."),
        ("A1a.a", "Move 2 cannot be read."),
        ("A1aA1aA1a", "Move 3 is illegal: A1 has already been fired at."),
        (">aA1a", "Move 1 is illegal: The battle is over."),
    ] {
        assert_eq!(game(|_| {}).replay(moves).unwrap_err().to_string(), message);
    }
}

#[test]
fn bad_fleets_are_refused_with_the_cause() {
    for (fleet, message) in [
        ("A1-A5", "A fleet has the wrong number of ships."),
        ("A1-A5 - - - -", "A fleet has the wrong number of ships."),
        ("A1-A5 A1-D1 - - -", "The Battleship would overlap the Carrier."),
        ("A1-E5 - - - -", "A1 to E5 is diagonal: a ship lies across or down."),
    ] {
        assert_eq!(Fleet::parse(Rules::default(), fleet).unwrap_err().to_string(), message);
    }
}
