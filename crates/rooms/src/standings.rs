//! The order of a room's players.

use std::cmp::Reverse;

use protocol::rooms::Standing;

use crate::members::{Members, Score};

impl Score {
    /// In tenths.
    fn shots_per_win(&self) -> Option<u32> {
        let wins = u32::try_from(self.shots.len()).ok()?;
        (10 * self.shots.iter().sum::<u32>() + wins / 2).checked_div(wins)
    }

    /// Less is better.
    fn order(&self) -> impl Ord + use<> {
        (Reverse(self.points), !self.has_played, self.shots_per_win().unwrap_or(u32::MAX))
    }
}

impl Members {
    /// Each player's number and rank, best first. Those who are level are in the order that they joined.
    pub(crate) fn ranked(&self) -> Vec<(usize, usize)> {
        let mut order: Vec<_> =
            self.numbers().map(|number| (self[number].score.order(), number)).collect();
        order.sort_unstable();
        let rank = |own| 1 + order.partition_point(|(other, _)| other < own);
        order.iter().map(|(own, number)| (*number, rank(own))).collect()
    }

    pub(crate) fn standings(&self) -> Vec<Standing> {
        let line = |(number, rank): (usize, usize)| {
            let score = &self[number].score;
            Standing {
                number,
                name: self[number].name.clone().unwrap_or_default(),
                rank,
                points: score.points,
                gain: score.gain,
                climb: score.climb,
                results: score.results.clone(),
                shots_per_win: score.shots_per_win(),
            }
        };
        self.ranked().into_iter().map(line).collect()
    }
}
