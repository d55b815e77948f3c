//! Questions and answers, through the same text that crosses to a worker and back.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

use std::{cell::Cell, time::Duration};

use chess::Level;
use workers::{
    Question,
    chess::{Choose, ReadPgn, Worker},
};

fn ask<Q: Question>(question: &Q) -> Option<Q::Answer> {
    // A clock that moves only when it is read.
    let readings = Cell::new(0);
    let elapsed = || Duration::from_millis(readings.replace(readings.get() + 1));
    Q::read_answer(&Worker::default().reply(&question.message(), &elapsed)?)
}

#[test]
fn a_game_in_latin_1_is_read_and_its_mate_is_found() {
    let mut games =
        ask(&ReadPgn::file(b"[White \"Zo\xeb\"]\n\n1. f3 e5 2. g4 *")).unwrap().unwrap();
    let (tags, score) = games.remove(0);
    assert!(tags.contains(&("White".into(), "Zoë".into())));
    let level = *Level::ALL.last().unwrap();
    assert_eq!(ask(&Choose { score, level, millis: 20, seed: 0 }).unwrap().0, "d8h4");
}

#[test]
fn an_illegal_move_is_named() {
    assert!(ask(&ReadPgn::file(b"1. e4 e5 2. Ke3")).unwrap().unwrap_err().contains("Ke3"));
}
