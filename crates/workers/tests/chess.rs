//! Questions and answers, through the same text that crosses to a worker and back.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

use std::{cell::Cell, time::Duration};

use chess::{Game, Level, Position};
use workers::{
    Question,
    chess::{Assess, Assessment, Choose, Score, Worker},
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

#[test]
fn a_position_is_assessed_for_the_side_to_move() {
    let assess = |moves| {
        let game = Game::from_uci(Position::default(), moves).unwrap();
        ask(&Assess(game.position().to_string())).unwrap()
    };
    assert_eq!(assess("f2f3 e7e5 g2g4"), Assessment { chance: 1.0, best: Some("d8h4".into()) });
    assert_eq!(assess("f2f3 e7e5 g2g4 d8h4"), Assessment { chance: 0.0, best: None });
    assert!((0.4..0.6).contains(&assess("e2e4").chance));
    assert!(assess("e2e4 e7e5 d1h5 g8f6 h5f7 e8f7").chance < 0.1);
}
