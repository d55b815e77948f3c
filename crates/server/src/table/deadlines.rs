//! What happens when somebody takes too long. All times are in milliseconds.

use std::time::Duration;

use matches::{Refusal, Seat};
use protocol::{Status, Timing};
use store::Timestamp;

use super::{Moment, Table, board::Step};
use crate::time::{DAY, HOUR, MINUTE, SECOND};

/// The most lag that is credited to a move. A clock is called this late, for the move on its way.
pub const MOST_LAG: Duration = Duration::from_secs(1);
/// How long an awaited player may be away from a live game, before the others may claim it.
const ABSENCE: u64 = 2 * MINUTE;
/// How long a stranger waits for a fleet to be laid, or for a first move.
const OPENING: u64 = 90 * SECOND;

impl Table {
    /// When the game is forfeited or called off, or one that was called off is deleted.
    pub fn deadline(&self, moment: &Moment) -> Option<Timestamp> {
        let allowed = match (self.status(), self.session.timing) {
            (Status::Over, _) => return None,
            (Status::Waiting, Some(Timing::Leisure { .. })) => 7 * DAY,
            (Status::Waiting | Status::CalledOff, _) => DAY,
            (Status::Playing, Some(Timing::Leisure { days })) => u64::from(days) * DAY,
            (Status::Playing, _) if self.session.is_public && !self.board.is_joined() => {
                return Some(self.turn_began(moment) + OPENING);
            }
            (Status::Playing, _) => match self.time_left() {
                Some(left) => return Some(self.turn_began(moment) + millis(left + MOST_LAG)),
                None if self.board.is_joined() => 7 * DAY,
                None => HOUR,
            },
        };
        // After an outage, there is time to come back.
        let grace = if self.status() == Status::Playing { moment.resumed + HOUR } else { 0 };
        Some(grace.max(self.session.since + allowed))
    }

    /// Its deadline, if that has passed and the game is still open.
    pub fn overdue(&self, moment: &Moment) -> Option<Timestamp> {
        self.deadline(moment).filter(|&deadline| deadline <= moment.now && self.status().is_open())
    }

    /// What becomes of a table that is overdue.
    pub fn expire(&self, moment: &Moment) -> Option<Self> {
        let mut next = self.next();
        next.forfeit(*self.board.to_act().first()?, moment).ok()?;
        Some(next)
    }

    /// The seat loses on time, unless the game never began.
    pub(super) fn forfeit(&mut self, seat: Seat, moment: &Moment) -> Result<(), Refusal> {
        if self.status() == Status::Playing && self.board.is_joined() {
            let is_away = |&(other, player): &(_, &str)| {
                other == seat && (moment.away_since)(player, self.id).is_some()
            };
            self.session.deserters = self.players().filter(is_away).map(|(seat, _)| seat).collect();
            return self.take(Step::Forfeit(seat), Duration::ZERO, moment);
        }
        self.call_off(self.board.to_act(), moment);
        Ok(())
    }

    /// The awaited seat whose player is away, and from when this seat may claim the game for it.
    pub(super) fn claimable(&self, seat: Seat, moment: &Moment) -> Option<(Seat, Timestamp)> {
        if self.status() != Status::Playing
            || matches!(self.session.timing, Some(Timing::Leisure { .. }))
        {
            return None;
        }
        let awaited = self.board.to_act();
        self.players().filter(|(other, _)| *other != seat && awaited.contains(other)).find_map(
            |(other, player)| {
                Some((
                    other,
                    (moment.away_since)(player, self.id)?.max(self.turn_began(moment)) + ABSENCE,
                ))
            },
        )
    }

    /// The seat that the clock runs on.
    pub(super) fn on_the_clock(&self) -> Option<Seat> {
        let runs = self.status() == Status::Playing && self.board.has_begun();
        self.board.to_act().first().copied().filter(|_| runs)
    }

    /// How long the clock has run on this turn.
    pub(super) fn spent(&self, moment: &Moment) -> Duration {
        let spent = self.on_the_clock().map(|_| moment.now.saturating_sub(self.turn_began(moment)));
        Duration::from_millis(spent.unwrap_or(0))
    }

    fn time_left(&self) -> Option<Duration> {
        self.board.clock().left(self.on_the_clock()?)
    }

    /// A fault of the service starts the turn afresh.
    fn turn_began(&self, moment: &Moment) -> Timestamp {
        self.session.since.max(moment.resumed)
    }
}

pub fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}
