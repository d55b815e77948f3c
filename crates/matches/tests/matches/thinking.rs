//! The computer's turns, hints and checks.

use battleship::{Level, Rules};
use matches::{
    Input, Job, Record, Refusal, Reply, Seat, Waiting, battleship::Seating, words::Words,
};
use words::{Action, Mode};

use crate::{
    host::{Host, rng},
    setups::{battle, blitz, shot, solo},
};

fn turns(host: &Host<matches::battleship::Battleship>) -> usize {
    host.saved.game.battle().unwrap().turns().len()
}

#[test]
fn a_quick_answer_waits_for_the_pace_and_a_slow_one_does_not() {
    let mut host = battle(Rules::default(), Seating::Pass, solo(0));
    host.act(shot("A1"));
    assert_eq!(host.send(Input::Act(Seat(0), shot("A2"))), Err(Refusal::NotYourTurn));
    host.wait(100);
    host.answer(Reply::Action(shot("A1"))).unwrap();
    host.wait(399);
    assert_eq!((turns(&host), host.screen().waiting), (1, Waiting::Computer));
    host.wait(1);
    host.act(shot("A2"));
    host.wait(900);
    host.answer(Reply::Action(shot("A2"))).unwrap();
    assert_eq!(turns(&host), 4);
}

#[test]
fn a_pause_calls_the_computer_off_and_it_is_asked_again() {
    let mut host = battle(Rules::default(), Seating::Pass, solo(0));
    host.act(shot("A1"));
    let (ticket, _) = host.task.clone().unwrap();
    host.send(Input::Pause(true)).unwrap();
    assert!(host.task.is_none());
    host.send(Input::Pause(false)).unwrap();
    host.wait(1000);
    host.send(Input::Answer(ticket, Reply::Action(shot("A1")))).unwrap();
    assert_eq!(turns(&host), 1);
    host.answer(Reply::Action(shot("A1"))).unwrap();
    assert_eq!(turns(&host), 2);
}

#[test]
fn an_illegal_answer_is_reported_and_another_level_can_take_over() {
    let mut host = battle(Rules::default(), Seating::Pass, solo(0));
    host.act(shot("A1"));
    host.wait(1000);
    assert_eq!(
        host.answer(Reply::Action(shot("K1"))),
        Err(battleship::PlayError::OffBoard("K1".parse().unwrap()).into())
    );
    assert_eq!((host.screen().waiting, host.task.is_none()), (Waiting::Stalled, true));
    host.send(Input::ChangeLevel(Level::Hard)).unwrap();
    assert_eq!(host.saved.players.name(Seat(1)), "Hard");
    assert!(matches!(host.task.unwrap().1.job, Job::Play(Level::Hard)));
}

#[test]
fn a_hint_costs_the_rank_only_once_it_is_seen() {
    let (mut host, e4) = (blitz(solo(0)), "e2e4".parse().unwrap());
    host.send(Input::Hint(Seat(0))).unwrap();
    assert_eq!(host.answer(Reply::Failed), Err(Refusal::NoHint));
    host.send(Input::Hint(Seat(0))).unwrap();
    let (late, _) = host.task.clone().unwrap();
    host.act(e4);
    host.send(Input::Answer(late, Reply::Hint(e4))).unwrap();
    assert!(!host.saved.is_aided);

    host.play("e5");
    host.send(Input::Hint(Seat(0))).unwrap();
    let d4 = "d2d4".parse().unwrap();
    host.answer(Reply::Hint(d4)).unwrap();
    assert_eq!((host.saved.is_aided, host.screen().hint()), (true, Some(&d4)));
    host.act(d4);
    assert_eq!(host.screen().hint(), None);
}

#[test]
fn a_turn_of_words_is_played_only_once_it_is_checked() {
    let mut host = Host::new(Record::new(Words::new(Mode::Race, 2, &mut rng(1)).unwrap(), solo(0)));
    let too_many = Action::Spell("QQQ".parse().unwrap());
    assert!(host.send(Input::Act(Seat(0), too_many.into())).is_err() && host.task.is_none());

    let unknown = Refusal::illegal(words::PlayError::Unknown(vec!["XQ".into()]));
    for (reply, refusal) in
        [(Reply::Failed, Refusal::Unchecked), (Reply::Refused(unknown.clone()), unknown)]
    {
        host.act(Action::Pass.into());
        assert_eq!(host.screen().waiting, Waiting::Check);
        assert_eq!((host.answer(reply), host.screen().game.turns.len()), (Err(refusal), 0));
    }
    host.act(Action::Pass.into());
    let best = Some(("AT".parse().unwrap(), 2));
    host.answer(Reply::Action(matches::words::Action { action: Action::Pass, best: best.clone() }))
        .unwrap();
    assert_eq!(host.screen().game.turns[0].missed, best);
}

#[test]
fn a_hint_or_a_turn_that_is_withdrawn_comes_to_nothing() {
    let mut host = Host::new(Record::new(Words::new(Mode::Race, 2, &mut rng(1)).unwrap(), solo(0)));
    for (request, reply) in [
        (Input::Hint(Seat(0)), Reply::Hint(Action::Pass)),
        (Input::Act(Seat(0), Action::Pass.into()), Reply::Action(Action::Pass.into())),
    ] {
        let before = host.screen();
        host.send(request).unwrap();
        host.send(Input::Withdraw(Seat(1))).unwrap();
        let (ticket, _) = host.task.clone().unwrap();
        host.send(Input::Withdraw(Seat(0))).unwrap();
        host.send(Input::Answer(ticket, reply)).unwrap();
        assert_eq!(host.screen(), before);
    }
}

#[test]
fn a_computer_that_cannot_act_says_why() {
    let mut host = battle(Rules::default(), Seating::Pass, solo(0));
    host.act(shot("A1"));
    let reason = Refusal::illegal(battleship::OddsError::NoFleet);
    assert_eq!(host.answer(Reply::Refused(reason.clone())), Err(reason));
    assert_eq!(host.screen().waiting, Waiting::Stalled);
}
