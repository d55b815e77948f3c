//! What happens by itself: the clock, the computer's turn, and the turning of a shared device.

use std::{mem, time::Duration};

use rand::Rng;

use super::{Match, tasks::Pending};
use crate::{Clock, Effect, Game, Handover, Job, Refusal, Seat, Time};

/// Longer than the gap in any double tap.
const MIN_HANDOVER: Duration = Duration::from_millis(750);

impl<G: Game> Match<G> {
    /// What is left of a tick is carried forward, so that no time is lost between inputs.
    pub(super) fn charge_clock(&mut self, now: Time, rng: &mut impl Rng) -> Result<(), Refusal> {
        let Some((seat, since)) = self.running else { return Ok(()) };
        if let Some((due, action)) = self.lapse().filter(|&(due, _)| due <= now) {
            self.record.clock.charge(seat, due.saturating_sub(since));
            (self.running, self.overdue) = (None, now.saturating_sub(due));
            return self.apply(seat, action, rng);
        }
        let ticks = self.record.charge_clock(seat, now.saturating_sub(since));
        self.running = Some((seat, since + ticks));
        if self.record.game.outcome().is_some() {
            self.changed(None);
        }
        Ok(())
    }

    pub(super) fn carry_out_due(&mut self, now: Time, rng: &mut impl Rng) -> Result<(), Refusal> {
        if !self.is_attended || self.due().is_none_or(|due| now < due) {
            return Ok(());
        }
        match mem::replace(&mut self.pending, Pending::Nothing) {
            // Asking again unbidden could go on for ever.
            Pending::Chosen(seat, _, action) => {
                self.apply(seat, action, rng).inspect_err(|_| self.pending = Pending::Stalled)
            }
            _ => self.hand_over(),
        }
    }

    /// Starts or stops whatever the state now calls for.
    pub(super) fn schedule(&mut self, now: Time) {
        let is_in_play = self.is_attended && !self.record.is_paused;
        match self.pending {
            Pending::Nothing if is_in_play => self.start_next(now),
            Pending::Computer(..) | Pending::Chosen(..) | Pending::Handover(_) if !is_in_play => {
                self.cancel();
            }
            Pending::Computer(..) | Pending::Chosen(..) if self.is_deferring => self.cancel(),
            _ => {}
        }
        let seat = self.seat_on_the_clock().filter(|_| is_in_play);
        let mut since = self.running.map_or(now, |(_, since)| since);
        if seat.is_some_and(|seat| self.record.players.is_person(seat)) {
            since = since.saturating_sub(mem::take(&mut self.overdue));
        }
        self.running = seat.map(|seat| (seat, since));

        let clock = &self.record.clock;
        let flag = self.running.and_then(|(seat, since)| Some(since + clock.runs_out_in(seat)?));
        let alarms = [flag, self.due(), self.lapse().map(|(due, _)| due)];
        self.effects.extend(alarms.into_iter().flatten().min().map(Effect::WakeAt));
    }

    /// When the person on the clock will have waited too long, and what is then done for them.
    fn lapse(&self) -> Option<(Time, G::Action)> {
        let (seat, since) = self.running.filter(|_| !self.is_deferring)?;
        self.record.players.computer().filter(|&(computer, _)| computer != seat)?;
        let (elapsed, action) = self.record.game.lapse(seat)?;
        Some((since + elapsed.saturating_sub(self.record.clock.elapsed()), action))
    }

    const fn due(&self) -> Option<Time> {
        match self.pending {
            Pending::Chosen(_, due, _) | Pending::Handover(due) => Some(due),
            _ => None,
        }
    }

    fn start_next(&mut self, now: Time) {
        // Where several are awaited the computer goes last, so that opening a match changes nothing.
        if let Some((seat, level)) = self.record.players.computer()
            && self.record.game.to_act() == [seat]
            && !self.is_deferring
        {
            self.ask(
                seat,
                Job::Play(level),
                Pending::Computer(seat, now + self.computer_delay(seat)),
            );
        } else if self.device.handover == Some(Handover::AfterBeat)
            && self.device.next(&self.record).is_some()
        {
            self.pending = Pending::Handover(now + self.interval().max(MIN_HANDOVER));
        }
    }

    /// The least time that the computer takes now. It will not lose on time for the sake of show.
    fn computer_delay(&self, seat: Seat) -> Duration {
        match &self.record.clock {
            _ if !self.record.game.has_begun() || !self.overdue.is_zero() => Duration::ZERO,
            Clock::Each { left, .. } => self.interval().min(left[seat] / 30),
            _ => self.interval(),
        }
    }

    fn interval(&self) -> Duration {
        self.pace * self.record.game.delay_factor()
    }

    /// Nobody is charged while people change places, or while the computer cannot think.
    fn seat_on_the_clock(&self) -> Option<Seat> {
        let is_changing = self.device.is_covered || self.device.next(&self.record).is_some();
        let is_held_up = matches!(self.pending, Pending::Stalled)
            || self.is_fetching && self.pending.awaits_answer();
        let is_timed = self.record.clock != Clock::Off && self.record.game.has_begun();
        let seat = self.record.game.to_act().first().copied();
        // The host that plays the computer knows whether it is held up, and keeps its time.
        let is_kept_here = |&seat: &Seat| !self.is_deferring || self.record.players.is_person(seat);
        seat.filter(|_| is_timed && !is_changing && !is_held_up).filter(is_kept_here)
    }
}
