//! Mistakes gathered by habit, each with its reason and what shows it on the chart.

use battleship::{Cell, Mark, Report, Ship, Shot, Span, Weapon};

use crate::{
    Graded, Habit, Reason, SOUND, float,
    mistake::{Mistake, diagonal, mistakes},
    survey::{DIRECTIONS, Survey},
};

/// A habit that cost less than this many shots in a whole game is not worth a word.
const MIN_COST: f64 = 0.4;

/// All that one habit cost in a game, shown at its worst.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// What went wrong.
    pub habit: Habit,
    /// How many shots it spoiled.
    pub times: usize,
    /// The shots that it lost on average, whatever the luck.
    pub cost: f64,
    /// The turn on which it cost the most, counted from zero.
    pub step: usize,
    /// The shot at fault then, or the one that was never fired.
    pub shot: Shot,
    /// Why it was a fault.
    pub reason: Reason,
    /// The cells that show the fault.
    pub faults: Vec<Cell>,
    /// Where to have fired.
    pub better: Vec<Cell>,
    /// The best shot in its place.
    pub best: Shot,
    /// A ship that makes the point: one that does not fit, or that may well lie there.
    pub ghost: Option<(Ship, Span)>,
    /// Every target that the coach would not have faulted.
    sound: Vec<Cell>,
}

/// What the coach makes of a second try at a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    /// It is the very shot that was faulted.
    Same,
    /// It falls short too.
    Short,
    /// It is not the likeliest, but it mends a net.
    OnNet,
    /// There is no fault in it.
    Sound,
}

/// Each habit that a side's turns show, the costliest first.
pub fn moments(turns: &[Graded]) -> Vec<Moment> {
    let (mut mistakes, mut moments) = (mistakes(turns), Vec::new());
    while let Some(&Mistake { habit, .. }) = mistakes.first() {
        let own: Vec<_> = mistakes.extract_if(.., |mistake| mistake.habit == habit).collect();
        moments.extend(Moment::new(&own, turns).filter(|moment| moment.cost >= MIN_COST));
    }
    moments.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    moments
}

/// The turn to be proudest of: of the sound ones, the find that stood out most from the other open cells.
pub fn best_shot(turns: &[Graded]) -> Option<usize> {
    let merit = |turn: &Graded| {
        let survey = Survey::new(turn.played.briefing.chart());
        let mean = survey.open().map(&turn.chance).sum::<f64>() / float(survey.open().count());
        let is_find = survey.hits().next().is_none()
            && turn.played.reports.iter().any(|&(_, report)| report != Report::Miss);
        (turn.appraisal.ratio()? >= SOUND).then_some((is_find, turn.appraisal.chance / mean))
    };
    let merits = turns.iter().enumerate().filter_map(|(step, turn)| Some((merit(turn)?, step)));
    merits.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, step)| step)
}

impl Moment {
    /// Judges the same weapon, aimed at `target`.
    pub fn retry(&self, target: Cell) -> Retry {
        if self.sound.contains(&target) {
            Retry::Sound
        } else if self.shot.target() == Some(target) {
            Retry::Same
        } else if self.habit.is_net() && self.better.contains(&target) {
            Retry::OnNet
        } else {
            Retry::Short
        }
    }

    fn new(mistakes: &[Mistake], turns: &[Graded]) -> Option<Self> {
        let &Mistake { habit, step, shot, cell, .. } =
            mistakes.iter().max_by(|one, other| one.cost.total_cmp(&other.cost))?;
        let turn = &turns[step];
        let survey = Survey::new(turn.played.briefing.chart());
        let mut better = turn.alternatives(&survey, cell);
        let best = *better.first()?;
        let is_sound = |&target: &Cell| {
            shot.weapon().at(target).is_some_and(|shot| turn.merit(&survey, shot) >= SOUND)
        };
        better.retain(|&other| (turn.chance)(other) >= 0.95 * (turn.chance)(best));
        let mut moment = Self {
            habit,
            times: mistakes.len(),
            cost: mistakes.iter().map(|mistake| mistake.cost).sum(),
            step,
            shot,
            // Replaced below, along with what the chart shows for the habit.
            reason: Reason::NoFit { cell },
            faults: mistakes
                .iter()
                .map(|mistake| mistake.cell)
                .filter(|&fault| fault == cell || survey.chart.mark(fault) == Mark::Miss)
                .collect(),
            better,
            best: Shot::Bomb(best),
            ghost: None,
            sound: survey.open().filter(is_sound).collect(),
        };
        moment.reason = match habit {
            Habit::Gap => moment.show_gap(&survey, cell),
            Habit::FineNet | Habit::CoarseNet => {
                let is_gain = |&other: &Cell| {
                    (turn.chance)(other) > (turn.chance)(cell)
                        && mistakes.iter().all(|mistake| mistake.cell != other)
                };
                moment.show_net(&survey, is_gain)
            }
            Habit::Crowding | Habit::Edge => Some(moment.show_room(&survey, cell, best)),
            Habit::LeftWounded | Habit::WrongWay | Habit::Touching => {
                moment.show_wounded(&survey, turn, cell, best)
            }
            Habit::WastedWeapon | Habit::KeptWeapon => moment.show_blast(&survey, turn, cell),
        }?;
        Some(moment)
    }

