//! What people can do, and when they may.

use rand::Rng;

use super::{Match, tasks::Pending};
use crate::{Effect, Event, Game, Job, Refusal, Seat, Step};

impl<G: Game> Match<G> {
    /// Whether this seat may act now.
    pub(super) fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        self.record.check_live()?;
        let holds_device = self.device.holder == seat && !self.device.is_covered;
        if self.record.is_paused {
            Err(Refusal::Paused)
        } else if self.record.game.to_act().contains(&seat)
            && (holds_device || !self.record.players.is_here(seat))
        {
            Ok(())
        } else {
            Err(Refusal::NotYourTurn)
        }
    }

    /// The computer's seat is moved only by its own answers.
    fn check_person(&self, seat: Seat) -> Result<(), Refusal> {
        self.record.check_live()?;
        self.record.players.is_person(seat).then_some(()).ok_or(Refusal::Unavailable)
    }

    /// Pauses, hints and undoing would be unfair to someone who is not there to agree.
    fn check_all_here(&self) -> Result<(), Refusal> {
        self.record.check_live()?;
        if self.record.players.has_remote() { Err(Refusal::Unavailable) } else { Ok(()) }
    }

    pub(super) fn act(
        &mut self,
        seat: Seat,
        action: G::Action,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        self.check_person(seat)?;
        self.check_turn(seat)?;
        if !self.record.game.needs_check(&action)? {
            return self.apply(seat, action, rng);
        }
        self.ask(seat, Job::Check(action), Pending::Check(seat));
        Ok(())
    }

    pub(super) fn apply(
        &mut self,
        seat: Seat,
        action: G::Action,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        self.record.step(Step::Act(seat, action), rng)?;
        self.changed(Some(Event::Acted(seat)));
        Ok(())
    }

    pub(super) fn resign(&mut self, seat: Seat, rng: &mut impl Rng) -> Result<(), Refusal> {
        self.check_person(seat)?;
        self.record.step(Step::Resign(seat), rng)?;
        self.changed(None);
        Ok(())
    }

    /// The computer always plays on.
    pub(super) fn offer_draw(&mut self, seat: Seat, rng: &mut impl Rng) -> Result<(), Refusal> {
        self.check_person(seat)?;
        self.record.step(Step::OfferDraw(seat), rng)?;
        if let Some((computer, _)) = self.record.players.computer() {
            self.record.step(Step::AnswerDraw(computer, false), rng)?;
            self.effects.push(Effect::Announce(Event::DrawDeclined));
        }
        Ok(())
    }

    pub(super) fn answer_draw(
        &mut self,
        seat: Seat,
        accepts: bool,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        self.check_person(seat)?;
        self.record.step(Step::AnswerDraw(seat, accepts), rng)?;
        if accepts {
            self.changed(None);
        } else {
            self.effects.push(Effect::Announce(Event::DrawDeclined));
        }
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        self.check_all_here()?;
        if !self.record.undo() {
            return Err(Refusal::NothingToUndo);
        }
        self.changed(Some(Event::Undone));
        Ok(())
    }

    pub(super) fn ask_for_hint(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.check_all_here()?;
        self.check_person(seat)?;
        self.check_turn(seat)?;
        self.ask(seat, Job::Hint, Pending::Hint(seat));
        Ok(())
    }

    pub(super) fn pause(&mut self, is_paused: bool) -> Result<(), Refusal> {
        self.check_all_here()?;
        self.record.is_paused = is_paused;
        self.effects.push(Effect::Save);
        self.cancel();
        Ok(())
    }

    pub(super) fn hand_over(&mut self) -> Result<(), Refusal> {
        let next = self.device.next(&self.record).ok_or(Refusal::Unavailable)?;
        self.device.hand_to(next);
        self.cancel();
        Ok(())
    }
}
