//! What a seat can do, and when.

use std::time::Duration;

use matches::{Refusal, Seat, Step, Violation};
use protocol::{
    Act, ApiError, CallOffReason, Command, Declined, Offer, Phrase, Said, Status, TooSoon,
    Unavailable,
};

use super::{Context, GameEvent, OnlineGame, Transition};
use crate::{player::PlayerId, time::SECOND};

/// Far more than the longest game needs, with its offers and phrases.
const MAX_ACTIONS: usize = 2000;
/// The longest is a Marathon's fleet, or its salvo.
const MAX_ACTION_BYTES: usize = 200;
const PHRASE_INTERVAL: u64 = 3 * SECOND;
/// One who has been kept waiting for this long is not to blame for leaving.
const FAIR_WAIT: u64 = 30 * SECOND;

impl OnlineGame {
    /// None if it is the repeat of an action that was accepted. `lag` is not charged to the clock.
    pub fn act(
        &self,
        player: &PlayerId,
        act: &Act,
        lag: Duration,
        context: &Context,
    ) -> Result<Option<Transition>, ApiError> {
        let seat = self.seat_of(player).ok_or(ApiError::NoSeat)?;
        let (done, text) = (self.actions_of(seat), act.action.trim());
        match done.get(act.nth as usize) {
            Some(accepted) if accepted == text => return Ok(None),
            _ if act.nth as usize != done.len() => {
                return Err(ApiError::WrongNth { expected: done.len() });
            }
            _ if text.len() > MAX_ACTION_BYTES => {
                return Err(ApiError::Illegal(Violation::ActionTooLong));
            }
            _ if done.len() >= MAX_ACTIONS => return Err(ApiError::TooManyActions),
            _ => {}
        }
        let act = |next: &mut Self| {
            next.rejoin(seat, context);
            let events = next.apply(seat, Command::read(text), lag, context)?;
            next.seat_mut(seat).has_missed_start = false;
            next.seat_mut(seat).actions.push(text.into());
            Ok(events)
        };
        self.transition(act).map(Some)
    }

    pub(super) fn apply(
        &mut self,
        seat: Seat,
        command: Command,
        lag: Duration,
        context: &Context,
    ) -> Result<Vec<GameEvent>, ApiError> {
        match command {
            Command::Decline | Command::CallOff | Command::Resign if self.is_challenged(seat) => {
                return Ok(self.leave_early(seat, context));
            }
            _ if self.is_challenged(seat) => {
                return Err(ApiError::Unavailable(Unavailable::NotAccepted));
            }
            Command::Say(_) | Command::Rematch if self.challenged().is_some() => {
                return Err(ApiError::Unavailable(Unavailable::NotAccepted));
            }
            Command::Say(phrase) => {
                self.say(seat, phrase, context)?;
                return Ok(Vec::from_iter(self.approach_by(seat)));
            }
            Command::Rematch if !self.policy().is_voluntary => {
                return Err(ApiError::Unavailable(Unavailable::NotInThisGame));
            }
            Command::Rematch => return self.ask_for_rematch(seat, context),
            Command::NoRematch => self.refuse_rematch(seat, context)?,
            _ if !self.status().is_open() => return Err(ApiError::GameOver),
            Command::Move(text) => self.step(Step::Act(seat, text), lag, context)?,
            Command::CallOff if self.can_call_off() => return Ok(self.leave_early(seat, context)),
            Command::CallOff => return Err(ApiError::HasBegun),
            Command::Resign if self.status() == Status::Waiting || !self.record.can_resign() => {
                return Ok(self.leave_early(seat, context));
            }
            Command::Resign => self.step(Step::Resign(seat), lag, context)?,
            Command::Draw if self.record.draw_offer() == Some(seat.other()) => {
                self.step(Step::AnswerDraw(seat, true), lag, context)?;
            }
            Command::Draw => self.offer_draw(seat, context)?,
            Command::Decline => self.step_off_the_clock(Step::AnswerDraw(seat, false), context)?,
            Command::Claim => return self.claim(seat, context),
        }
        Ok(Vec::new())
    }