    fn show_gap(&mut self, survey: &Survey, cell: Cell) -> Option<Reason> {
        let ship = survey.chart.afloat().min_by_key(|ship| ship.length())?;
        let gaps =
            DIRECTIONS.map(|way| (survey.run(cell, way, |other| !survey.is_spent(other)), way));
        let (gap, way) = gaps.into_iter().max_by_key(|(gap, _)| gap.len())?;
        let (room, length, size) = (gap.len(), ship.length(), survey.chart.rules().size());
        if room >= length.into() {
            return Some(Reason::NoFit { cell });
        }
        let mut spans = (0..length).filter_map(|behind| Span::through(gap[0], behind, way, length));
        self.ghost = spans.find(|span| size.contains(span.last())).map(|span| (ship, span));
        // Another cell of the gap may have room the other way.
        self.faults = gap.into_iter().filter(|other| !self.sound.contains(other)).collect();
        Some(Reason::ShortGap { cell, room, length })
    }

    /// The right net crosses the wrong one, so only those of its cells that are a gain are shown.
    fn show_net(&mut self, survey: &Survey, is_gain: impl Fn(&Cell) -> bool) -> Option<Reason> {
        let ship = survey.shortest_target()?;
        let length = ship.length();
        let net = |(slope, line)| -> Vec<_> {
            let is_on = |&cell: &Cell| diagonal(cell, length, slope) == line;
            survey
                .open()
                .filter(is_on)
                .filter(|&cell| survey.berths_over(cell).count() > 0)
                .collect()
        };
        let lines = (0..length).flat_map(|line| [(1, line), (length - 1, line)]);
        let net = lines.map(net).filter(|net| net.iter().any(&is_gain)).min_by_key(Vec::len);
        if let Some(net) = net {
            self.better = net.into_iter().filter(is_gain).collect();
        }
        Some(if self.habit == Habit::FineNet {
            Reason::FineNet { length }
        } else {
            let is_missed = |&&(own, span): &&(Ship, Span)| {
                own == ship
                    && span.cells().all(|cell| {
                        survey.neighbours(cell).any(|neighbour| survey.is_spent(neighbour))
                    })
            };
            self.ghost = survey.berths.iter().find(is_missed).copied();
            Reason::CoarseNet { ship }
        })
    }

    fn show_room(&mut self, survey: &Survey, cell: Cell, best: Cell) -> Reason {
        self.ghost = survey.berths_over(best).max_by_key(|(ship, _)| ship.length());
        let [own, best] = [cell, best].map(|target| (target, survey.berths_over(target).count()));
        if self.habit == Habit::Edge {
            Reason::Edge { own, best }
        } else {
            Reason::Crowding { own, best }
        }
    }

    fn show_wounded(
        &mut self,
        survey: &Survey,
        turn: &Graded,
        cell: Cell,
        best: Cell,
    ) -> Option<Reason> {
        self.faults = vec![cell];
        self.ghost = survey.berths_over(best).max_by_key(|&(_, span)| survey.hits_under(span));
        let hit = survey.hit_beside(best).or_else(|| survey.hits().next())?;
        let [own, best] = [cell, best].map(|target| (target, (turn.chance)(target)));
        let wound = survey.wound_beside(cell);
        let is_own = |hits: &Vec<Cell>| wound.is_empty() || wound.contains(&hits[0]);
        Some(match (self.habit, survey.misleading_hits().filter(is_own).as_deref()) {
            (Habit::Touching, Some(&[hit])) => Reason::HitBesideWreck { hit, best },
            (Habit::Touching, Some(&[first, .., last])) => {
                let look = Span::between(first, last)?.direction().turned();
                Reason::TwoShips { first, last, look, best }
            }
            (Habit::LeftWounded, _) => Reason::LeftWounded { hit, own, best },
            _ if best.1 >= 1.0 => Reason::MissedCertainty { own, best: best.0 },
            _ => Reason::WrongWay { own, best },
        })
    }

    fn show_blast(&mut self, survey: &Survey, turn: &Graded, cell: Cell) -> Option<Reason> {
        let (weapon, size): (Weapon, _) = (self.shot.weapon(), survey.chart.rules().size());
        let (best, _) = turn.best_with(survey, weapon)?;
        let useful = |shot: Shot| {
            let blast = shot.blast(size).into_iter();
            blast.filter(|&struck| !survey.is_hit(struck) && (turn.chance)(struck) > 0.0).count()
        };
        let target = best.target()?;
        (self.best, self.better) = (best, best.blast(size));
        if self.habit == Habit::KeptWeapon {
            self.faults.clear();
            return Some(Reason::KeptWeapon { weapon, best: target, cells: useful(best) });
        }
        self.faults = self.shot.blast(size);
        let [own, most] = [self.shot, best].map(useful);
        Some(if own < most {
            Reason::SmallBlast { weapon, own: (cell, own), best: (target, most) }
        } else {
            Reason::UnlikelyBlast { weapon, own: cell, best: target }
        })
    }
}
