//! An arena or a knockout: who plays whom, and what each result counts for. It knows no game's rules.

mod bracket;
mod pool;

use protocol::{
    MAX_BOT_GAMES,
    rooms::{Activity, Mark, RoomGame, Tie},
};
use rand::Rng;
use records::GameId;
use serde::{Deserialize, Serialize};

use crate::{
    Context, DESERTED_TIMEOUT, SECOND, Time,
    members::{Member, Members},
};
use bracket::Bracket;
use pool::Pool;

/// How often to look whether everyone has left. It is well within the time that a no-show is given.
const DESERTION_INTERVAL: Time = 5 * SECOND;

/// The member in each seat. None is the computer.
type Seats = [Option<usize>; 2];

/// A game that a room asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewPairing {
    /// Its id.
    pub game: GameId,
    /// Who has each seat. None is the computer.
    pub seats: [Option<Entrant>; 2],
}

/// A player of a [`NewPairing`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// Who.
    pub player: String,
    /// Their name in the room.
    pub name: String,
    /// Whether they are a bot.
    pub is_bot: bool,
}

/// How a room's game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Somebody won.
    Won {
        /// Their seat.
        seat: usize,
        /// Their shots or moves, if it was played to the end.
        shots: Option<u32>,
    },
    /// Nobody won.
    Drawn,
    /// It never began, for want of these seats. For want of neither, it counts for nothing.
    Missed([bool; 2]),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    format: Format,
    pairings: Vec<Pairing>,
    pool: Pool,
    /// Since when no player has been there.
    deserted_since: Option<Time>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Format {
    /// It pairs until then.
    Arena { until: Time },
    /// People who are out may play each other, for nothing.
    Knockout(Bracket),
}

/// A game under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Pairing {
    game: GameId,
    seats: Seats,
    /// The tie of a bracket that it decides.
    tie: Option<usize>,
}

impl Tournament {
    pub(crate) fn arena(minutes: u16) -> Self {
        Self::new(Format::Arena { until: Time::from(minutes) * 60 * SECOND })
    }

    pub(crate) fn knockout(members: &Members, rng: &mut impl Rng) -> Self {
        Self::new(Format::Knockout(Bracket::new(members.numbers().collect(), rng)))
    }

    fn new(format: Format) -> Self {
        Self { format, pairings: Vec::new(), pool: Pool::default(), deserted_since: None }
    }

    /// A latecomer takes the place of a bye, if one is left, and is otherwise out of a knockout.
    pub(crate) fn admit(&mut self, member: usize, members: &mut Members) {
        if let Format::Knockout(bracket) = &mut self.format
            && !bracket
                .admit(member, |tie| self.pairings.iter().any(|pairing| pairing.tie == Some(tie)))
        {
            members[member].activity = Activity::Resting;
        }
    }

    pub(crate) fn advance(
        &mut self,
        members: &mut Members,
        context: &Context,
        rng: &mut impl Rng,
    ) -> Vec<NewPairing> {
        let is_here =
            |number: usize| members[number].player.as_deref().is_some_and(context.is_here);
        let is_deserted = !members.numbers().any(is_here);
        self.deserted_since = is_deserted.then(|| self.deserted_since.unwrap_or(context.now));
        let mut new = Vec::new();
        if let Format::Knockout(bracket) = &mut self.format {
            bracket.settle(members, |tie| {
                self.pairings.iter().any(|pairing| pairing.tie == Some(tie))
            });
            for (tie, pair) in bracket.ready_ties() {
                let is_playing = self.pairings.iter().any(|pairing| pairing.tie == Some(tie));
                if !is_playing && !is_deserted && self.pool.have_rested(pair, context.now) {
                    new.push((pair.map(Some), Some(tie)));
                }
            }
        }
        let free = self.free(members, context.now);
        new.extend(
            self.pool.pair(&free, members, context, rng).into_iter().map(|seats| (seats, None)),
        );
        let entrant = |number: Option<usize>| {
            let member = members[number?].clone();
            Some(Entrant { player: member.player?, name: member.name?, is_bot: member.is_bot })
        };
        let begin = |(seats, tie): (Seats, _)| {
            let game = GameId::new(rng);
            self.pool.take(seats);
            self.pairings.push(Pairing { game, seats, tie });
            NewPairing { game, seats: seats.map(entrant) }
        };
        new.into_iter().map(begin).collect()
    }

    pub(crate) const fn is_deserted(&self) -> bool {
        self.deserted_since.is_some()
    }

