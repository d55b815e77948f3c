//! What happens when somebody takes too long. All times are in milliseconds of game time.

use std::time::Duration;

use matches::{Reason, Refusal, Seat};
use protocol::{Status, Timing};
use serde::{Deserialize, Serialize};

use super::{Moment, Table, board::Step};
use crate::{
    game_time::GameTime,
    time::{DAY, HOUR, MINUTE, SECOND},
};

/// The most lag that is credited to a move. A clock is called this late, for the move on its way.
pub const MOST_LAG: Duration = Duration::from_secs(1);
/// How long an awaited player may be away from a live game, before the others may claim it.
const ABSENCE: u64 = 2 * MINUTE;
/// A client with no socket is still there if it has asked this lately.
const POLL_INTERVAL: u64 = 10 * SECOND;
/// How long a stranger waits for a fleet to be laid, or for a first move.
const OPENING: u64 = 90 * SECOND;

/// Times a turn, the wait for the other players, or the wait to be deleted.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Stopwatch {
    started: GameTime,
    /// What it had counted by then, if an outage stopped it.
    before: u64,
}

impl Stopwatch {
    pub const fn start(moment: &Moment) -> Self {
        Self { started: moment.game_time, before: 0 }
    }

    const fn read(self, time: GameTime) -> u64 {
        self.before + time.since(self.started)
    }

    fn reaches(self, millis: u64) -> GameTime {
        self.started + millis.saturating_sub(self.before)
    }
}

impl Table {
    /// When the game is forfeited or called off, or one that was called off is deleted.
    pub fn deadline(&self, moment: &Moment) -> Option<GameTime> {
        if self.is_suspended(moment) {
            let wait = if self.session.is_public { HOUR } else { 7 * DAY };
            return Some(self.awaited_since(moment) + wait);
        }
        let allowed = match (self.status(), self.session.timing) {
            (Status::Over, _) => return None,
            (Status::Waiting, Some(Timing::Leisure { .. })) => 7 * DAY,
            (Status::Waiting | Status::CalledOff, _) => DAY,
            (Status::Playing, Some(Timing::Leisure { days })) => u64::from(days) * DAY,
            (Status::Playing, _) if self.session.is_public && !self.is_joined() => OPENING,
            (Status::Playing, _) => match self.time_left() {
                Some(left) => millis(left + MOST_LAG),
                None if self.is_joined() => 7 * DAY,
                None => HOUR,
            },
        };
        Some(self.session.turn.reaches(allowed))
    }

    /// What becomes of an open table whose deadline has passed.
    pub fn expired(&self, moment: &Moment) -> Option<Self> {
        self.deadline(moment).filter(|&at| at <= moment.game_time && self.status().is_open())?;
        let mut next = self.next();
        next.forfeit(*self.board.to_act().first()?, Step::Forfeit, moment).ok()?;
        Some(next)
    }

    /// Whether it was ended by a player's delay, which a fault that is not yet known could explain.
    pub fn has_timed_out(&self) -> bool {
        self.result().is_some_and(|result| matches!(result.reason, Reason::Time | Reason::Absence))
    }

    /// Whether it is a live game that an outage has stopped, and not everyone has come back.
    pub fn is_suspended(&self, moment: &Moment) -> bool {
        self.suspended_at(moment).is_some()
    }

    /// With this player back after an outage, unless they have not been away.
    pub fn rejoined(&self, player: &str, moment: &Moment) -> Option<Self> {
        let seat = self.seat_of(player).filter(|&seat| self.is_missing(seat, moment))?;
        let mut next = self.next();
        next.rejoin(seat, moment);
        Some(next)
    }

    pub(super) fn rejoin(&mut self, seat: Seat, moment: &Moment) {
        if self.is_missing(seat, moment) {
            self.session.turn =
                Stopwatch { started: moment.game_time, before: self.turn_time(moment) };
            let (id, outages) = (self.id, moment.outages.len());
            // Whoever has looked in and gone again must not find that their clock ran meanwhile.
            for sitter in self.session.sitters.iter_mut().flatten() {
                let left = (moment.away_since)(&sitter.player, id);
                if left.is_some_and(|left| moment.game_time.since(left) > POLL_INTERVAL) {
                    sitter.outages = sitter.outages.min(outages - 1);
                }
            }
            self.sitter(seat).outages = outages;
        }
    }

    /// The seat loses by this step, unless the game never began or an outage has stopped it.
    pub(super) fn forfeit(
        &mut self,
        seat: Seat,
        step: fn(Seat) -> Step<'static>,
        moment: &Moment,
    ) -> Result<(), Refusal> {
        if self.is_suspended(moment) {
            self.call_off(Vec::new(), moment);
        } else if self.status() == Status::Playing && self.is_joined() {
            let is_away = |&(other, player): &(_, &str)| {
                other == seat && (moment.away_since)(player, self.id).is_some()
            };
            self.session.deserters = self.players().filter(is_away).map(|(seat, _)| seat).collect();
            self.take(step(seat), Duration::ZERO, moment)?;
        } else {
            self.call_off(self.board.to_act(), moment);
        }
        Ok(())
    }

    /// The seat that the game waits for and whose player is away, and from when this seat may end the
    /// game for that.
    pub(super) fn claimable(&self, seat: Seat, moment: &Moment) -> Option<(Seat, GameTime)> {
        if !self.is_live() {
            return None;
        }
        let (to_act, is_suspended) = (self.board.to_act(), self.is_suspended(moment));
        let is_awaited = |other: Seat| {
            if is_suspended { self.is_missing(other, moment) } else { to_act.contains(&other) }
        };
        let mut others = self.players().filter(|&(other, _)| other != seat && is_awaited(other));
        others.find_map(|(other, player)| {
            let left = (moment.away_since)(player, self.id)?;
            Some((other, left.max(self.awaited_since(moment)) + ABSENCE))
        })
    }

    /// The seat that the clock runs on, or would but for an outage.
    pub(super) fn on_the_clock(&self) -> Option<Seat> {
        let runs = self.status() == Status::Playing && self.board.has_begun();
        self.board.to_act().first().copied().filter(|_| runs)
    }

    /// How long the clock has run on this turn.
    pub(super) fn spent(&self, moment: &Moment) -> Duration {
        Duration::from_millis(self.on_the_clock().map_or(0, |_| self.turn_time(moment)))
    }

    pub(super) fn turn_time(&self, moment: &Moment) -> u64 {
        self.session.turn.read(self.suspended_at(moment).unwrap_or(moment.game_time))
    }

    fn time_left(&self) -> Option<Duration> {
        self.board.clock().left(self.on_the_clock()?)
    }

    fn is_live(&self) -> bool {
        self.status() == Status::Playing
            && !matches!(self.session.timing, Some(Timing::Leisure { .. }))
    }

    fn is_missing(&self, seat: Seat, moment: &Moment) -> bool {
        let is_behind = |sitter: &super::Sitter| sitter.outages < moment.outages.len();
        self.session.sitters[seat].as_ref().is_some_and(is_behind) && self.is_live()
    }

    /// The first outage that someone has yet to come back from.
    fn suspended_at(&self, moment: &Moment) -> Option<GameTime> {
        let first = self.session.sitters.iter().flatten().map(|sitter| sitter.outages).min()?;
        moment.outages.get(first).copied().filter(|_| self.is_live())
    }

    fn awaited_since(&self, moment: &Moment) -> GameTime {
        self.session.turn.started.max(moment.outages.last().copied().unwrap_or_default())
    }
}

pub fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}
