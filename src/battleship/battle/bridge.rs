//! The state of a battle on screen, and everything that can be done to it.

use std::time::Duration;

use battleship::{Cell, Game, Level, PlayError, Shot, Side};
use leptos::{ev, prelude::*};
use logbook::{Battle, Pace, Stage};

use crate::{
    battleship::Seat,
    browser::{
        Book, listen, page, rng,
        time::{Alarm, Stopwatch},
    },
};

#[derive(Clone, Copy)]
pub struct Bridge {
    pub seat: Seat,
    pub game: ReadSignal<Game>,
    set_game: WriteSignal<Game>,
    book: Book,
    computer: Option<Level>,
    paused: RwSignal<bool>,
    /// Why the player's last order was not carried out.
    refusal: RwSignal<Option<String>>,
    stopwatch: StoredValue<Stopwatch>,
    reply: Alarm,
}

impl Bridge {
    /// Takes a battle up where it was stored, and runs it until the current component goes away.
    pub fn new(seat: Seat, battle: Battle) -> Self {
        let (game, set_game) = signal(battle.game);
        let bridge = Self {
            seat,
            game,
            set_game,
            book: Book::get(),
            computer: seat.terms().players.level(),
            paused: RwSignal::new(battle.paused),
            refusal: RwSignal::new(None),
            stopwatch: StoredValue::new(Stopwatch::stopped_at(battle.clock)),
            reply: Alarm::new(),
        };
        listen(ev::visibilitychange, move |_| {
            if !page::is_visible() {
                bridge.save_clock();
            }
            bridge.carry_on();
        });
        listen(ev::pagehide, move |_| bridge.save_clock());
        on_cleanup(move || bridge.save_clock());
        // Once the page is built, since an instant reply may have to rebuild it.
        Effect::new(move || untrack(|| bridge.carry_on()));
        bridge
    }

    pub fn is_over(self) -> bool {
        self.game.read().outcome().is_some()
    }

    pub fn is_paused(self) -> bool {
        self.paused.get()
    }

    pub fn refusal(self) -> Option<String> {
        self.refusal.get()
    }

    /// Whether a shot by the player would be taken now.
    pub fn can_fire(self) -> bool {
        self.game.read().to_move() == Some(Side::Home) && !self.is_paused()
    }

    /// What the battle's clock shows. Nothing is told when this changes.
    pub fn elapsed(self) -> Duration {
        let game = self.game.read();
        if game.outcome().is_some() { game.elapsed() } else { self.stopwatch.get_value().elapsed() }
    }

    /// Fires the player's shot, and tells whether it was taken.
    pub fn fire(self, cell: Cell) -> bool {
        self.can_fire() && self.play(|game, now| game.fire(&[Shot::Bomb(cell)], now))
    }

    pub fn refuse(self, reason: &dyn ToString) {
        self.refusal.set(Some(reason.to_string()));
    }

    pub fn resign(self) {
        self.paused.set(false);
        self.play(|game, now| game.resign(Side::Home, now));
    }

    pub fn set_paused(self, paused: bool) {
        self.paused.set(paused);
        self.seat.save(self.stage());
        self.carry_on();
    }

    /// Ends the game if its time has run out.
    pub fn watch_time(self) {
        let game = self.game.read_untracked();
        let left = game
            .to_move()
            .and_then(|side| game.time_left(side, self.stopwatch.get_value().elapsed()));
        drop(game);
        if left == Some(Duration::ZERO) {
            self.play(|_, _| Ok(()));
        }
    }

    /// The one way that the game changes. It is stored before anything else can happen.
    fn play(self, action: impl FnOnce(&mut Game, Duration) -> Result<(), PlayError>) -> bool {
        let now = self.elapsed();
        let mut game = self.set_game.write();
        let result = if game.call_time(now) { Ok(()) } else { action(&mut game, now) };
        drop(game);
        self.refusal.set(result.err().map(|error| error.to_string()));
        if result.is_ok() {
            self.seat.save(self.stage());
            self.carry_on();
        }
        result.is_ok()
    }

    /// Runs or stops the clock and the computer, as the state now calls for.
    fn carry_on(self) {
        let to_move = self.game.read_untracked().to_move();
        let running = to_move.is_some() && !self.paused.get_untracked() && page::is_visible();
        self.stopwatch.write_value().run(running);
        self.reply.cancel();
        let Some(level) = self.computer.filter(|_| running && to_move == Some(Side::Away)) else {
            return;
        };
        let reply = move || {
            self.play(|game, now| {
                game.fire(&level.aim(&game.briefing(Side::Away), &mut rng()), now)
            });
        };
        match self.book.setting(|settings| settings.pace) {
            Pace::Relaxed => self.reply.set(1800, reply),
            Pace::Normal => self.reply.set(750, reply),
            Pace::Instant => reply(),
        }
    }

    fn stage(self) -> Stage {
        let (game, paused) = (self.game.get_untracked(), self.paused.get_untracked());
        Stage::Battle(Box::new(Battle {
            game,
            clock: self.stopwatch.get_value().elapsed(),
            paused,
        }))
    }

    /// Stores the time spent since the last move. If another tab has played on, its clock stands.
    fn save_clock(self) {
        if self.game.read_untracked().outcome().is_none() {
            _ = self.seat.try_save(self.stage());
        }
    }
}
