//! The state of a game on screen: its moves, its clocks and the computer's thinking.

use std::{ops::Deref, time::Duration};

use chess::{Color, Computer, Level, Move, Position};
use leptos::{ev, prelude::*};
use logbook::chess::Table;
use rand::Rng;
use workers::chess::{Choose, Score};

use super::sounds::cues;
use crate::{
    browser::{
        Book, Speaker, Thinker, listen, page, rng,
        time::{Alarm, Stopwatch},
    },
    ui::Remark,
};

/// The most that the computer thinks about a move, or a hint.
const LONGEST_THOUGHT: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy)]
pub struct Desk {
    table: RwSignal<Table>,
    /// How many moves are shown as played, while the player looks back.
    looking_back: RwSignal<Option<usize>>,
    pub remark: RwSignal<Option<Remark>>,
    pub hint: RwSignal<Option<Move>>,
    /// Whether the computer's worker has failed, and waits to be asked again.
    pub is_stalled: RwSignal<bool>,
    /// The time since the clocks were last stored.
    stopwatch: StoredValue<Stopwatch>,
    thinker: Thinker,
    is_thinking: StoredValue<bool>,
    beat: Alarm,
    book: Book,
    speaker: Speaker,
}

impl Desk {
    /// Takes a game up where it was stored, and runs it until the current component goes away.
    pub fn new(table: Table) -> Self {
        let desk = Self {
            table: RwSignal::new(table),
            looking_back: RwSignal::new(None),
            remark: RwSignal::new(None),
            hint: RwSignal::new(None),
            is_stalled: RwSignal::new(false),
            stopwatch: StoredValue::new(Stopwatch::stopped_at(Duration::ZERO)),
            thinker: Thinker::new(),
            is_thinking: StoredValue::new(false),
            beat: Alarm::new(),
            book: Book::get(),
            speaker: Speaker::get(),
        };
        desk.book.watch(move || desk.table(), move |newer| desk.take_up(newer));
        listen(ev::visibilitychange, move |_| {
            desk.store_clock();
            desk.carry_on();
        });
        listen(ev::blur, move |_| desk.store_clock());
        listen(ev::pagehide, move |_| desk.store_clock());
        on_cleanup(move || {
            if !desk.stopwatch.get_value().elapsed().is_zero() {
                untrack(|| desk.book.save(desk.with_time_spent()));
            }
        });
        Effect::new(move || untrack(|| desk.carry_on()));
        desk
    }

    pub fn table(self) -> impl Deref<Target = Table> {
        self.table.read()
    }

    /// How many moves the board shows as played.
    pub fn ply(self) -> usize {
        self.looking_back.get().unwrap_or_else(|| self.table().game.moves().len())
    }

    pub fn is_at_end(self) -> bool {
        self.looking_back.get().is_none()
    }

    pub fn position(self) -> Position {
        self.table().game.positions()[self.ply()].clone()
    }

    pub fn go_to(self, ply: usize) {
        self.looking_back.set(Some(ply).filter(|&ply| ply < self.table().game.moves().len()));
        self.remark.set(None);
    }

    pub fn is_live(self) -> bool {
        self.table().game.outcome().is_none() && !self.table().is_imported()
    }

