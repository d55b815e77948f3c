//! Resigning, draws and taking moves back.

use battleship::Rules;
use matches::{
    Event, Input, Outcome, Reason, Record, Refusal, Seat,
    battleship::Seating,
    chess::{Chess, Tags},
};

use crate::{
    host::Host,
    setups::{battle, blitz, friends, shot, solo},
};

#[test]
fn a_person_may_resign_out_of_turn_or_paused_but_not_for_the_computer() {
    let mut host = battle(Rules::default(), Seating::Pass, solo(0));
    host.act(shot("A1"));
    host.send(Input::Pause(true)).unwrap();
    assert_eq!(host.send(Input::Resign(Seat(1))), Err(Refusal::Unavailable));
    host.send(Input::Resign(Seat(0))).unwrap();
    assert_eq!(host.screen().outcome, Some(Outcome::new(Some(Seat(1)), Reason::Resignation)));
    assert!(!host.saved.is_paused);
    assert_eq!(host.send(Input::Resign(Seat(0))), Err(Refusal::Over));
}

#[test]
fn only_the_other_person_can_accept_a_draw_and_their_move_declines_it() {
    let mut host = blitz(friends(2));
    host.send(Input::OfferDraw(Seat(0))).unwrap();
    assert_eq!(host.send(Input::AnswerDraw(Seat(0), true)), Err(Refusal::NoOffer));
    host.play("e4");
    assert_eq!(host.screen().draw_offer, Some(Seat(0)));
    host.play("e5");
    assert_eq!(host.send(Input::AnswerDraw(Seat(1), true)), Err(Refusal::NoOffer));
    for (accepts, event) in [(false, Event::DrawDeclined), (true, Event::Ended)] {
        host.send(Input::OfferDraw(Seat(1))).unwrap();
        host.send(Input::AnswerDraw(Seat(0), accepts)).unwrap();
        assert_eq!((host.events.last(), host.screen().draw_offer), (Some(&event), None));
    }
    assert_eq!(host.screen().outcome, Some(Outcome::new(None, Reason::Agreement)));
}

#[test]
fn the_computer_declines_a_draw_and_a_battle_has_none() {
    let mut host = blitz(solo(0));
    host.send(Input::OfferDraw(Seat(0))).unwrap();
    assert_eq!(host.events, [Event::DrawDeclined]);
    let mut host = battle(Rules::default(), Seating::Together, friends(2));
    assert_eq!(host.send(Input::OfferDraw(Seat(0))), Err(Refusal::Unavailable));
}

#[test]
fn undo_goes_back_to_the_persons_turn_and_takes_the_rank() {
    for (seat, moves, kept) in
        [(0, "e4 e5 Nf3 Nc6", 2), (0, "e4 e5 Nf3", 2), (1, "e4 e5 Nf3", 1), (1, "e4", 1)]
    {
        let mut host = blitz(solo(seat));
        host.play(moves);
        let refusal = (moves == "e4").then_some(Refusal::NothingToUndo);
        assert_eq!(host.send(Input::Undo).err(), refusal);
        assert_eq!(
            (host.saved.game.game.moves().len(), host.saved.is_aided),
            (kept, moves != "e4")
        );
        assert!(host.task.is_none());
    }
}

#[test]
fn undo_takes_the_increment_back_too() {
    let mut host = blitz(friends(2));
    host.play("e4 e5");
    assert_eq!(host.left(1), 182_000);
    for _ in 0..2 {
        host.send(Input::Undo).unwrap();
    }
    assert_eq!([host.left(0), host.left(1)], [180_000; 2]);
}

#[test]
fn playing_on_takes_back_a_mate_but_no_move_after_a_resignation() {
    for (moves, kept) in [("f3 e5 g4 Qh4", 3), ("f3 e5", 2)] {
        let mut host = blitz(friends(2));
        host.play(moves);
        assert_eq!(host.send(Input::Resign(Seat(0))).is_ok(), kept == 2);
        let sequel = host.saved.game.play_on(friends(2)).unwrap();
        assert_eq!((sequel.game.game.moves().len(), sequel.game.control), (kept, None));
        assert!(sequel.is_aided && Host::new(sequel).screen().can_act());
    }
}

#[test]
fn an_imported_game_is_only_to_be_looked_at() {
    let mut played = blitz(friends(2));
    played.play("e4");
    let tags = Tags(vec![("White".into(), "?".into()), ("Black".into(), "Tal".into())]);
    let game = Chess { imported: Some(tags.clone()), ..played.saved.game };
    let mut host = Host::new(Record::new(game, tags.players()));
    assert_eq!([host.screen().name(Seat(0)), host.screen().name(Seat(1))], ["White", "Tal"]);
    for input in [Input::Act(Seat(1), "e7e5".parse().unwrap()), Input::Undo, Input::Resign(Seat(0))]
    {
        assert!(host.send(input).is_err());
    }
}
