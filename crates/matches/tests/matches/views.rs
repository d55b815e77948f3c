//! What a view says of whose turn it is, and of how the match ended.

use battleship::{Draft, Fleet, Rules};
use matches::{
    Record, Refusal, Seat, Step, Viewer,
    battleship::{Action, Battleship, Seating},
};

use crate::{
    host::{Host, rng},
    setups::{blitz, friends},
};

#[test]
fn a_spectator_cannot_act_even_on_the_first_seats_turn() {
    let host = blitz(friends(2));
    assert!(host.running.view(Viewer::Seat(Seat(0))).can_act());
    let view = host.running.view(Viewer::Spectator);
    assert_eq!(view.obstacle, Some(Refusal::NotYourTurn));
    assert_eq!([0, 1].map(|seat| view.awaits(Seat(seat))), [true, false]);
}

#[test]
fn only_a_game_that_was_claimed_counts_as_left() {
    for (step, was_left) in [(Step::Leave(Seat(0)), true), (Step::Timeout(Seat(0)), false)] {
        let mut record = blitz(friends(2)).saved;
        record.step(step, &mut rng(0)).unwrap();
        let view = Host::new(record).running.view(Viewer::Spectator);
        assert_eq!((view.was_left(), view.obstacle), (was_left, Some(Refusal::Over)));
    }
}

#[test]
fn a_battle_is_untouched_until_a_ship_is_placed() {
    let game = Battleship::new(Rules::default(), Seating::Pass).unwrap();
    let mut record = Record::new(game, friends(2));
    assert!(record.is_untouched());
    let fleet = Draft::from(Fleet::shuffle(Rules::default(), &mut rng(0)).unwrap());
    record.step(Step::Act(Seat(0), Action::Arrange(fleet)), &mut rng(0)).unwrap();
    assert!(!record.is_untouched());
}
