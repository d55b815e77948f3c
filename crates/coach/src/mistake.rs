//! Finding the shots that fell short, and the habit behind each.

use battleship::{Appraisal, Cell, Mark, Move, Ship, Shot, Weapon};

use crate::{
    Habit, float,
    survey::{DIRECTIONS, Survey},
};

/// A shot with this share of the best chance is never faulted.
pub const SOUND: f64 = 0.8;
/// So many searching shots in a row on one pattern are no accident.
const PATTERN: usize = 6;
/// What each shot away from a wounded ship loses, however well it is aimed: sinking that ship first
/// would have told where else not to look.
const DELAY: f64 = 0.06;

/// A turn, with the odds as they were.
pub struct Graded<'a> {
    /// What was known, and fired.
    pub played: &'a Move,
    /// How it compares with the best.
    pub appraisal: &'a Appraisal,
    /// Each cell's chance of holding a ship.
    pub chance: Box<dyn Fn(Cell) -> f64 + 'a>,
}

/// One shot that fell short.
#[derive(Clone, Copy)]
pub struct Mistake {
    pub habit: Habit,
    pub step: usize,
    pub shot: Shot,
    pub cell: Cell,
    /// In shots.
    pub cost: f64,
}

impl Mistake {
    fn new(habit: Habit, step: usize, shot: Shot, size: f64) -> Option<Self> {
        Some(Self { habit, step, shot, cell: shot.target()?, cost: habit.weight() * size })
    }
}

impl Graded<'_> {
    /// The open cells, likeliest first.
    pub(crate) fn ranking(&self, survey: &Survey) -> Vec<Cell> {
        let mut cells: Vec<_> = survey.open().collect();
        cells.sort_by(|&one, &other| (self.chance)(other).total_cmp(&(self.chance)(one)));
        cells
    }

    /// Where else a bomb at `cell` could have gone, likeliest first. A probe is held only against
    /// other probes of its own ship, since every wounded ship must be sunk in the end.
    pub(crate) fn alternatives(&self, survey: &Survey, cell: Cell) -> Vec<Cell> {
        let wound = survey.wound_beside(cell);
        let is_probe = |other| survey.neighbours(other).any(|hit| wound.contains(&hit));
        let is_free = |other| other == cell || !self.played.shots.contains(&Shot::Bomb(other));
        let mut cells = self.ranking(survey);
        cells.retain(|&other| is_free(other) && (wound.is_empty() || is_probe(other)));
        cells
    }

    /// A bomb's chance as a share of what the best of `cells` offer. Each bomb of a salvo need only
    /// be as good as the last of the best.
    fn share(&self, cell: Cell, cells: &[Cell]) -> f64 {
        let bar = cells.get(self.played.shots.len() - 1).map_or(0.0, |&last| (self.chance)(last));
        self.share_of(cell, bar)
    }

    fn share_of(&self, cell: Cell, bar: f64) -> f64 {
        if bar > 0.0 { ((self.chance)(cell) / bar).min(1.0) } else { 1.0 }
    }

    /// How near a shot comes to the best that it could have been, from 0 to 1.
    pub(crate) fn merit(&self, survey: &Survey, shot: Shot) -> f64 {
        let Shot::Bomb(cell) = shot else {
            let best = self.best_with(survey, shot.weapon()).filter(|&(_, best)| best > 0.0);
            return best.map_or(1.0, |(_, best)| self.worth(survey, shot) / best);
        };
        let best = self.alternatives(survey, cell).first().map_or(0.0, |&best| (self.chance)(best));
        self.share(cell, &self.ranking(survey)).max(self.share_of(cell, best))
    }

    /// The hits to expect of a shot.
    fn worth(&self, survey: &Survey, shot: Shot) -> f64 {
        let blast = shot.blast(survey.chart.rules().size()).into_iter();
        blast.filter(|&cell| survey.chart.mark(cell) == Mark::Unknown).map(&self.chance).sum()
    }

    /// The best shot with a weapon, and its worth.
    pub(crate) fn best_with(&self, survey: &Survey, weapon: Weapon) -> Option<(Shot, f64)> {
        let shots = survey.open().filter_map(|cell| weapon.at(cell));
        shots.map(|shot| (shot, self.worth(survey, shot))).max_by(|a, b| a.1.total_cmp(&b.1))
    }
}

pub fn mistakes(turns: &[Graded]) -> Vec<Mistake> {
    let surveys: Vec<_> =
        turns.iter().map(|turn| Survey::new(turn.played.briefing.chart())).collect();
    let searching = turns.iter().zip(&surveys).filter(|(_, survey)| survey.hits().next().is_none());
    let search: Vec<_> = searching
        .flat_map(|(turn, _)| &turn.played.shots)
        .filter_map(|shot| shot.target())
        .collect();
    let mut mistakes = Vec::new();
    for (step, (turn, survey)) in turns.iter().zip(&surveys).enumerate() {
        for &shot in &turn.played.shots {
            let fault = match shot {
                Shot::Bomb(cell) => judge_bomb(turn, survey, cell, &search),
                Shot::Missile(_) | Shot::Blitz(_) | Shot::Nuke(_) => {
                    judge_blast(turn, survey, shot)
                }
            };
            mistakes.extend(fault.and_then(|(habit, size)| Mistake::new(habit, step, shot, size)));
        }
    }
    mistakes.extend(kept_weapon(turns, &surveys));
    mistakes
}