    /// Why a person cannot move now, unless they can.
    pub fn obstacle(self) -> Option<&'static str> {
        match self.computer_to_move() {
            _ if self.table().is_imported() => {
                Some("This game was imported. To play on from here, choose New game.")
            }
            _ if !self.is_live() => Some("The game is over."),
            _ if !self.is_at_end() => {
                Some("This is an earlier position. Go to the last one to move.")
            }
            Some(_) => Some("Not yet: wait for your turn."),
            None => None,
        }
    }

    /// The time on a clock. Nothing is told when this changes.
    pub fn left(self, side: Color) -> Duration {
        let (table, spent) = (self.table(), self.stopwatch.get_value().elapsed());
        table.left[side].saturating_sub(if table.ticking() == Some(side) {
            spent
        } else {
            Duration::ZERO
        })
    }

    pub fn refuse(self, reason: &dyn ToString) {
        self.remark.set(Some(Remark::Refusal(reason.to_string())));
    }

    pub fn play(self, next: Move) {
        self.change(&|table| _ = table.play(next));
    }

    /// The one way that the game changes. It is stored before anything else can happen.
    pub fn change(self, action: &dyn Fn(&mut Table)) {
        if !self.is_live() {
            return;
        }
        let (before, mut table) = (self.table.get(), self.with_time_spent());
        let is_in_time = table.game.outcome().is_none();
        if is_in_time {
            action(&mut table);
        }
        self.speaker.play(cues(&before, &table));
        self.take_up(self.book.save(table));
    }

    /// Ends the game if a clock has run out.
    pub fn watch_time(self) {
        let ticking = self.table().ticking();
        if ticking.is_some_and(|side| self.left(side).is_zero()) {
            self.change(&|_| ());
        }
    }

    pub fn give_hint(self) {
        if let Some(obstacle) = self.obstacle() {
            return self.refuse(&obstacle);
        }
        self.remark.set(Some(Remark::Advice("Looking for a hint…".into())));
        self.think(Level::Admiral, LONGEST_THOUGHT / 2, move |best| {
            let Some(best) = best else {
                return self.refuse(&"The hint could not be worked out in this browser.");
            };
            self.change(&|table| table.is_aided = true);
            self.hint.set(Some(best));
            let position = self.position();
            self.remark.set(Some(Remark::Advice(format!(
                "Hint: {}, {}.",
                position.san(best),
                position.describe(best)
            ))));
        });
    }

    /// Runs or stops the clock, and sets the computer thinking, as the state now calls for.
    pub fn carry_on(self) {
        self.stopwatch.write_value().run(page::is_visible() && self.table().ticking().is_some());
        self.is_stalled.set(false);
        self.beat.cancel();
        if self.is_thinking.get_value() {
            self.is_thinking.set_value(false);
            self.thinker.interrupt();
            self.remark.set(None);
        }
        let Some((level, side)) = self.computer_to_move().filter(|_| page::is_visible()) else {
            return;
        };
        let (thinking, (allowed, pause)) = (Stopwatch::started(), self.timing(side));
        self.think(level, allowed, move |choice| {
            let Some(choice) = choice else {
                // Its clock must not run while it cannot think.
                self.stopwatch.write_value().run(false);
                return self.is_stalled.set(true);
            };
            self.beat.set(thinking.short_of(pause), move || self.play(choice));
        });
    }

    /// How long the computer may think, and the milliseconds before its move is shown at the earliest.
    fn timing(self, side: Color) -> (Duration, u32) {
        let pause = self.book.pause(400);
        let Some(control) = self.table().control else { return (LONGEST_THOUGHT, pause) };
        let increment = Duration::from_secs(control.increment.into());
        let allowed = Computer::time_for_move(self.left(side), increment).min(LONGEST_THOUGHT);
        (allowed, pause.min(millis(allowed)))
    }

    fn computer_to_move(self) -> Option<(Level, Color)> {
        let table = self.table();
        table
            .players
            .computer()
            .filter(|&(_, side)| self.is_live() && side == table.game.position().turn())
    }

    fn think(self, level: Level, time: Duration, then: impl FnOnce(Option<Move>) + 'static) {
        let question = Choose {
            score: Score::of(&self.table().game),
            level,
            millis: millis(time),
            seed: rng().next_u64(),
        };
        self.is_thinking.set_value(true);
        self.thinker.ask(&question, move |answer| {
            self.is_thinking.set_value(false);
            then(answer.and_then(|(choice, _)| choice.parse().ok()));
        });
    }

    fn with_time_spent(self) -> Table {
        let mut table = self.table.get();
        table.spend(self.stopwatch.get_value().elapsed());
        self.stopwatch.set_value(Stopwatch::stopped_at(Duration::ZERO));
        table
    }

    fn store_clock(self) {
        if !self.stopwatch.get_value().elapsed().is_zero() {
            let table = self.book.save(self.with_time_spent());
            if table.game == self.table().game {
                self.stopwatch.write_value().run(page::is_visible());
                self.table.set(table);
            } else {
                self.take_up(table);
            }
        }
    }

    fn take_up(self, table: Table) {
        self.stopwatch.set_value(Stopwatch::stopped_at(Duration::ZERO));
        self.looking_back.set(None);
        self.remark.set(None);
        self.hint.set(None);
        self.table.set(table);
        self.carry_on();
    }
}

fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
