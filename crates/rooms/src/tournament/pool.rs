//! Those who are between games, and how they are paired.

use std::collections::BTreeMap;

use protocol::rooms::Activity;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::Seats;
use crate::{Context, Time, members::Members};

/// Time to see a result, and for a few others to come free.
const REST: Time = 2500;
/// After this a player meets their last opponent again, or the computer, rather than wait.
const MAX_WAIT: Time = 3500;
/// How often to look whether someone who is away has come back.
const PRESENCE_INTERVAL: Time = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool {
    /// Since when each has waited for a game.
    waiting: BTreeMap<usize, Time>,
    /// The seats of each one's last game.
    last: BTreeMap<usize, Seats>,
}

impl Pool {
    /// Whether two who must meet may begin. They wait from when this is first asked.
    pub fn have_rested(&mut self, pair: [usize; 2], now: Time) -> bool {
        pair.map(|number| *self.waiting.entry(number).or_insert(now) + REST <= now) == [true; 2]
    }

    /// Pairs those of the `free` who are ready and here, each with the nearest in that order.
    pub fn pair(
        &mut self,
        free: &[usize],
        members: &mut Members,
        context: &Context,
        rng: &mut impl Rng,
    ) -> Vec<Seats> {
        let mut ready = Vec::new();
        for &number in free {
            let member = &mut members[number];
            let is_here = member.player.as_deref().is_some_and(context.is_here);
            // They missed a game by being away, so coming back is enough.
            if member.activity == Activity::Missed && !is_here {
                member.activity = Activity::Ready;
            }
            if member.activity == Activity::Ready && is_here {
                let since = *self.waiting.entry(number).or_insert(context.now);
                ready.push((number, context.now.saturating_sub(since)));
            } else {
                self.waiting.remove(&number);
            }
        }
        let mut pairs = Vec::new();
        let is_new =
            |own, other| self.last.get(&own).is_none_or(|seats| !seats.contains(&Some(other)));
        take_pairs(&mut ready, &mut pairs, |(own, waited), (other, _)| {
            waited >= REST && is_new(own, other)
        });
        take_pairs(&mut ready, &mut pairs, |(_, waited), _| waited >= MAX_WAIT);
        pairs.extend(
            ready
                .iter()
                .filter(|(_, waited)| *waited >= MAX_WAIT)
                .map(|&(own, _)| [Some(own), None]),
        );
        for seats in &mut pairs {
            let opened = seats.map(|seat| {
                seat.is_some_and(|own| self.last.get(&own).is_some_and(|last| last[0] == seat))
            });
            if if opened[0] == opened[1] { rng.random() } else { opened[0] } {
                seats.reverse();
            }
        }
        pairs
    }

    /// Notes that these have a game.
    pub fn take(&mut self, seats: Seats) {
        for number in seats.into_iter().flatten() {
            self.waiting.remove(&number);
            self.last.insert(number, seats);
        }
    }

    pub fn deadline(&self, awaits_anyone: bool, now: Time) -> Option<Time> {
        let steps = self.waiting.values().flat_map(|since| [since + REST, since + MAX_WAIT]);
        steps
            .filter(|&step| step > now)
            .chain(awaits_anyone.then_some(now + PRESENCE_INTERVAL))
            .min()
    }
}

/// A member, and how long they have waited.
type Waiter = (usize, Time);

/// Takes out each who `accepts` another, with the nearest such.
fn take_pairs(
    ready: &mut Vec<Waiter>,
    pairs: &mut Vec<Seats>,
    accepts: impl Fn(Waiter, Waiter) -> bool,
) {
    let mut place = 0;
    while let Some(&own) = ready.get(place) {
        let others = (0..ready.len()).filter(|&other| other != place && accepts(own, ready[other]));
        match others.min_by_key(|other| other.abs_diff(place)).map(|other| ready[other]) {
            Some(other) => {
                pairs.push([Some(own.0), Some(other.0)]);
                ready.retain(|&waiter| waiter != own && waiter != other);
                place = 0;
            }
            None => place += 1,
        }
    }
}