    /// Takes a step that ends the turn.
    pub(super) fn step(
        &mut self,
        step: Step<&str>,
        lag: Duration,
        context: &Context,
    ) -> Result<(), Refusal> {
        let spent = self.spent(context).map(|(seat, time)| (seat, time.saturating_sub(lag)));
        self.session.moves += u32::from(matches!(step, Step::Act(..)));
        self.step_record(step, spent, context)?;
        self.start_turn(context);
        Ok(())
    }

    fn step_off_the_clock(&mut self, step: Step<&str>, context: &Context) -> Result<(), Refusal> {
        self.step_record(step, None, context)
    }

    fn step_record(
        &mut self,
        step: Step<&str>,
        spent: Option<(Seat, Duration)>,
        context: &Context,
    ) -> Result<(), Refusal> {
        let record = self.record.after(step, spent, &mut self.rng(context))?;
        let is_over = record.outcome().is_some();
        if is_over && self.status() == Status::Waiting {
            return Err(Refusal::Illegal(Violation::EmptySeat));
        }
        if let Some(offerer) =
            self.record.draw_offer().filter(|_| record.draw_offer().is_none() && !is_over)
        {
            self.note_declined(offerer.other(), Offer::Draw);
        }
        self.record = record;
        Ok(())
    }

    pub(super) const fn note_declined(&mut self, seat: Seat, offer: Offer) {
        self.session.declined = Some(Declined { seat, offer, version: self.version });
    }

    pub(super) fn can_call_off(&self) -> bool {
        let is_early = self.status() == Status::Waiting
            || self.status() == Status::Playing && !self.is_joined();
        is_early && self.policy().is_voluntary
    }

    pub(super) const fn call_off(&mut self, reason: CallOffReason, context: &Context) {
        self.session.called_off = Some(reason);
        self.start_turn(context);
    }

    fn leave_early(&mut self, seat: Seat, context: &Context) -> Vec<GameEvent> {
        let has_waited = self.is_suspended(context)
            || !self.record.to_act().contains(&seat) && self.turn_time(context) >= FAIR_WAIT;
        self.call_off(CallOffReason::Player { seat }, context);
        self.abandoned_by(|other, _| other == seat && !has_waited)
    }

    pub(super) fn abandoned_by(
        &self,
        is_to_blame: impl Fn(Seat, &PlayerId) -> bool,
    ) -> Vec<GameEvent> {
        let blamed = self.players().filter(|&(seat, player)| is_to_blame(seat, player));
        blamed.map(|(_, player)| GameEvent::Abandoned(player.clone())).collect()
    }

    fn offer_draw(&mut self, seat: Seat, context: &Context) -> Result<(), ApiError> {
        if self.status() != Status::Playing {
            return Err(ApiError::Unavailable(Unavailable::NotInThisGame));
        }
        self.step_off_the_clock(Step::OfferDraw(seat), context)?;
        let moves = self.session.moves;
        match self.seat_mut(seat).offered_after.replace(moves) {
            Some(earlier) if moves < earlier + 2 => Err(ApiError::TooSoon(TooSoon::DrawOffer)),
            _ => Ok(()),
        }
    }

    fn claim(&mut self, seat: Seat, context: &Context) -> Result<Vec<GameEvent>, ApiError> {
        match self.claimable(seat, context) {
            Some((absent, from)) if from <= context.game_time => {
                Ok(self.forfeit(absent, Step::Leave, context)?)
            }
            _ => Err(ApiError::TooSoon(TooSoon::Claim)),
        }
    }

    fn say(&mut self, seat: Seat, phrase: Phrase, context: &Context) -> Result<(), ApiError> {
        let before = std::mem::replace(&mut self.seat_mut(seat).spoke_at, context.now);
        if context.now < before + PHRASE_INTERVAL {
            return Err(ApiError::TooSoon(TooSoon::Phrase));
        }
        self.session.said = Some(Said { seat, phrase, version: self.version });
        Ok(())
    }
}
