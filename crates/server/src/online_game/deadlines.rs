//! What happens when somebody takes too long. All times are in milliseconds of game time.

use std::time::Duration;

use matches::{Reason, Refusal, Seat, Step};
use protocol::{CallOffReason, Status, Timing};
use serde::{Deserialize, Serialize};

use super::{Context, GameEvent, OnlineGame, SeatState, Transition};
use crate::{
    cluster::GameTime,
    player::PlayerId,
    time::{DAY, HOUR, MINUTE, SECOND, millis},
};

/// The most lag that is credited to a move. A clock is called this late, for the move on its way.
pub const MAX_LAG: Duration = Duration::from_secs(1);
/// How long an awaited player may be away from a live game, before the others may claim it.
const ABSENCE_TIMEOUT: u64 = 2 * MINUTE;
/// A client with no socket is still there if it has asked this lately.
pub const POLL_INTERVAL: u64 = 10 * SECOND;

/// Times a turn, the wait for the other players, or the wait to be deleted.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Stopwatch {
    started: GameTime,
    /// What it had counted by then, if an outage stopped it.
    before: u64,
}

impl Stopwatch {
    pub const fn start(context: &Context) -> Self {
        Self { started: context.game_time, before: 0 }
    }

    const fn read(self, time: GameTime) -> u64 {
        self.before + time.since(self.started)
    }

    pub(super) fn reaches(self, millis: u64) -> GameTime {
        self.started + millis.saturating_sub(self.before)
    }
}

impl OnlineGame {
    /// When the game is forfeited or called off, or one that was called off is deleted.
    pub fn deadline(&self, context: &Context) -> Option<GameTime> {
        if self.is_suspended(context) {
            return Some(self.awaited_since(context) + self.policy().outage_timeout);
        }
        let allowed = match (self.status(), self.session.timing) {
            (Status::Over, _) => return None,
            (Status::Waiting, Some(Timing::Correspondence { .. })) => 7 * DAY,
            (Status::Waiting | Status::CalledOff, _) => DAY,
            (Status::Playing, Some(Timing::Correspondence { days })) => u64::from(days) * DAY,
            (Status::Playing, _) => {
                match (self.is_joined(), self.policy().opening_timeout, self.time_left()) {
                    (false, Some(_), _) => {
                        return self
                            .record
                            .to_act()
                            .into_iter()
                            .filter_map(|seat| self.opening_deadline(seat, context))
                            .min();
                    }
                    (_, _, Some(left)) => millis(left + MAX_LAG),
                    (true, _, None) => self.policy().move_timeout,
                    (false, None, None) => HOUR,
                }
            }
        };
        Some(self.session.turn.reaches(allowed))
    }

    /// What becomes of an open game whose deadline has passed.
    pub fn expire(&self, context: &Context) -> Option<Transition> {
        self.deadline(context)
            .filter(|&deadline| deadline <= context.game_time && self.status().is_open())?;
        let awaited = *self.record.to_act().first()?;
        self.transition(|next| next.forfeit(awaited, Step::Timeout, context)).ok()
    }

    /// Whether it was ended by a player's delay, which a fault that is not yet known could explain.
    pub fn has_timed_out(&self) -> bool {
        self.result().is_some_and(|result| matches!(result.reason, Reason::Time | Reason::Absence))
    }

    /// Whether it is a live game that an outage has stopped, and not everyone has come back.
    pub fn is_suspended(&self, context: &Context) -> bool {
        self.suspended_at(context).is_some()
    }

    /// Notes that this player is back after an outage, unless they have not been away.
    pub fn return_from_outage(&self, player: &PlayerId, context: &Context) -> Option<Transition> {
        let seat = self.seat_of(player).filter(|&seat| self.is_missing(seat, context))?;
        Some(self.edit(|next| next.rejoin(seat, context)))
    }

    pub(super) fn rejoin(&mut self, seat: Seat, context: &Context) {
        if self.is_missing(seat, context) {
            self.session.turn =
                Stopwatch { started: context.game_time, before: self.turn_time(context) };
            let (id, outages) = (self.id, context.outages.len());
            // Whoever has looked in and gone again must not find that their clock ran meanwhile.
            for state in self.session.seats.iter_mut().flatten() {
                let left =
                    state.player.as_ref().and_then(|player| (context.away_since)(player, id));
                if left.is_some_and(|left| context.game_time.since(left) > POLL_INTERVAL) {
                    state.outages = state.outages.min(outages - 1);
                }
            }
            self.seat_mut(seat).outages = outages;
        }
    }