    pub(crate) fn record(&mut self, game: GameId, outcome: Outcome, members: &mut Members) {
        let Some(Pairing { seats, tie, .. }) =
            self.pairings.extract_if(.., |pairing| pairing.game == game).last()
        else {
            return;
        };
        let marks = [0, 1].map(|own| match outcome {
            Outcome::Won { seat, .. } => Some(if seat == own { Mark::Win } else { Mark::Loss }),
            Outcome::Drawn => Some(Mark::Draw),
            Outcome::Missed(absent) if absent[own] => Some(Mark::Missed),
            Outcome::Missed(absent) => absent[1 - own].then_some(Mark::Win),
        });
        let is_arena = matches!(self.format, Format::Arena { .. });
        for (number, mark) in
            seats.into_iter().zip(marks).filter_map(|(number, mark)| number.zip(mark))
        {
            let member = &mut members[number];
            if mark == Mark::Missed && member.activity == Activity::Ready {
                member.activity = Activity::Missed;
            }
            if is_arena || tie.is_some() {
                member.score.results.push(mark);
                member.score.has_played |= mark != Mark::Missed;
                if let (Mark::Win, Outcome::Won { shots, .. }) = (mark, outcome) {
                    member.score.shots.extend(shots);
                }
            }
            if is_arena {
                member.score.points +=
                    2 * u32::from(mark == Mark::Win) + u32::from(mark == Mark::Draw);
            }
        }
        if let (Format::Knockout(bracket), Some(tie), [Some(first), Some(second)]) =
            (&mut self.format, tie, seats)
        {
            bracket.decide(tie, [first, second], marks, members);
        }
    }

    pub(crate) fn is_finished(&self, members: &Members, now: Time) -> bool {
        match &self.format {
            Format::Arena { until } => {
                let is_played_out = members.numbers().next().is_some()
                    && members.numbers().all(|number| has_reached_cap(&members[number]));
                (*until <= now || is_played_out) && self.pairings.is_empty()
            }
            Format::Knockout(bracket) => {
                let is_abandoned =
                    self.deserted_since.is_some_and(|since| since + DESERTED_TIMEOUT <= now);
                bracket.is_decided() || is_abandoned && self.pairings.is_empty()
            }
        }
    }

    /// The games under way no longer count.
    pub(crate) fn stop(&mut self) {
        self.pairings.clear();
    }

    pub(crate) fn deadline(&self, members: &Members, now: Time) -> Time {
        let is_awaited = self
            .free(members, now)
            .into_iter()
            .any(|number| members[number].activity != Activity::Resting);
        let end = self.pairing_ends().filter(|&end| end > now);
        self.pool
            .deadline(is_awaited, now)
            .into_iter()
            .chain(end)
            .fold(now + DESERTION_INTERVAL, Time::min)
    }

    pub(crate) const fn pairing_ends(&self) -> Option<Time> {
        if let Format::Arena { until } = self.format { Some(until) } else { None }
    }

    pub(crate) fn game_of(&self, member: usize) -> Option<GameId> {
        self.pairings
            .iter()
            .find(|pairing| pairing.seats.contains(&Some(member)))
            .map(|pairing| pairing.game)
    }

    pub(crate) fn game_ids(&self) -> impl Iterator<Item = GameId> {
        self.pairings.iter().map(|pairing| pairing.game)
    }

    pub(crate) fn is_out(&self, member: usize) -> bool {
        matches!(&self.format, Format::Knockout(bracket) if !bracket.has(member))
    }

    /// A removed player's game is left out, since it has their name. A knockout's own come first.
    pub(crate) fn games(&self, members: &Members) -> Vec<RoomGame> {
        let name = |seat: Option<usize>| {
            seat.map_or(Some(None), |number| members[number].name.clone().map(Some))
        };
        let game = |&Pairing { game, seats, .. }| {
            Some(RoomGame { id: game, names: [name(seats[0])?, name(seats[1])?] })
        };
        let (ties, others): (Vec<_>, Vec<_>) =
            self.pairings.iter().partition(|pairing| pairing.tie.is_some());
        ties.into_iter().chain(others).filter_map(game).collect()
    }

    pub(crate) fn bracket(&self, members: &Members) -> Vec<Vec<Tie>> {
        let game = |tie| {
            self.pairings
                .iter()
                .find(|pairing| pairing.tie == Some(tie))
                .map(|pairing| pairing.game)
        };
        match &self.format {
            Format::Arena { .. } => Vec::new(),
            Format::Knockout(bracket) => bracket.view(members, game),
        }
    }

    /// Those whom the pool may pair, best first.
    fn free(&self, members: &Members, now: Time) -> Vec<usize> {
        let is_eligible = |number: usize| match &self.format {
            Format::Arena { until } => now < *until && !has_reached_cap(&members[number]),
            Format::Knockout(bracket) => {
                !bracket.is_decided() && !bracket.has(number) && !members[number].is_bot
            }
        };
        let numbers = members.ranked().into_iter().map(|(number, _)| number);
        numbers.filter(|&number| is_eligible(number) && self.game_of(number).is_none()).collect()
    }
}

/// Bots play so fast that an arena of them would otherwise store thousands of games.
fn has_reached_cap(member: &Member) -> bool {
    member.is_bot && member.score.results.len() >= MAX_BOT_GAMES as usize
}
