//! What a round's picks come to.

use std::{cmp::Reverse, collections::BTreeMap};

use battleship::{Cell, Chart, Hunt, Mark, Report};
use protocol::rooms::{OwnScore, Picks, Reveal, RevealedShot};

use super::preparation::Chances;
use crate::members::Members;

/// Small beside the 100 of the best cell, so that luck decides little.
const HIT_BONUS: u32 = 10;
/// The round in which the last ship is meant to sink.
const TARGET_ROUNDS: u8 = 17;
/// The best cell and a favourite, at least.
const SHOTS: [usize; 2] = [2, 8];

/// Fires at the best cell, then at the room's favourites, and in a room with too few of those at the next best.
pub fn fire(
    hunt: &mut Hunt,
    number: u8,
    chances: &Chances,
    picks: &BTreeMap<usize, Cell>,
) -> Reveal {
    let count = |cell| picks.values().filter(|&&picked| picked == cell).count();
    let mut tally: Vec<_> =
        chances.keys().map(|&cell| Picks { cell, count: count(cell) }).collect();
    tally.sort_by_key(|picks| Reverse((chances[&picks.cell], picks.count)));
    let likeliest: Vec<_> = tally.iter().map(|picks| picks.cell).collect();
    tally.retain(|picks| picks.count > 0);
    tally.sort_by_key(|picks| Reverse(picks.count));
    let due = shots_due(hunt.chart(), number);
    // A cell is passed over if an earlier shot of the round has settled it.
    let favourites = tally.iter().map(|picks| &picks.cell);
    let targets = likeliest.iter().take(1).chain(favourites).chain(&likeliest);
    let shots =
        targets.filter_map(|&cell| Some(RevealedShot { cell, report: hunt.fire(cell).ok()? }));
    let shots = shots.take(due).collect();
    // Their order by chance would say something of the next round.
    tally.sort_by_key(|picks| (Reverse(picks.count), picks.cell));
    Reveal { number, shots, picks: tally }
}

/// Shares the shots that the hunt may still need among the rounds that are left.
fn shots_due(chart: &Chart, round: u8) -> usize {
    let count = |is_wanted: fn(Mark) -> bool| {
        chart.rules().size().cells().filter(|&cell| is_wanted(chart.mark(cell))).count()
    };
    let afloat: usize = chart.afloat().map(|ship| usize::from(ship.length())).sum();
    let hits = afloat - count(|mark| matches!(mark, Mark::Hit(_)));
    let misses = count(|mark| mark == Mark::Unknown).saturating_sub(hits) * 2 / 5;
    let rounds = usize::from(TARGET_ROUNDS.saturating_sub(round)) + 1;
    ((hits + misses) / rounds).clamp(SHOTS[0], SHOTS[1])
}

pub fn score(
    picks: &BTreeMap<usize, Cell>,
    chances: &Chances,
    reveal: &Reveal,
) -> BTreeMap<usize, OwnScore> {
    let best = chances.values().copied().fold(1, u32::max);
    let score = |cell| {
        let has_hit =
            reveal.shots.iter().any(|shot| shot.cell == cell && shot.report != Report::Miss);
        OwnScore {
            cell,
            share: (100 * chances[&cell] + best / 2) / best,
            bonus: HIT_BONUS * u32::from(has_hit),
        }
    };
    picks.iter().map(|(&number, &cell)| (number, score(cell))).collect()
}

pub fn award(scores: &BTreeMap<usize, OwnScore>, members: &mut Members) {
    let before: BTreeMap<_, _> = members.ranked().into_iter().collect();
    // While all are level, nobody has a place to fall from.
    let was_level = before.values().all(|&rank| rank == 1);
    for &number in before.keys() {
        let (earned, score) = (scores.get(&number), &mut members[number].score);
        score.gain = earned.map_or(0, |earned| earned.share + earned.bonus);
        score.points += score.gain;
        score.has_played |= earned.is_some();
    }
    for (number, rank) in members.ranked() {
        let climb = before[&number].cast_signed() - rank.cast_signed();
        members[number].score.climb = if was_level { 0 } else { climb.try_into().unwrap_or(0) };
    }
}
