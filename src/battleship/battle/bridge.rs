//! The state of a battle on screen: the game, its clock, and who is looking.

use std::{ops::Deref, time::Duration};

use battleship::{Game, Level, PlayError, Shot, Side};
use leptos::{ev, prelude::*};
use logbook::{Battle, Players, Seating, Stage};

use super::sounds;
use crate::{
    battleship::Seat,
    browser::{
        Speaker, listen, page, rng,
        time::{Alarm, Stopwatch},
    },
};

/// Who sits across the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rival {
    Computer(Level),
    Friend(Seating),
}

#[derive(Clone, Copy)]
pub struct Bridge {
    pub seat: Seat,
    pub rival: Rival,
    game: RwSignal<Game>,
    hinted: StoredValue<bool>,
    speaker: Speaker,
    /// The side whose view of the battle is on screen.
    viewer: RwSignal<Side>,
    covered: RwSignal<bool>,
    paused: RwSignal<bool>,
    /// Why the last order was not carried out.
    refusal: RwSignal<Option<String>>,
    stopwatch: StoredValue<Stopwatch>,
    /// The pause after a turn, before the other side's begins.
    beat: Alarm,
    /// The length of the beat, while it is the Admiral who must answer.
    pub(super) admirals_beat: RwSignal<Option<u32>>,
}

impl Bridge {
    /// Takes a battle up where it was stored, and runs it until the current component goes away.
    pub fn new(seat: Seat, battle: Battle) -> Self {
        let (rival, viewer) = match seat.terms().players {
            Players::Solo { level, .. } => (Rival::Computer(level), None),
            Players::Friends { seating, .. } => (Rival::Friend(seating), battle.game.to_move()),
        };
        let bridge = Self {
            seat,
            rival,
            game: RwSignal::new(battle.game),
            hinted: StoredValue::new(battle.hinted),
            speaker: Speaker::get(),
            viewer: RwSignal::new(viewer.unwrap_or(Side::Home)),
            // There is no telling who holds the device after a reload.
            covered: RwSignal::new(rival == Rival::Friend(Seating::Pass) && viewer.is_some()),
            paused: RwSignal::new(battle.paused),
            refusal: RwSignal::new(None),
            stopwatch: StoredValue::new(Stopwatch::stopped_at(battle.clock)),
            beat: Alarm::new(),
            admirals_beat: RwSignal::new(None),
        };
        listen(ev::visibilitychange, move |_| {
            bridge.carry_on();
            bridge.sync_clock();
        });
        listen(ev::blur, move |_| bridge.sync_clock());
        listen(ev::focus, move |_| bridge.sync_clock());
        listen(ev::pagehide, move |_| bridge.sync_clock());
        on_cleanup(move || untrack(|| bridge.sync_clock()));
        // Once the page is built, since an instant reply may have to rebuild it.
        Effect::new(move || untrack(|| bridge.carry_on()));
        bridge
    }

    pub fn game(self) -> impl Deref<Target = Game> {
        self.game.read()
    }

    pub fn name(self, side: Side) -> String {
        self.seat.terms().players.name(side).into()
    }

    pub fn viewer(self) -> Side {
        self.viewer.get()
    }

    /// Whether this side's ships may be on screen. Everything that draws or names a ship asks.
    pub fn shows_fleet(self, side: Side) -> bool {
        let is_private = self.rival != Rival::Friend(Seating::Together) && !self.is_covered();
        self.is_over() || (is_private && side == self.viewer())
    }

    pub fn is_over(self) -> bool {
        self.game().outcome().is_some()
    }

    pub fn is_covered(self) -> bool {
        self.covered.get()
    }

    pub fn is_paused(self) -> bool {
        self.paused.get()
    }

    pub fn is_hinted(self) -> bool {
        self.hinted.get_value()
    }

    pub fn note_hint(self) {
        self.hinted.set_value(true);
        self.set_refusal(None);
        self.seat.save(self.stage());
    }

    pub fn refusal(self) -> Option<String> {
        self.refusal.get()
    }

    /// Whether the viewer's shots would be taken now.
    pub fn can_fire(self) -> bool {
        self.game().to_move() == Some(self.viewer()) && !self.is_paused() && !self.is_covered()
    }

