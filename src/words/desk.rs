//! The state of a game on screen, and its dealings with the worker that holds the dictionary.

use std::ops::Deref;

use leptos::prelude::*;
use logbook::words::{Best, Table};
use rand::Rng;
use words::{Action, Level, PlayError, View};
use workers::{
    Question,
    words::{Choose, Consult},
};

use crate::{
    browser::{
        Book, Cue, Speaker, Thinker, rng,
        time::{Alarm, Stopwatch},
    },
    ui::Remark,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Worker {
    Loading,
    Ready,
    /// It waits to be asked again.
    Stalled,
}

#[derive(Clone, Copy)]
pub struct Desk {
    table: RwSignal<Table>,
    pub remark: RwSignal<Option<Remark>>,
    /// The turn whose best play is on show.
    pub looking_at: RwSignal<Option<usize>>,
    pub worker: RwSignal<Worker>,
    /// The turn for which a friend has said that they hold the device.
    uncovered: RwSignal<Option<usize>>,
    thinker: Thinker,
    beat: Alarm,
    book: Book,
    speaker: Speaker,
}

impl Desk {
    /// Takes a game up where it was stored, and runs it until the current component goes away.
    pub fn new(table: Table) -> Self {
        let desk = Self {
            table: RwSignal::new(table),
            remark: RwSignal::new(None),
            looking_at: RwSignal::new(None),
            worker: RwSignal::new(Worker::Loading),
            uncovered: RwSignal::new(None),
            thinker: Thinker::new(),
            beat: Alarm::new(),
            book: Book::get(),
            speaker: Speaker::get(),
        };
        desk.book.watch(move || desk.table(), move |newer| desk.take_up(newer));
        untrack(|| desk.carry_on());
        desk
    }

    pub fn table(self) -> impl Deref<Target = Table> {
        self.table.read()
    }

    pub fn turns(self) -> usize {
        self.table().game.turns().len()
    }

    pub fn is_live(self) -> bool {
        self.table().game.ending().is_none()
    }

    /// The seat whose tiles are on the rack.
    pub fn viewer(self) -> usize {
        self.table().home()
    }

    pub fn view(self) -> View {
        self.table().game.view_from(self.viewer())
    }

    pub fn is_covered(self) -> bool {
        self.is_live()
            && self.table().computer.is_none()
            && self.uncovered.get() != Some(self.turns())
    }

    pub fn uncover(self) {
        self.uncovered.set(Some(self.turns()));
    }

    /// Whether what only this seat could know may be shown.
    pub fn confides_in(self, seat: usize) -> bool {
        !self.is_live() || seat == self.viewer() && !self.is_covered()
    }

    pub fn can_play(self) -> bool {
        self.is_live() && !self.is_covered() && self.table().game.to_move() == self.viewer()
    }

    pub fn refuse(self, reason: &dyn ToString) {
        self.remark.set(Some(Remark::Refusal(reason.to_string())));
    }

    /// Puts away whatever was being said or shown.
    pub fn hush(self) {
        self.remark.set(None);
        self.looking_at.set(None);
    }

    pub fn knock(self) {
        self.speaker.play(vec![Cue::Knock]);
    }

    /// Calls `then` with those of these words that are not in the dictionary, and the best play. Any
    /// turn or hint that was waiting for the worker is dropped.
    pub fn consult(
        self,
        words: Vec<String>,
        then: impl FnOnce(Vec<String>, Option<Best>) + 'static,
    ) {
        self.ask(&Consult { view: self.view(), words }, |(unknown, best)| then(unknown, best));
    }

    /// Plays a person's turn, if its words are valid.
    pub fn play(self, action: Action) {
        if !self.can_play() {
            return self.refuse(&"Not yet: wait for your turn.");
        }
        let words = match self.view().judge(&action) {
            Ok(verdict) => verdict.words,
            Err(error) => return self.refuse(&error),
        };
        self.say_if_loading();
        self.consult(words, move |unknown, best| {
            if unknown.is_empty() {
                self.change(|table| _ = table.play(&action, best, &mut rng()));
            } else {
                self.refuse(&PlayError::Unknown(unknown));
            }
        });
    }

    /// Calls `then` with what the Admiral would do.
    pub fn give_hint(self, then: impl FnOnce(Action) + 'static) {
        self.say_if_loading();
        self.think(Level::Admiral, move |advice| {
            let turns = self.turns();
            self.change(|table| table.is_aided = true);
            // Another tab may have played on.
            if self.turns() == turns {
                then(advice);
            }
        });
    }

    pub fn resign(self) {
        let seat = self.viewer();
        self.change(|table| table.game.resign(seat));
    }

    /// Sets the computer thinking if it is to move, or else has the dictionary fetched.
    pub fn carry_on(self) {
        self.beat.cancel();
        let to_move = self.table().game.to_move();
        let computer = self.table().computer.filter(|computer| computer.seat == to_move);
        match computer {
            _ if !self.is_live() => self.thinker.never_mind(),
            None => self.consult(Vec::new(), |_, _| ()),
            Some(computer) => {
                let (thinking, pause) = (Stopwatch::started(), self.book.pause(900));
                self.think(computer.level, move |action| {
                    let play = move |table: &mut Table| _ = table.play(&action, None, &mut rng());
                    self.beat.set(thinking.short_of(pause), move || self.change(play));
                });
            }
        }
    }

    fn say_if_loading(self) {
        if self.worker.get() != Worker::Ready {
            self.remark.set(Some(Remark::Advice("Fetching the dictionary…".into())));
        }
    }

    fn think(self, level: Level, then: impl FnOnce(Action) + 'static) {
        let view = self.table().game.view();
        self.ask(&Choose { view, level, seed: rng().next_u64() }, then);
    }

    fn ask<Q: Question>(self, question: &Q, then: impl FnOnce(Q::Answer) + 'static) {
        if self.worker.get() == Worker::Stalled {
            self.worker.set(Worker::Loading);
        }
        self.thinker.ask(question, move |answer| {
            self.worker.set(if answer.is_some() { Worker::Ready } else { Worker::Stalled });
            answer.map_or_else(|| self.hush(), then);
        });
    }

    /// The one way that the game changes. It is stored before anything else can happen.
    fn change(self, action: impl FnOnce(&mut Table)) {
        if self.is_live() {
            let mut table = self.table.get();
            action(&mut table);
            self.speaker.play(cues(self.turns(), &table));
            self.take_up(self.book.save(table));
        }
    }

    fn take_up(self, table: Table) {
        self.hush();
        self.table.set(table);
        self.carry_on();
    }
}

/// What is heard of a change to a game that had this many turns.
fn cues(turns: usize, table: &Table) -> Vec<Cue> {
    let turn = table.game.turns().get(turns);
    let clatter = turn.map(|turn| if turn.score > 0 { Cue::Capture } else { Cue::Knock });
    let is_bingo =
        turn.and_then(|turn| turn.play.as_ref()).is_some_and(|it| it.laid().count() == 7);
    let last = match table.game.winners()[..] {
        [] => is_bingo.then_some(Cue::Check),
        [winner] if table.is_person(winner) => Some(Cue::Victory),
        [_] => Some(Cue::Defeat),
        _ => Some(Cue::Check),
    };
    clatter.into_iter().chain(last).collect()
}
