//! Steps on a record alone, as a server takes them.

use std::time::Duration;

use battleship::{Rules, Side};
use matches::{
    Clock, Game, Outcome, Reason, Record, Refusal, Seat, Step,
    battleship::{Battleship, Seating},
    words::Words,
};

use crate::{
    host::rng,
    setups::{blitz, friends},
};

#[test]
fn a_refused_step_changes_nothing() {
    let mut record = blitz(friends(2)).saved;
    record.step(Step::OfferDraw(Seat(1)), &mut rng(0)).unwrap();
    let before = record.clone();
    for (step, refusal) in [
        (Step::Act(Seat(1), "e7e5".parse().unwrap()), "Not yet: wait for your turn."),
        (Step::Act(Seat(0), "e2e5".parse().unwrap()), "The pawn on e2 cannot reach e5."),
        (Step::Timeout(Seat(1)), "Not yet: wait for your turn."),
        (Step::Leave(Seat(1)), "Not yet: wait for your turn."),
        (Step::AnswerDraw(Seat(1), true), "No draw has been offered."),
        (Step::Resign(Seat(2)), "The game has no such seat."),
    ] {
        assert_eq!(record.step(step, &mut rng(0)).unwrap_err().to_string(), refusal);
        assert_eq!(record, before);
    }
}

#[test]
fn an_ending_has_its_reason_and_ends_an_offer() {
    for (step, reason) in [
        (Step::Resign(Seat(0)), Reason::Resignation),
        (Step::Timeout(Seat(0)), Reason::Time),
        (Step::Leave(Seat(0)), Reason::Absence),
    ] {
        let mut record = blitz(friends(2)).saved;
        record.step(Step::OfferDraw(Seat(0)), &mut rng(0)).unwrap();
        record.step(step, &mut rng(0)).unwrap();
        assert_eq!(record.outcome(), Some(Outcome::new(Some(Seat(1)), reason)));
        assert_eq!(record.draw_offer, None);
        assert_eq!(record.step(step, &mut rng(0)), Err(Refusal::Over));
    }
}

#[test]
fn a_clock_is_charged_in_ticks_and_only_during_play() {
    let (mut record, hour) = (blitz(friends(2)).saved, Duration::from_secs(3600));
    assert_eq!(record.charge_clock(Seat(0), hour), Duration::ZERO);
    record.step(Step::Act(Seat(0), "e2e4".parse().unwrap()), &mut rng(0)).unwrap();
    assert_eq!(record.charge_clock(Seat(1), Duration::from_millis(250)).as_millis(), 200);
    record.charge_clock(Seat(1), hour);
    assert_eq!(record.outcome(), Some(Outcome::new(Some(Seat(0)), Reason::Time)));
    assert_eq!(record.charge_clock(Seat(0), hour), Duration::ZERO);
}

#[test]
fn a_restart_keeps_the_opener_and_the_series() {
    let game = Battleship::new(Rules::default(), Seating::Pass).unwrap();
    let record = Record::new(Battleship { opener: Side::Away, ..game }, friends(2));
    let record = Record { series: vec![1, 0], ..record };
    assert!(!record.game.can_resign());
    assert_eq!(record.restart(&mut rng(0)), record);
}

#[test]
fn a_clock_that_the_host_gave_is_full_again_in_the_next_game() {
    let (rng, clock) = (&mut rng(0), Clock::each(Duration::from_secs(60), Duration::ZERO));
    let game = Words::new(words::Mode::Board, 2, rng).unwrap();
    let mut record = Record { clock: clock.clone(), ..Record::new(game, friends(2)) };
    record.charge_clock(Seat(0), Duration::from_secs(5));
    assert_eq!(record.restart(rng).clock, clock);
    assert_eq!(record.rematch(rng).clock, clock);
}
