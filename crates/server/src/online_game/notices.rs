//! What is worth telling a player whose browser is closed.

use matches::Seat;
use protocol::{CallOffReason, Status};
use serde::{Deserialize, Serialize};

use super::{Context, GameEvent, OnlineGame, Transition};
use crate::{cluster::GameTime, player::PlayerId, time::DAY};

/// For how long a result is news.
const RESULT_LIFETIME: u64 = 7 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Challenged,
    /// Someone has joined, accepted, or agreed to a rematch.
    Begun,
    /// It is their move, in a game of days.
    Turn,
    /// It still is, and the time is running out.
    Deadline,
    Rematch,
    Ended,
}

impl OnlineGame {
    /// The notices that follow from the change since `before`. Whoever made it needs none.
    pub(super) fn notices_since(&self, before: Option<&Self>) -> Vec<GameEvent> {
        let Some(before) = before else {
            return self.notify(Notice::Challenged, |seat| self.is_challenged(seat)).collect();
        };
        let is_declined = self.session.called_off.is_some_and(
            |reason| matches!(reason, CallOffReason::Player { seat } if before.is_challenged(seat)),
        );
        let notice = match (before.status(), self.status()) {
            (Status::Waiting, Status::Playing) => Notice::Begun,
            (Status::Playing, Status::Playing) if self.move_time().is_some() => Notice::Turn,
            (Status::Playing, Status::Over | Status::CalledOff) => Notice::Ended,
            _ if is_declined => Notice::Ended,
            _ => return Vec::new(),
        };
        let has_acted = |seat: Seat| {
            before.session.seats[seat].as_ref().is_none_or(|state| {
                state.is_challenged || state.actions.len() < self.actions_of(seat).len()
            })
        };
        let has_turn_come = |seat| self.awaits(seat) && !before.awaits(seat);
        let is_told = |seat| !has_acted(seat) && (notice != Notice::Turn || has_turn_come(seat));
        self.notify(notice, is_told).collect()
    }

    pub(super) fn notify_others(
        &self,
        seat: Seat,
        notice: Notice,
    ) -> impl Iterator<Item = GameEvent> {
        self.notify(notice, move |other| other != seat)
    }

    /// A room leads its players from game to game by itself.
    fn notify(
        &self,
        notice: Notice,
        is_told: impl Fn(Seat) -> bool,
    ) -> impl Iterator<Item = GameEvent> {
        let told = self.players().filter(move |&(seat, _)| self.room().is_none() && is_told(seat));
        told.map(move |(_, player)| GameEvent::Notice(player.clone(), notice))
    }

    /// How long before the deadline of a move of days its player is reminded.
    pub fn reminder_lead(&self) -> Option<u64> {
        Some(DAY.min(self.move_time()? / 4))
    }

    pub(super) fn reminder_time(&self) -> Option<GameTime> {
        let time = self.session.turn.reaches(self.move_time()? - self.reminder_lead()?);
        (self.status() == Status::Playing && !self.session.is_reminded).then_some(time)
    }

    /// Reminds those who are awaited, if that is due.
    pub fn remind(&self, context: &Context) -> Option<Transition> {
        self.reminder_time().filter(|&time| time <= context.game_time)?;
        let mut reminded = self.edit(|next| next.session.is_reminded = true);
        reminded.events.extend(self.notify(Notice::Deadline, |seat| self.awaits(seat)));
        Some(reminded)
    }

    /// For how many milliseconds more a notice stays true, unless it no longer is.
    pub fn lifetime_of(&self, notice: Notice, player: &PlayerId, context: &Context) -> Option<u64> {
        let seat = self.seat_of(player)?;
        let is_true = match notice {
            Notice::Ended => return Some(RESULT_LIFETIME),
            Notice::Rematch => {
                let has_asked = self.wants_rematch(self.session.seats[seat].as_ref()?, context);
                return self.first_request_expires_in(context).filter(|_| !has_asked);
            }
            Notice::Challenged => self.is_challenged(seat),
            Notice::Begun => self.status() == Status::Playing,
            Notice::Turn => self.awaits(seat),
            Notice::Deadline => self.awaits(seat) && self.session.is_reminded,
        };
        self.deadline(context).filter(|_| is_true).map(|time| time.since(context.game_time))
    }

    pub fn awaits(&self, seat: Seat) -> bool {
        self.status() == Status::Playing && self.record.to_act().contains(&seat)
    }
}
