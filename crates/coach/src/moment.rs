//! Slips gathered by habit, each with its reason in words and on the chart.

use battleship::{Cell, Direction, Mark, Report, Ship, Shot, Span, Weapon};

use crate::{
    Graded, Habit, SOUND, float,
    slip::{Slip, diagonal, slips},
    survey::{Survey, WAYS},
};

/// A habit that cost less than this many shots in a whole game is not worth a word.
const WORTH_TELLING: f64 = 0.4;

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
    pub reason: String,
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
    let (mut slips, mut moments) = (slips(turns), Vec::new());
    while let Some(&Slip { habit, .. }) = slips.first() {
        let own: Vec<_> = slips.extract_if(.., |slip| slip.habit == habit).collect();
        moments.extend(Moment::new(&own, turns).filter(|it| it.cost >= WORTH_TELLING));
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

    fn new(slips: &[Slip], turns: &[Graded]) -> Option<Self> {
        let &Slip { habit, step, shot, cell, .. } =
            slips.iter().max_by(|one, other| one.cost.total_cmp(&other.cost))?;
        let turn = &turns[step];
        let survey = Survey::new(turn.played.briefing.chart());
        let mut better = turn.alternatives(&survey, cell);
        let best = *better.first()?;
        let is_sound = |&target: &Cell| {
            shot.weapon().at(target).is_some_and(|shot| turn.merit(&survey, shot) >= SOUND)
        };
        better.retain(|&it| (turn.chance)(it) >= 0.95 * (turn.chance)(best));
        let mut moment = Self {
            habit,
            times: slips.len(),
            cost: slips.iter().map(|slip| slip.cost).sum(),
            step,
            shot,
            reason: String::new(),
            faults: slips
                .iter()
                .map(|it| it.cell)
                .filter(|&it| it == cell || survey.chart.mark(it) == Mark::Miss)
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
                        && slips.iter().all(|slip| slip.cell != other)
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

    fn show_gap(&mut self, survey: &Survey, cell: Cell) -> Option<String> {
        let ship = survey.chart.afloat().min_by_key(|ship| ship.length())?;
        let gaps = WAYS.map(|way| (survey.run(cell, way, |it| !survey.is_spent(it)), way));
        let (gap, way) = gaps.into_iter().max_by_key(|(gap, _)| gap.len())?;
        let (room, length, size) = (gap.len(), ship.length(), survey.chart.rules().size());
        if room >= length.into() {
            return Some(format!("No ship afloat could lie on {cell} and fit the hits as well."));
        }
        let mut spans = (0..length).filter_map(|behind| Span::through(gap[0], behind, way, length));
        self.ghost = spans.find(|span| size.contains(span.last())).map(|span| (ship, span));
        // Another cell of the gap may have room the other way.
        self.faults = gap.into_iter().filter(|other| !self.sound.contains(other)).collect();
        Some(format!("The gap at {cell} is {room} long, and the smallest ship left was {length}."))
    }

    /// The right net crosses the wrong one, so only those of its cells that are a gain are shown.
    fn show_net(&mut self, survey: &Survey, is_gain: impl Fn(&Cell) -> bool) -> Option<String> {
        let ship = survey.quarry()?;
        let length = ship.length();
        let net = |(slope, line)| -> Vec<_> {
            let is_on = |&it: &Cell| diagonal(it, length, slope) == line;
            survey.open().filter(is_on).filter(|&it| survey.berths_over(it).count() > 0).collect()
        };
        let lines = (0..length).flat_map(|line| [(1, line), (length - 1, line)]);
        let net = lines.map(net).filter(|net| net.iter().any(&is_gain)).min_by_key(Vec::len);
        if let Some(net) = net {
            self.better = net.into_iter().filter(is_gain).collect();
        }
        let nth = ["second", "third", "fourth", "fifth", "sixth"][usize::from(length - 2)];
        Some(if self.habit == Habit::FineNet {
            format!("The smallest ship left was {length} long, so every {nth} cell would do.")
        } else {
            let is_missed = |&&(own, span): &&(Ship, Span)| {
                own == ship
                    && span.cells().all(|it| survey.neighbours(it).any(|it| survey.is_spent(it)))
            };
            self.ghost = survey.berths.iter().find(is_missed).copied();
            format!("The {ship} is {length} long, and slips through. It takes every {nth} cell.")
        })
    }

    fn show_room(&mut self, survey: &Survey, cell: Cell, best: Cell) -> String {
        self.ghost = survey.berths_over(best).max_by_key(|(ship, _)| ship.length());
        let [own, most] = [cell, best].map(|it| survey.berths_over(it).count());
        let cause = if self.habit == Habit::Edge { "The edge leaves" } else { "Old shots leave" };
        let ways = if own == 1 { "one way".into() } else { format!("{own} ways") };
        format!(
            "{cause} little room: ships fit across {cell} in only {ways}, against {most} at {best}."
        )
    }

    fn show_wounded(
        &mut self,
        survey: &Survey,
        turn: &Graded,
        cell: Cell,
        best: Cell,
    ) -> Option<String> {
        self.faults = vec![cell];
        self.ghost = survey.berths_over(best).max_by_key(|&(_, span)| survey.hits_under(span));
        let hit = survey.hit_beside(best).or_else(|| survey.hits().next())?;
        let [own, most] = [cell, best].map(|it| percent((turn.chance)(it)));
        let wound = survey.wound_beside(cell);
        let is_own = |hits: &Vec<Cell>| wound.is_empty() || wound.contains(&hits[0]);
        Some(match (self.habit, survey.misleading_hits().filter(is_own).as_deref()) {
            (Habit::Touching, Some(&[hit])) => {
                format!("The hit at {hit} was no part of the wreck beside it. {best} had {most}.")
            }
            (Habit::Touching, Some(&[first, .., last])) => {
                let way = if Span::between(first, last)?.direction() == Direction::Down {
                    "across"
                } else {
                    "up or down"
                };
                format!(
                    "No one ship could lie from {first} to {last}, so look {way}. {best} had {most}."
                )
            }
            (Habit::LeftWounded, _) => {
                format!(
                    "The ship hit at {hit} was still afloat. {best} had {most}, and {cell} {own}."
                )
            }
            _ if (turn.chance)(best) >= 1.0 => {
                format!("{cell} had {own}, and a ship had to lie on {best}.")
            }
            _ => format!(
                "{cell} had {own}. The wounded ship was likelier to lie on {best}, at {most}."
            ),
        })
    }

    fn show_blast(&mut self, survey: &Survey, turn: &Graded, cell: Cell) -> Option<String> {
        let (weapon, size): (Weapon, _) = (self.shot.weapon(), survey.chart.rules().size());
        let (best, _) = turn.best_with(survey, weapon)?;
        let useful = |shot: Shot| {
            let blast = shot.blast(size).into_iter();
            blast.filter(|&it| !survey.is_hit(it) && (turn.chance)(it) > 0.0).count()
        };
        let (name, target) = (weapon.name(), best.target()?);
        (self.best, self.better) = (best, best.blast(size));
        if self.habit == Habit::KeptWeapon {
            self.faults.clear();
            let cells = useful(best);
            return Some(format!(
                "The {name} was ready. At {target} it would have searched {cells} cells at once."
            ));
        }
        self.faults = self.shot.blast(size);
        Some(if useful(self.shot) < useful(best) {
            let [own, most] = [self.shot, best].map(useful);
            format!(
                "At {cell} the {name} searched {own} of the {most} cells that it could have at {target}."
            )
        } else {
            format!("Ships were far likelier under the {name} at {target} than at {cell}.")
        })
    }
}

fn percent(chance: f64) -> String {
    match 100.0 * chance {
        ..=0.0 => "no chance".into(),
        ..1.0 => "under 1%".into(),
        percent => format!("{percent:.0}%"),
    }
}
