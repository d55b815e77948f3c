//! All hands: everyone hunts one fleet, and each pick is scored by its true chance.

mod preparation;
mod scoring;

use std::{collections::BTreeMap, mem};

use battleship::{Cell, Chart, Fleet, Hunt};
use protocol::{
    ApiError, RoomError,
    rooms::{HuntView, OwnScore, Pick, Reveal, RoomTerms, Round},
};
use serde::{Deserialize, Serialize};

use crate::{Context, DESERTED_TIMEOUT, SECOND, Time, members::Members};
use preparation::Chances;
pub use preparation::{Preparation, Prepared};

/// Before the first round.
const COUNTDOWN: Time = 3 * SECOND;
/// For how long a round's result is shown.
const REVEAL_TIME: Time = 5 * SECOND;
/// Whatever is still afloat then has got away.
const MAX_ROUNDS: u8 = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AllHands {
    /// None until the first round has been prepared.
    fleet: Option<String>,
    shots: Vec<Cell>,
    phase: Phase,
    /// The last round that closed.
    reveal: Option<Reveal>,
    /// What each member's pick earned in it.
    scores: BTreeMap<usize, OwnScore>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    /// The next round opens then, or once it has its chances.
    Between {
        until: Time,
        chances: Option<Chances>,
    },
    Open {
        since: Time,
        until: Time,
        chances: Chances,
        picks: BTreeMap<usize, Cell>,
    },
    /// The last round's result is shown until then.
    Ending {
        until: Time,
    },
    Finished,
}

impl AllHands {
    pub const fn new() -> Self {
        let phase = Phase::Between { until: COUNTDOWN, chances: None };
        Self { fleet: None, shots: Vec::new(), phase, reveal: None, scores: BTreeMap::new() }
    }

    pub fn pick(
        &mut self,
        member: usize,
        Pick { round, cell }: Pick,
        terms: &RoomTerms,
    ) -> Result<(), ApiError> {
        let (closed, chart) = (self.rounds_closed(), self.chart(terms));
        // Its answer was lost, and it has counted.
        let is_repeat =
            round == closed && self.score_of(member).is_some_and(|score| score.cell == cell);
        match &mut self.phase {
            Phase::Open { picks, .. } if round == closed + 1 => {
                chart.check_target(cell).map_err(|error| ApiError::Illegal(error.into()))?;
                picks.insert(member, cell);
                Ok(())
            }
            _ if is_repeat => Ok(()),
            _ => Err(ApiError::Room(RoomError::RoundClosed)),
        }
    }

    pub fn preparation(&self, terms: &RoomTerms) -> Option<Preparation> {
        matches!(self.phase, Phase::Between { chances: None, .. })
            .then(|| Preparation { rules: terms.hunt_rules(), hunt: self.hunt(terms) })
    }

    pub fn supply(&mut self, prepared: Prepared, terms: &RoomTerms) {
        if self.preparation(terms) == Some(prepared.question)
            && let Phase::Between { chances, .. } = &mut self.phase
        {
            (self.fleet, *chances) = (Some(prepared.fleet.to_string()), Some(prepared.chances));
        }
    }

    pub fn advance(
        &mut self,
        members: &mut Members,
        terms: &RoomTerms,
        &Context { now, is_here }: &Context,
    ) {
        let round_ends = now + Time::from(terms.seconds) * SECOND;
        match &mut self.phase {
            Phase::Between { until, chances: Some(chances) } if *until <= now => {
                let (chances, picks) = (mem::take(chances), BTreeMap::new());
                self.phase = Phase::Open { since: now, until: round_ends, chances, picks };
            }
            Phase::Open { since, until, picks, .. } => {
                let is_awaited = |number| {
                    !picks.contains_key(&number)
                        && members[number].player.as_deref().is_some_and(is_here)
                };
                let (awaits_anyone, has_picks) =
                    (members.numbers().any(is_awaited), !picks.is_empty());
                match (*until <= now, awaits_anyone, has_picks) {
                    (_, false, true) | (true, true, _) => self.close_round(members, terms, now),
                    // As when the school's network is down.
                    (true, false, false) if now < *since + DESERTED_TIMEOUT => *until = round_ends,
                    (true, false, false) => self.phase = Phase::Finished,
                    (false, ..) => {}
                }
            }
            Phase::Ending { until } if *until <= now => self.phase = Phase::Finished,
            Phase::Between { .. } | Phase::Ending { .. } | Phase::Finished => {}
        }
    }

