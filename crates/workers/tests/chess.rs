//! Questions and answers, through the same text that crosses to a worker and back.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

use std::{cell::Cell, time::Duration};

use chess::{Game, Level, Position};
use workers::{
    Question,
    chess::{Choose, Score, Worker},
};

fn ask<Q: Question>(question: &Q) -> Option<Q::Answer> {
    // A clock that moves only when it is read.
    let readings = Cell::new(0);
    let elapsed = || Duration::from_millis(readings.replace(readings.get() + 1));
    Q::read_answer(&Worker::default().reply(&question.message(), &elapsed)?)
}

#[test]
fn a_mate_is_found() {
    let game = Game::from_uci(Position::default(), "f2f3 e7e5 g2g4").unwrap();
    let (score, level) = (Score::of(&game), *Level::ALL.last().unwrap());
    assert_eq!(ask(&Choose { score, level, millis: 20, seed: 0 }).unwrap().0, "d8h4");
}