fn judge_bomb(turn: &Graded, survey: &Survey, cell: Cell, search: &[Cell]) -> Option<(Habit, f64)> {
    let (ranking, chance) = (turn.ranking(survey), &turn.chance);
    let merit = turn.merit(survey, Shot::Bomb(cell));
    if merit >= SOUND {
        return None;
    }
    let is_beside_hit = survey.hit_beside(cell).is_some();
    if !is_beside_hit && survey.berths_over(cell).next().is_none() {
        return Some((Habit::Gap, 1.0));
    }
    if survey.hits().next().is_none() {
        return Some((search_habit(survey, cell, ranking[0], search)?, shortfall(merit)));
    }
    if is_beside_hit {
        let outruns_every_ship = |way| {
            let line = survey.run(cell, way, |other| survey.is_hit(other));
            line.len() > 2 && survey.chart.afloat().all(|ship| line.len() > ship.length().into())
        };
        let is_two = DIRECTIONS.into_iter().any(outruns_every_ship);
        let habit = if is_two { Habit::Touching } else { Habit::WrongWay };
        return Some((habit, shortfall(merit)));
    }
    // Most of what such a shot loses, it loses as a search.
    let is_search =
        |&other: &Cell| survey.berths_over(other).all(|(_, span)| survey.hits_under(span) == 0);
    let elsewhere: Vec<_> = ranking.into_iter().filter(is_search).collect();
    let habit = survey.misleading_hits().map_or(Habit::LeftWounded, |_| Habit::Touching);
    let loss =
        if chance(cell) > 0.0 { DELAY + shortfall(turn.share(cell, &elsewhere)) } else { 1.0 };
    Some((habit, loss.min(1.0)))
}

/// A shot with no chance loses a whole one. A slight shortfall loses less than its share, since that
/// cell would soon have been the best.
fn shortfall(share: f64) -> f64 {
    (1.0 - share).powf(1.5)
}

/// A cell with as much room as the best fell short only for how the ships crowd each other, which is no
/// habit that anyone could mend by eye.
fn search_habit(survey: &Survey, cell: Cell, best: Cell, search: &[Cell]) -> Option<Habit> {
    match (pattern_spacing(search, cell), survey.shortest_target().map(Ship::length)) {
        (Some(spacing), Some(length)) if spacing < length => return Some(Habit::FineNet),
        (Some(spacing), Some(length)) if spacing > length => return Some(Habit::CoarseNet),
        _ => {}
    }
    let [own, most] = [cell, best].map(|target| survey.berths_over(target).count());
    let lost = most.checked_sub(own).filter(|&lost| lost > 0)?;
    let to_edge = survey.room_on_board(best).saturating_sub(survey.room_on_board(cell));
    let is_by_old_shot = survey.neighbours(cell).any(|neighbour| survey.is_spent(neighbour));
    let is_alone_on_edge = survey.neighbours(cell).count() < 4 && !is_by_old_shot;
    let is_edge = to_edge > 0 && (is_alone_on_edge || to_edge >= lost);
    Some(if is_edge { Habit::Edge } else { Habit::Crowding })
}

/// The spacing of the diagonal pattern that a searching shot was a part of, if it was.
fn pattern_spacing(search: &[Cell], cell: Cell) -> Option<u8> {
    let is_on = |spacing: u8, run: &[Cell]| {
        let is_kept = |slope| {
            run.iter()
                .all(|&other| diagonal(other, spacing, slope) == diagonal(cell, spacing, slope))
        };
        run.contains(&cell) && [1, spacing - 1].into_iter().any(is_kept)
    };
    (2..=5).rev().find(|&spacing| search.windows(PATTERN).any(|run| is_on(spacing, run)))
}

/// Which of the diagonals of a net, so far apart, a cell is on.
pub const fn diagonal(cell: Cell, spacing: u8, slope: u8) -> u8 {
    (cell.row() + slope * cell.column()) % spacing
}

/// The size of a mistake with a weapon is in good bombs.
fn judge_blast(turn: &Graded, survey: &Survey, shot: Shot) -> Option<(Habit, f64)> {
    let ((_, best), own) = (turn.best_with(survey, shot.weapon())?, turn.worth(survey, shot));
    let (_, bomb) = turn.best_with(survey, Weapon::Bomb)?;
    (turn.merit(survey, shot) < SOUND).then(|| (Habit::WastedWeapon, (best - own) / bomb))
}

/// A weapon that was held for the last several turns, at the first on which it had a search to shorten.
fn kept_weapon(turns: &[Graded], surveys: &[Survey]) -> Option<Mistake> {
    let weapon = turns.last()?.played.briefing.special()?;
    let is_idle = |turn: &&Graded| {
        let Move { briefing, shots, .. } = turn.played;
        briefing.special() == Some(weapon) && shots.iter().all(|shot| shot.weapon() != weapon)
    };
    let idle =
        Some(turns.iter().rev().take_while(is_idle).count()).filter(|&count| count >= PATTERN)?;
    let step = (turns.len() - idle..turns.len()).find(|&at| surveys[at].hits().next().is_none())?;
    let (shot, worth) = turns[step].best_with(&surveys[step], weapon)?;
    let (_, bomb) = turns[step].best_with(&surveys[step], Weapon::Bomb)?;
    Mistake::new(Habit::KeptWeapon, step, shot, (worth / bomb - 1.0).min(float(idle)))
}
