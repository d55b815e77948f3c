//! A match while it runs.

mod players;
mod schedule;
mod tasks;

use std::{mem, time::Duration};

use rand::Rng;

use crate::{
    ClockView, Effect, Event, Game, Input, Kind, Local, Record, Refusal, Screen, Seat, Ticket,
    Time, View, Viewer, device::Device,
};
use tasks::Pending;

/// A match under way: its [`Record`], and whatever is in progress that a reload would start again.
#[derive(Clone, Debug)]
pub struct Match<G: Game> {
    record: Record<G>,
    device: Device,
    /// The least time that the computer takes over a turn.
    pace: Duration,
    is_attended: bool,
    is_fetching: bool,
    is_deferring: bool,
    /// The seat that the clock runs on, and the moment that it is paid up to.
    running: Option<(Seat, Time)>,
    /// How long ago the last turn lapsed, if the host woke late. The next turns use that time up.
    overdue: Duration,
    pending: Pending<G>,
    last_ticket: Ticket,
    hint: Option<(Seat, G::Hint)>,
    /// Those of the input being handled.
    effects: Vec<Effect<G>>,
}

impl<G: Game> Match<G> {
    /// Takes a match up, with the computer's turns shown no sooner than `pace`. It stands still
    /// until [`Input::Attend`].
    pub fn new(record: Record<G>, pace: Duration) -> Self {
        Self {
            device: Device::new(&record),
            record,
            pace,
            is_attended: false,
            is_fetching: false,
            is_deferring: false,
            running: None,
            overdue: Duration::ZERO,
            pending: Pending::Nothing,
            last_ticket: Ticket::default(),
            hint: None,
            effects: Vec::new(),
        }
    }

    /// What to store.
    pub const fn record(&self) -> &Record<G> {
        &self.record
    }

    /// The one way that a match changes.
    #[must_use = "a match goes on only as its effects are carried out"]
    pub fn handle(&mut self, input: Input<G>, now: Time, rng: &mut impl Rng) -> Vec<Effect<G>> {
        // A clock that is about to be replaced must not end the game first.
        if !matches!(input, Input::Replace(_)) {
            let charged = self.charge_clock(now, rng);
            self.report(charged);
        }
        let taken = self.take(input, rng);
        self.report(taken);
        let due = self.carry_out_due(now, rng);
        self.report(due);
        let was_behind = !self.overdue.is_zero();
        self.schedule(now);
        if was_behind && self.overdue.is_zero() {
            let charged = self.charge_clock(now, rng);
            self.report(charged);
            self.schedule(now);
        }
        mem::take(&mut self.effects)
    }

    /// What this viewer may see, wherever they are.
    pub fn view(&self, viewer: Viewer) -> View<G> {
        match viewer {
            Viewer::Seat(seat) => self.view_from(seat, viewer, Screen::Open),
            Viewer::Spectator => {
                let obstacle = self.record.check_live().err().unwrap_or(Refusal::NotYourTurn);
                View { obstacle: Some(obstacle), ..self.view_from(Seat(0), viewer, Screen::Open) }
            }
        }
    }

    /// What this device may show.
    pub fn screen(&self) -> View<G> {
        let screen = self.device.screen(&self.record);
        self.view_from(self.device.holder, self.device.viewer(), screen)
    }

    fn view_from(&self, seat: Seat, viewer: Viewer, screen: Screen) -> View<G> {
        let Record { game, players, clock, is_paused, is_aided, .. } = &self.record;
        let hint = self.hint.as_ref().filter(|&&(asker, _)| viewer == Viewer::Seat(asker));
        View {
            game: game.view(viewer),
            seat,
            players: players.clone(),
            to_act: game.to_act(),
            obstacle: self.check_turn(seat).err(),
            clock: ClockView { clock: clock.clone(), running: self.running },
            waiting: self.pending.waiting(),
            draw_offer: self.record.draw_offer,
            outcome: self.record.outcome(),
            wins: self.record.wins(),
            is_untouched: self.record.is_untouched(),
            local: Some(Local {
                screen,
                handover: self.device.handover,
                hint: hint.map(|(_, hint)| hint.clone()),
                is_paused: *is_paused,
                is_aided: *is_aided,
                is_fetching: self.is_fetching,
            }),
        }
    }

    fn take(&mut self, input: Input<G>, rng: &mut impl Rng) -> Result<(), Refusal> {
        match input {
            Input::Act(seat, action) => self.act(seat, action, rng)?,
            Input::Resign(seat) => self.resign(seat, rng)?,
            Input::OfferDraw(seat) => self.offer_draw(seat, rng)?,
            Input::AnswerDraw(seat, accepts) => self.answer_draw(seat, accepts, rng)?,
            Input::Undo => self.undo()?,
            Input::Hint(seat) => self.ask_for_hint(seat)?,
            Input::Withdraw(seat) => self.withdraw(seat),
            Input::Pause(is_paused) => self.pause(is_paused)?,
            Input::HandOver => self.hand_over()?,
            Input::Uncover => self.device.is_covered = false,
            Input::Retry => self.retry(),
            Input::ChangeLevel(level) => self.change_level(level)?,
            Input::Attend(is_attended) => self.is_attended = is_attended,
            Input::Fetching(is_fetching) => self.is_fetching = is_fetching,
            Input::Defer(is_deferring) => self.is_deferring = is_deferring,
            Input::Answer(ticket, reply) => self.answer(ticket, reply, rng)?,
            Input::Wake => {}
            Input::CatchUp(clock) => self.record.clock.catch_up(&clock),
            Input::Replace(record) => {
                self.forget_turn();
                (self.device, self.record, self.running) = (Device::new(&record), *record, None);
                self.overdue = Duration::ZERO;
            }
        }
        Ok(())
    }

    fn change_level(&mut self, level: G::Level) -> Result<(), Refusal> {
        self.record.check_live()?;
        let (seat, _) = self.record.players.computer().ok_or(Refusal::Unavailable)?;
        self.record.players.0[seat].kind = Kind::Computer(level);
        self.changed(None);
        Ok(())
    }

    /// Follows every change to the game, so that it is stored before anything else happens.
    fn changed(&mut self, event: Option<Event>) {
        self.effects.push(Effect::Save);
        self.effects.extend(event.map(Effect::Announce));
        self.forget_turn();
        self.device.follow(&self.record);
        if self.record.game.outcome().is_some() {
            self.effects.push(Effect::Announce(Event::Ended));
        }
    }

    fn forget_turn(&mut self) {
        self.cancel();
        self.hint = None;
    }

    fn report(&mut self, result: Result<(), Refusal>) {
        self.effects.extend(result.err().map(Effect::Refuse));
    }
}
