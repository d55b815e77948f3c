//! Asking for another game. One that was called off can have a rematch too, so that a series goes on.

use matches::Seat;
use protocol::{ApiError, Command, Offer, Unavailable};
use records::Timestamp;

use super::{Context, Entrant, GameEvent, Notice, OnlineGame, SeatState};

impl OnlineGame {
    pub(super) fn ask_for_rematch(
        &mut self,
        seat: Seat,
        context: &Context,
    ) -> Result<Vec<GameEvent>, ApiError> {
        if self.status().is_open() || self.session.seats.iter().any(Option::is_none) {
            return Err(ApiError::Unavailable(Unavailable::NoResult));
        }
        if self.seats().any(|(_, state)| state.player.is_none()) {
            return Err(ApiError::Unavailable(Unavailable::PlayerGone));
        }
        let has_asked =
            self.actions_of(seat).iter().any(|done| Command::read(done) == Command::Rematch);
        let is_new_request =
            self.session.rematch.is_none() && self.first_request_expires_in(context).is_none();
        if self.policy().limits_rematch_requests && has_asked && is_new_request {
            return Err(ApiError::Unavailable(Unavailable::AlreadyAsked));
        }
        self.seat_mut(seat).asked_for_rematch = Some(context.now);
        if self.session.rematch.is_some()
            || !self.seats().all(|(_, state)| self.wants_rematch(state, context))
        {
            // Only the first request is pushed, however often it is withdrawn and made again.
            let notices = self.notify_others(seat, Notice::Rematch).filter(|_| !has_asked);
            return Ok(self.approach_by(seat).into_iter().chain(notices).collect());
        }
        let rng = &mut self.rng(context);
        let (record, rotates) = self.record.rematch(self.session.timing, rng);
        let again = |(seat, state): (Seat, &SeatState)| {
            let (player, name) = (state.player.clone()?, self.record.name(seat));
            let (account, is_bot) = (state.account_after_result(), state.is_bot);
            Some(Entrant { account, is_bot, ..Entrant::new(player, name) })
        };
        let mut entrants: Vec<_> = self.seats().filter_map(again).collect();
        entrants.rotate_left(rotates.into());
        let entrants = (0..).map(Seat).zip(entrants).collect();
        let mut next =
            Self::begin(self.origin(), self.session.timing, record, entrants, context, rng);
        next.events.extend(self.notify_others(seat, Notice::Begun));
        self.session.rematch = Some(next.game.id);
        Ok(vec![GameEvent::RematchAgreed(next.into())])
    }

    /// Withdraws this seat's own request, or else declines everyone's.
    pub(super) fn refuse_rematch(&mut self, seat: Seat, context: &Context) -> Result<(), ApiError> {
        if self.rematch_expires().is_none_or(|expires| expires <= context.now) {
            return Err(ApiError::Unavailable(Unavailable::NoRematchRequest));
        }
        if self.seats().any(|(other, state)| other == seat && self.wants_rematch(state, context)) {
            self.seat_mut(seat).asked_for_rematch = None;
            self.note_declined(seat, Offer::OwnRematch);
        } else {
            self.session
                .seats
                .iter_mut()
                .flatten()
                .for_each(|state| state.asked_for_rematch = None);
            self.note_declined(seat, Offer::Rematch);
        }
        Ok(())
    }

    pub(super) fn wants_rematch(&self, state: &SeatState, context: &Context) -> bool {
        state
            .asked_for_rematch
            .is_some_and(|asked| context.now < asked + self.policy().rematch_timeout)
    }

    pub(super) fn first_request_expires_in(&self, context: &Context) -> Option<u64> {
        let standing = self.seats().filter(|(_, state)| self.wants_rematch(state, context));
        let first = standing.filter_map(|(_, state)| state.asked_for_rematch).min()?;
        self.session.rematch.is_none().then(|| first + self.policy().rematch_timeout - context.now)
    }

    /// Until when a request stands that has yet to be agreed to.
    pub(super) fn rematch_expires(&self) -> Option<Timestamp> {
        let last = self.seats().filter_map(|(_, state)| state.asked_for_rematch).max()?;
        self.session.rematch.is_none().then_some(last + self.policy().rematch_timeout)
    }
}