    /// Whether the viewer has had their turn, and the device is to be passed on.
    pub fn must_pass(self) -> bool {
        self.rival == Rival::Friend(Seating::Pass)
            && self.game().to_move() == Some(self.viewer().other())
    }

    /// What the battle's clock shows. Nothing is told when this changes.
    pub fn elapsed(self) -> Duration {
        if self.is_over() { self.game().elapsed() } else { self.stopwatch.get_value().elapsed() }
    }

    /// Fires the viewer's turn, and tells whether it was taken.
    pub fn fire(self, shots: &[Shot]) -> bool {
        self.can_fire() && self.play(&|game, now| game.fire(shots, now))
    }

    pub fn set_refusal(self, reason: Option<String>) {
        self.refusal.set(reason);
    }

    pub fn resign(self, side: Side) {
        self.paused.set(false);
        self.play(&|game, now| game.resign(side, now));
    }

    pub fn set_paused(self, paused: bool) {
        self.paused.set(paused);
        self.set_refusal(None);
        self.seat.save(self.stage());
        self.carry_on();
    }

    /// Turns the screen to the side to move, behind a cover if their fleet will be shown.
    pub fn hand_over(self) {
        let Some(side) = self.game().to_move() else { return };
        self.viewer.set(side);
        self.set_refusal(None);
        self.set_covered(self.rival == Rival::Friend(Seating::Pass));
    }

    pub fn set_covered(self, covered: bool) {
        self.covered.set(covered);
        self.carry_on();
    }

    /// Ends the game if its time has run out.
    pub fn watch_time(self) {
        let to_move = self.game().to_move();
        if to_move.and_then(|side| self.game().time_left(side, self.elapsed()))
            == Some(Duration::ZERO)
        {
            self.play(&|_, _| Ok(()));
        }
    }

    /// The one way that the game changes. It is stored before anything else can happen.
    fn play(self, action: &dyn Fn(&mut Game, Duration) -> Result<(), PlayError>) -> bool {
        let (now, turns_before) = (self.elapsed(), self.game().turns().len());
        let mut game = self.game.write();
        let result = if game.call_time(now) { Ok(()) } else { action(&mut game, now) };
        drop(game);
        self.set_refusal(result.err().map(|error| error.to_string()));
        if result.is_ok() {
            self.seat.save(self.stage());
            self.speaker.play(sounds::cues(&self.game(), turns_before, self.rival));
            self.carry_on();
        }
        result.is_ok()
    }

    /// Runs or stops the clock, and sets up whatever follows by itself, as the state now calls for.
    fn carry_on(self) {
        let is_live = !self.is_over() && !self.is_paused() && page::is_visible();
        let is_waiting = self.game().to_move() != Some(self.viewer());
        // Nobody is charged for the time that it takes to change places.
        let is_changing =
            self.is_covered() || (is_waiting && matches!(self.rival, Rival::Friend(_)));
        self.stopwatch.write_value().run(is_live && !is_changing);
        self.beat.cancel();
        self.admirals_beat.set(None);
        if !is_live || !is_waiting || self.must_pass() {
            return;
        }
        let beat = self.seat.book().pause(750);
        match self.rival {
            // Friends always get a beat, or a double tap would fire for both of them.
            Rival::Friend(_) => self.beat.set(beat.max(750), move || self.hand_over()),
            Rival::Computer(Level::Admiral) => self.admirals_beat.set(Some(beat)),
            Rival::Computer(level) => {
                let shots = level.aim_at_once(&self.game().briefing(Side::Away), &mut rng());
                self.reply(shots, beat);
            }
        }
    }

    /// Fires the computer's turn after a wait, unless something else happens first.
    pub(super) fn reply(self, shots: Vec<Shot>, wait: u32) {
        let fire = move || _ = self.play(&|game, now| game.fire(&shots, now));
        if wait == 0 { fire() } else { self.beat.set(wait, fire) }
    }

    pub(super) fn stage(self) -> Stage {
        Stage::Battle(Box::new(Battle {
            game: self.game.get(),
            clock: self.elapsed(),
            paused: self.is_paused(),
            hinted: self.is_hinted(),
        }))
    }

    /// Stores the time spent since the last move, and takes up any that was spent in another tab.
    fn sync_clock(self) {
        if !self.is_over() {
            let furthest = self.seat.advance_clock(self.elapsed());
            self.stopwatch.write_value().catch_up(furthest);
        }
    }
}
