//! Asking the host to think, and taking its answers.

use std::mem;

use rand::Rng;

use super::Match;
use crate::{Effect, Event, Game, Job, Refusal, Reply, Seat, Task, Ticket, Time, Viewer, Waiting};

/// The one thing in progress. It ends with any change to the game.
#[derive(Clone, Debug)]
pub(super) enum Pending<G: Game> {
    Nothing,
    /// The computer thinks, and is to act no sooner than this.
    Computer(Seat, Time),
    /// It has chosen, and waits for that time.
    Chosen(Seat, Time, G::Action),
    /// It could not think.
    Stalled,
    Hint(Seat),
    Check(Seat),
    /// The beat before a shared device turns to the next person.
    Handover(Time),
}

impl<G: Game> Pending<G> {
    pub const fn awaits_answer(&self) -> bool {
        matches!(self, Self::Computer(..) | Self::Hint(_) | Self::Check(_))
    }

    pub const fn waiting(&self) -> Waiting {
        match self {
            Self::Nothing | Self::Handover(_) => Waiting::No,
            Self::Computer(..) | Self::Chosen(..) => Waiting::Computer,
            Self::Stalled => Waiting::Stalled,
            Self::Hint(_) => Waiting::Hint,
            Self::Check(_) => Waiting::Check,
        }
    }
}

impl<G: Game> Match<G> {
    pub(super) fn ask(&mut self, seat: Seat, job: Job<G>, pending: Pending<G>) {
        self.cancel();
        self.last_ticket.0 += 1;
        self.pending = pending;
        let task = Task { job, view: self.view(Viewer::Seat(seat)) };
        self.effects.push(Effect::Think(self.last_ticket, Box::new(task)));
    }

    pub(super) fn cancel(&mut self) {
        if mem::replace(&mut self.pending, Pending::Nothing).awaits_answer() {
            self.effects.push(Effect::StopThinking);
        }
    }

    pub(super) fn withdraw(&mut self, seat: Seat) {
        if matches!(self.pending, Pending::Hint(asker) | Pending::Check(asker) if asker == seat) {
            self.cancel();
        }
    }

    pub(super) fn retry(&mut self) {
        if matches!(self.pending, Pending::Stalled) {
            self.pending = Pending::Nothing;
        }
    }

    pub(super) fn answer(
        &mut self,
        ticket: Ticket,
        reply: Reply<G>,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        if ticket != self.last_ticket || !self.pending.awaits_answer() {
            return Ok(());
        }
        match (mem::replace(&mut self.pending, Pending::Nothing), reply) {
            (Pending::Computer(seat, due), Reply::Action(action)) => {
                self.pending = Pending::Chosen(seat, due, action);
            }
            (Pending::Computer(..), reply) => {
                self.pending = Pending::Stalled;
                if let Reply::Refused(refusal) = reply {
                    return Err(refusal);
                }
            }
            (Pending::Hint(seat), Reply::Hint(hint)) => {
                (self.hint, self.record.is_aided) = (Some((seat, hint)), true);
                self.effects.extend([Effect::Save, Effect::Announce(Event::Hinted)]);
            }
            (Pending::Check(seat), Reply::Action(action)) => self.apply(seat, action, rng)?,
            (_, Reply::Refused(refusal)) => return Err(refusal),
            (Pending::Hint(_), _) => return Err(Refusal::NoHint),
            _ => return Err(Refusal::Unchecked),
        }
        Ok(())
    }
}
