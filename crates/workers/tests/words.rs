//! Questions and answers, through the same text that crosses to a worker and back.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use words::{Game, Level, Mode};
use workers::{
    Question,
    words::{Choose, Consult, reply},
};

fn ask<Q: Question>(question: &Q) -> Q::Answer {
    Q::read_answer(&reply(&question.message()).unwrap()).unwrap()
}

#[test]
fn words_are_looked_up_and_the_captain_makes_the_best_play() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let view = Game::new(Mode::Board, ["Ada", "Bo"], &mut rng).unwrap().view();
    let words = ["QUIZ", "QUIZZ"].map(String::from).into();
    let (unknown, best) = ask(&Consult { view: view.clone(), words });
    assert_eq!(unknown, ["QUIZZ"]);
    assert_eq!(ask(&Choose { view, level: Level::Captain, seed: 0 }), best.unwrap().0);
    assert_eq!(reply("choose {}"), None);
}
