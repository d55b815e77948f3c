//! Whole matches in which anything may happen at any moment, with a reload after every step.

use matches::{
    Event, Game, Input, Job, Reason, Record, Reply, Screen, Seat, Ticket, Waiting,
    battleship::Battleship, chess::Chess, words::Words,
};
use proptest::prelude::*;
use rand::RngExt;
use store::{Saved, SavedMatch};

use crate::{
    host::{Host, Rng, rng, seeded},
    noughts::Noughts,
    setups::Bot,
};

struct Run<G: Game> {
    host: Host<G>,
    rng: Rng,
    is_attended: bool,
    /// Answers to tasks that have been answered or called off.
    late: Vec<(Ticket, Reply<G>)>,
}

impl<G: Bot + Saved> Run<G> {
    fn reply(&mut self) -> Option<(Ticket, Reply<G>)> {
        let (ticket, task) = self.host.task.clone()?;
        let reply = match task.job {
            Job::Play(_) => Reply::Action(G::action(&task.view, &mut self.rng)),
            Job::Hint => Reply::Hint(G::hint(&task.view, &mut self.rng)),
            Job::Check(action) => Reply::Action(action),
        };
        Some((ticket, reply))
    }

    /// Does what the match is waiting for. There is always something, and it is never refused.
    fn go_on(&mut self) {
        let view = self.host.screen();
        let input = if !self.is_attended {
            self.is_attended = true;
            Input::Attend(true)
        } else if view.is_paused() {
            Input::Pause(false)
        } else if let Some((ticket, reply)) = self.reply() {
            self.host.task = None;
            self.late.push((ticket, reply.clone()));
            Input::Answer(ticket, reply)
        } else if view.waiting == Waiting::Stalled {
            Input::Retry
        } else if let Some(offerer) = view.draw_offer.filter(|_| self.rng.random()) {
            Input::AnswerDraw(offerer.other(), self.rng.random_ratio(1, 3))
        } else if view.screen() == Screen::Covered {
            Input::Uncover
        } else if view.screen() == Screen::Passing {
            Input::HandOver
        } else if view.can_act() {
            Input::Act(view.seat, G::action(&view, &mut self.rng))
        } else {
            let alarm = self.host.alarm.expect("a match that awaits nobody has asked to be woken");
            return self
                .host
                .wait(alarm.saturating_sub(self.host.now).as_millis().try_into().unwrap());
        };
        self.host.send(input).unwrap();
    }

    fn interfere(&mut self) {
        let seat = Seat(self.rng.random_range(0..self.host.saved.players.0.len()));
        let abandoned = self.reply();
        let input = match self.rng.random_range(0..100) {
            0..25 => return self.host.wait(self.rng.random_range(0..4000)),
            25..27 => return self.host.wait(40_000),
            27..45 if !self.late.is_empty() => return self.answer_late(),
            27..55 => Input::Pause(self.rng.random()),
            55..65 => {
                self.is_attended = self.rng.random();
                Input::Attend(self.is_attended)
            }
            65..71 => Input::Hint(seat),
            71 => Input::Withdraw(seat),
            72..79 => Input::Undo,
            79..86 => Input::OfferDraw(seat),
            86..91 => Input::AnswerDraw(seat, self.rng.random_ratio(1, 3)),
            91 => Input::Resign(seat),
            _ => match self.host.task.take() {
                Some((ticket, _)) => Input::Answer(ticket, Reply::Failed),
                None => Input::HandOver,
            },
        };
        let before = self.host.running.record().clone();
        if self.host.send(input).is_err() {
            assert_eq!(without_clock(self.host.running.record()), without_clock(&before));
        }
        let wanted = self.host.task.as_ref().map(|&(ticket, _)| ticket);
        self.late.extend(abandoned.filter(|&(ticket, _)| Some(ticket) != wanted));
    }

    fn answer_late(&mut self) {
        self.host.send(Input::Wake).unwrap();
        let (before, events) = (self.host.screen(), self.host.events.len());
        let (ticket, reply) = self.late.swap_remove(self.rng.random_range(0..self.late.len()));
        self.host.send(Input::Answer(ticket, reply)).unwrap();
        assert_eq!((self.host.screen(), self.host.events.len()), (before, events));
    }

    /// What is stored must be the whole match, but for an offer. Now and then, play goes on from there.
    fn reload(&mut self) {
        let [saved, record] = [&self.host.saved, self.host.running.record()]
            .map(|record| Record { draw_offer: None, ..record.clone() });
        assert_eq!(without_clock(&saved), without_clock(&record), "a change is unsaved");
        let text = SavedMatch::new(record.clone(), 0, &mut self.rng).write();
        let reloaded = SavedMatch::<G>::read(&text).unwrap().record;
        assert_eq!(reloaded, record, "{text}");
        if self.rng.random_ratio(1, 8) && record.game.outcome().is_none() {
            (self.host, self.is_attended) = (Host::new(reloaded), true);
            self.late.clear();
        }
    }

    fn check_clock(&self) {
        let view = self.host.screen();
        let is_idle = view.is_paused() || !self.is_attended || view.screen() != Screen::Open;
        if is_idle || view.is_over() || view.waiting == Waiting::Stalled {
            assert_eq!(view.clock.running_on(), None);
        }
        if let Some(seat) = view.clock.running_on() {
            assert!(view.awaits(seat));
            assert!(view.clock.at(self.host.now).left(seat).is_none_or(|left| !left.is_zero()));
        }
    }
}

fn without_clock<G: Game>(record: &Record<G>) -> Record<G> {
    Record { clock: matches::Clock::Off, ..record.clone() }
}

fn play<G: Bot + Saved>(seed: u64) -> Reason {
    let mut rng = rng(seed);
    let host = Host::new(G::any(&mut rng));
    let mut run = Run { host, rng, is_attended: true, late: Vec::new() };
    for _ in 0..20_000 {
        if run.host.screen().is_over() {
            break;
        }
        if run.rng.random_ratio(1, 3) {
            run.interfere();
        } else {
            run.go_on();
        }
        run.check_clock();
        run.reload();
    }
    let finished = run.host.running.record().clone();
    (0..20).for_each(|_| run.interfere());
    assert_eq!(run.host.running.record(), &finished, "a finished match never changes");
    assert_eq!(run.host.events.iter().filter(|&&event| event == Event::Ended).count(), 1);
    finished.game.outcome().unwrap().reason
}

#[test]
fn these_matches_reach_every_kind_of_ending() {
    let reasons: Vec<_> =
        (0..30).flat_map(|seed| [play::<Battleship>(seed), play::<Chess>(seed)]).collect();
    for reason in [Reason::Play, Reason::Resignation, Reason::Time, Reason::Agreement] {
        assert!(reasons.contains(&reason), "{reason:?}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn battleship(seed: u64) {
        play::<Battleship>(seed);
    }

    #[test]
    fn chess(seed: u64) {
        play::<Chess>(seed);
    }

    #[test]
    fn words(seed: u64) {
        play::<Words>(seed);
    }

    #[test]
    fn noughts_and_crosses(seed: u64) {
        play::<Noughts>(seed);
    }
}