    /// Any picks that have been made still count.
    pub fn stop(&mut self, members: &mut Members, terms: &RoomTerms) {
        if matches!(&self.phase, Phase::Open { picks, .. } if !picks.is_empty()) {
            self.close_round(members, terms, 0);
        }
        self.phase = Phase::Finished;
    }

    pub fn is_finished(&self) -> bool {
        self.phase == Phase::Finished
    }

    pub const fn phase_ends(&self) -> Option<Time> {
        match self.phase {
            Phase::Between { until, .. } | Phase::Open { until, .. } | Phase::Ending { until } => {
                Some(until)
            }
            Phase::Finished => None,
        }
    }

    /// A round that is late waits for its chances, and not for a time.
    pub fn deadline(&self, now: Time) -> Option<Time> {
        self.phase_ends().filter(|&end| end > now)
    }

    pub fn scene(&self) -> (u8, bool) {
        (self.rounds_closed(), self.picks().is_some())
    }

    /// And what is worked out between rounds, which nobody sees.
    pub fn forget_picks(&mut self) {
        match &mut self.phase {
            Phase::Open { picks, .. } => picks.clear(),
            Phase::Between { chances, .. } => (*chances, self.fleet) = (None, None),
            Phase::Ending { .. } | Phase::Finished => {}
        }
    }

    pub fn pick_of(&self, member: usize) -> Option<Cell> {
        self.picks()?.get(&member).copied()
    }

    pub fn score_of(&self, member: usize) -> Option<OwnScore> {
        self.scores.get(&member).copied()
    }

    pub fn round(&self, terms: &RoomTerms) -> Option<Round> {
        self.picks().map(|_| Round::new(self.rounds_closed() + 1, &self.chart(terms)))
    }

    pub fn view(&self, terms: &RoomTerms) -> HuntView {
        let chart = self.chart(terms);
        HuntView {
            target: chart.rows(),
            sunk: chart.sunk().to_string(),
            fleet: self
                .fleet
                .clone()
                .filter(|_| matches!(self.phase, Phase::Ending { .. } | Phase::Finished)),
            picked: self.picks().map_or(0, BTreeMap::len),
            reveal: self.reveal.clone(),
        }
    }

    fn close_round(&mut self, members: &mut Members, terms: &RoomTerms, now: Time) {
        let (Phase::Open { chances, mut picks, .. }, Some(mut hunt)) =
            (mem::replace(&mut self.phase, Phase::Finished), self.hunt(terms))
        else {
            return;
        };
        picks.retain(|&number, _| members[number].name.is_some());
        let reveal = scoring::fire(&mut hunt, self.rounds_closed() + 1, &chances, &picks);
        self.scores = scoring::score(&picks, &chances, &reveal);
        scoring::award(&self.scores, members);
        let until = now + REVEAL_TIME;
        self.phase = if hunt.is_over() || reveal.number == MAX_ROUNDS {
            Phase::Ending { until }
        } else {
            Phase::Between { until, chances: None }
        };
        (self.shots, self.reveal) = (hunt.cells(), Some(reveal));
    }

    const fn picks(&self) -> Option<&BTreeMap<usize, Cell>> {
        if let Phase::Open { picks, .. } = &self.phase { Some(picks) } else { None }
    }

    fn rounds_closed(&self) -> u8 {
        self.reveal.as_ref().map_or(0, |reveal| reveal.number)
    }

    fn hunt(&self, terms: &RoomTerms) -> Option<Hunt> {
        Hunt::after(Fleet::parse(terms.hunt_rules(), self.fleet.as_ref()?).ok()?, &self.shots).ok()
    }

    fn chart(&self, terms: &RoomTerms) -> Chart {
        self.hunt(terms).map_or_else(|| Chart::new(terms.hunt_rules()), |hunt| hunt.chart().clone())
    }
}
