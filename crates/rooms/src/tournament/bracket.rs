//! A knockout's bracket.

use std::collections::BTreeMap;

use protocol::rooms::{Activity, Mark, Side, Tie};
use rand::{Rng, seq::SliceRandom};
use records::GameId;
use serde::{Deserialize, Serialize};

use crate::members::Members;

const FINAL: usize = 1;

/// A binary heap: slot `n` holds the winner of slots `2n` and `2n + 1`, and the second half holds the draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bracket {
    slots: Vec<Slot>,
    /// The seats for each tie that is to be played again, after a draw.
    replays: BTreeMap<usize, [usize; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Slot {
    Undecided,
    Nobody,
    Member(usize),
}

impl Bracket {
    pub fn new(mut members: Vec<usize>, rng: &mut impl Rng) -> Self {
        members.shuffle(rng);
        let size = members.len().next_power_of_two();
        let mut slots = [vec![Slot::Undecided; size], vec![Slot::Nobody; size]].concat();
        // With its bits reversed, a count fills one side of every tie first, and spreads the byes evenly.
        for (place, member) in members.into_iter().enumerate() {
            slots[size + (place.reverse_bits() >> (usize::BITS - size.ilog2()))] =
                Slot::Member(member);
        }
        Self { slots, replays: BTreeMap::new() }
    }

    /// Puts a member in the place of a bye whose player has yet to play. Tells whether there was one.
    pub fn admit(&mut self, member: usize, is_playing: impl Fn(usize) -> bool) -> bool {
        let is_open = |&slot: &usize| {
            let next = slot / 4;
            self.slots[slot] == Slot::Nobody
                && self.slots[next] == Slot::Undecided
                && !is_playing(next)
                && !self.replays.contains_key(&next)
        };
        let Some(slot) = (self.size()..self.slots.len()).find(is_open) else { return false };
        (self.slots[slot], self.slots[slot / 2]) = (Slot::Member(member), Slot::Undecided);
        true
    }

    /// Puts through each who has no opponent, and gives everyone their points.
    pub fn settle(&mut self, members: &mut Members, is_playing: impl Fn(usize) -> bool) {
        for tie in (FINAL..self.size()).rev() {
            let sides = self.sides(tie).map(|slot| match slot {
                Slot::Member(number) if members[number].name.is_none() => Slot::Nobody,
                slot => slot,
            });
            if let [Slot::Nobody, other] | [other, Slot::Nobody] = sides
                && self.slots[tie] == Slot::Undecided
                && !is_playing(tie)
            {
                self.slots[tie] = other;
            }
        }
        self.award(members);
    }

    /// The ties that await a game, and the seats for it.
    pub fn ready_ties(&self) -> Vec<(usize, [usize; 2])> {
        let ready = |tie| match (self.slots[tie], self.sides(tie)) {
            (Slot::Undecided, [Slot::Member(first), Slot::Member(second)]) => {
                Some((tie, self.replays.get(&tie).copied().unwrap_or([first, second])))
            }
            _ => None,
        };
        (FINAL..self.size()).filter_map(ready).collect()
    }

    /// A draw is played again with the seats changed. After a second, whoever moved second goes through.
    pub fn decide(
        &mut self,
        tie: usize,
        [first, second]: [usize; 2],
        marks: [Option<Mark>; 2],
        members: &mut Members,
    ) {
        self.slots[tie] = match marks {
            [None, _] | [_, None] => return,
            [Some(Mark::Draw), _] if self.replays.insert(tie, [second, first]).is_none() => return,
            [Some(Mark::Win), _] => Slot::Member(first),
            [_, Some(Mark::Win | Mark::Draw)] => Slot::Member(second),
            _ => Slot::Nobody,
        };
        for number in [first, second] {
            members[number].activity =
                if self.has(number) { Activity::Ready } else { Activity::Resting };
        }
        self.award(members);
    }

    pub fn is_decided(&self) -> bool {
        self.slots[FINAL] != Slot::Undecided
    }

    /// Whether this member is still in, or has won.
    pub fn has(&self, member: usize) -> bool {
        let highest = self.slots.iter().position(|&slot| slot == Slot::Member(member));
        highest.is_some_and(|slot| self.slots[slot / 2] == Slot::Undecided)
    }

    pub fn view(&self, members: &Members, game: impl Fn(usize) -> Option<GameId>) -> Vec<Vec<Tie>> {
        let side = |slot| match slot {
            Slot::Undecided => Side::Undecided,
            Slot::Nobody => Side::Nobody,
            Slot::Member(number) => members[number].name.clone().map_or(Side::Nobody, Side::Player),
        };
        let tie = |tie: usize| Tie {
            sides: self.sides(tie).map(side),
            winner: self
                .sides(tie)
                .iter()
                .position(|&slot| matches!(slot, Slot::Member(_)) && slot == self.slots[tie]),
            game: game(tie),
        };
        (0..self.size().ilog2())
            .rev()
            .map(|round| (1 << round..2 << round).map(tie).collect())
            .collect()
    }

    /// A bye counts as a round, but not for one who then fails to play at all.
    fn award(&self, members: &mut Members) {
        for number in members.numbers().collect::<Vec<_>>() {
            let rounds = self.slots[..self.size()]
                .iter()
                .filter(|&&slot| slot == Slot::Member(number))
                .count();
            let score = &mut members[number].score;
            let is_absent = !score.has_played && !score.results.is_empty();
            score.points = if is_absent { 0 } else { rounds.try_into().unwrap_or(0) };
        }
    }

    fn sides(&self, tie: usize) -> [Slot; 2] {
        [self.slots[2 * tie], self.slots[2 * tie + 1]]
    }

    const fn size(&self) -> usize {
        self.slots.len() / 2
    }
}