    /// The seat loses by this step, unless the game never began or an outage has stopped it.
    pub(super) fn forfeit(
        &mut self,
        seat: Seat,
        step: fn(Seat) -> Step<&'static str>,
        context: &Context,
    ) -> Result<Vec<GameEvent>, Refusal> {
        if self.is_suspended(context) {
            self.call_off(CallOffReason::Outage, context);
            Ok(Vec::new())
        } else if self.status() == Status::Waiting {
            self.call_off(CallOffReason::Expired, context);
            Ok(Vec::new())
        } else if self.is_joined() {
            self.step(step(seat), Duration::ZERO, context)?;
            Ok(self.abandoned_by(|other, player| {
                other == seat && (context.away_since)(player, self.id).is_some()
            }))
        } else {
            // One who is still placing their ships is not to blame for another's absence.
            let (awaited, now) = (self.record.to_act(), context.game_time);
            let is_late = |&seat: &Seat| {
                self.opening_deadline(seat, context).is_some_and(|deadline| deadline <= now)
            };
            let late: Vec<_> = awaited.iter().copied().filter(is_late).collect();
            self.session.no_shows = if late.is_empty() { vec![seat] } else { late };
            self.call_off(CallOffReason::NotBegun, context);
            Ok(self.abandoned_by(|other, _| awaited.contains(&other)))
        }
    }

    /// By when a seat must have placed its fleet or made its first move, if sooner than any other.
    fn opening_deadline(&self, seat: Seat, context: &Context) -> Option<GameTime> {
        let (policy, turn) = (self.policy(), self.session.turn);
        let player = self.players().find(|&(own, _)| own == seat);
        let left = player.and_then(|(_, player)| (context.away_since)(player, self.id));
        let no_show = left
            .zip(policy.no_show_timeout)
            .map(|(left, timeout)| left.max(turn.started) + timeout);
        policy.opening_timeout.map(|timeout| turn.reaches(timeout)).into_iter().chain(no_show).min()
    }

    /// The seat that the game waits for and whose player is away, and from when this seat may end the
    /// game for that.
    pub(super) fn claimable(&self, seat: Seat, context: &Context) -> Option<(Seat, GameTime)> {
        if !self.is_live() {
            return None;
        }
        let (to_act, is_suspended) = (self.record.to_act(), self.is_suspended(context));
        let is_awaited = |other: Seat| {
            if is_suspended { self.is_missing(other, context) } else { to_act.contains(&other) }
        };
        let mut others = self.players().filter(|&(other, _)| other != seat && is_awaited(other));
        others.find_map(|(other, player)| {
            let left = (context.away_since)(player, self.id)?;
            Some((other, left.max(self.awaited_since(context)) + ABSENCE_TIMEOUT))
        })
    }

    /// The seat that the clock runs on, or would but for an outage, and how long it has run on this turn.
    pub(super) fn spent(&self, context: &Context) -> Option<(Seat, Duration)> {
        Some((self.on_the_clock()?, Duration::from_millis(self.turn_time(context))))
    }

    pub(super) fn turn_time(&self, context: &Context) -> u64 {
        self.session.turn.read(self.suspended_at(context).unwrap_or(context.game_time))
    }

    fn on_the_clock(&self) -> Option<Seat> {
        let runs = self.status() == Status::Playing && self.record.has_begun();
        self.record.to_act().first().copied().filter(|_| runs)
    }

    fn time_left(&self) -> Option<Duration> {
        self.record.clock().left(self.on_the_clock()?)
    }

    fn is_live(&self) -> bool {
        self.status() == Status::Playing && self.move_time().is_none()
    }

    fn is_missing(&self, seat: Seat, context: &Context) -> bool {
        let is_behind = |state: &SeatState| state.outages < context.outages.len();
        self.session.seats[seat].as_ref().is_some_and(is_behind) && self.is_live()
    }

    /// The first outage that someone has yet to come back from.
    fn suspended_at(&self, context: &Context) -> Option<GameTime> {
        let first = self.seats().map(|(_, state)| state.outages).min()?;
        context.outages.get(first).copied().filter(|_| self.is_live())
    }

    fn awaited_since(&self, context: &Context) -> GameTime {
        self.session.turn.started.max(context.outages.last().copied().unwrap_or_default())
    }
}
