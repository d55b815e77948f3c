//! The Admiral's shots, hints, grades, lessons, par, and what the coach asks.

use battleship::{
    Appraisal, Briefing, Cell, Chart, Computer, Fleet, Habit, Lessons, Level, Memory, Method, Move,
    Odds, Rules, Shot, Size, Summary,
};
use coach::{Clues, Graded, Hiding, Outlook, Recipe};
use matches::battleship::Hint;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::{nearest, questions, reply};

/// The Admiral's next turn. It is told nothing of the fleet that it hunts.
#[derive(Serialize, Deserialize)]
pub struct Aim {
    /// What it knows of this game.
    pub briefing: Briefing,
    /// What it knows of this player.
    pub memory: Memory,
    /// Where its chance comes from.
    pub seed: u64,
}

/// The odds, and the likeliest cells for a turn.
#[derive(Serialize, Deserialize)]
pub struct Advise(pub Briefing);

/// The odds, and the grade of these shots.
#[derive(Serialize, Deserialize)]
pub struct Appraise(pub Briefing, pub Vec<Shot>);

/// What the Admiral has learned about games under these rules.
#[derive(Serialize, Deserialize)]
pub struct Recall(pub Memory, pub Rules);

/// The answer to [`Recall`].
#[derive(Clone, Serialize, Deserialize)]
pub struct Learned {
    /// Where it expects ships.
    pub heat: Heat,
    /// How many fleets it has seen.
    pub fleets: usize,
    /// The habits that it is fairly sure of.
    pub habits: Vec<Habit>,
}

/// A fleet's par, to the nearest shot.
#[derive(Serialize, Deserialize)]
pub struct Par(Rules, String);

impl Par {
    /// The question for this fleet.
    pub fn of(fleet: &Fleet) -> Self {
        Self(fleet.rules(), fleet.to_string())
    }

    fn fleet(&self) -> Option<Fleet> {
        Fleet::parse(self.0, &self.1).ok()
    }
}

/// How well a fleet was hidden.
#[derive(Serialize, Deserialize)]
pub struct Seek(pub Par);

/// How one side played. There is no answer if none of its moves was aimed.
#[derive(Serialize, Deserialize)]
pub struct Summarise(pub Vec<Move>);

/// The answer to [`Summarise`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// In percent.
    pub accuracy: u16,
    /// The hits scored, less those to be expected.
    pub luck: f64,
    /// The habit that cost the most shots, if any did.
    pub habit: Option<coach::Habit>,
}

/// For each pair of briefings, the chance of winning of the first, which is to move.
#[derive(Serialize, Deserialize)]
pub struct Forecast(pub Vec<[Briefing; 2]>);

/// The puzzle of a recipe.
#[derive(Serialize, Deserialize)]
pub struct Pose(pub Recipe);

questions! {
    "battleship-worker":
    Aim "aim" => Vec<Shot>,
    Advise "hint" => Hint,
    Appraise "appraise" => (Heat, Appraisal),
    Recall "recall" => Learned,
    Par "par" => u16,
    Seek "seek" => Hiding,
    Summarise "summarise" => Report,
    Forecast "forecast" => Vec<f64>,
    Pose "pose" => Clues,
}

/// Each cell's chance, as closely as it is shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heat {
    /// In thousandths, by row and column.
    chances: Vec<Vec<u16>>,
    /// Whether they were sampled, and not counted.
    pub is_estimate: bool,
}

impl Heat {
    fn new(size: Size, is_estimate: bool, chance: impl Fn(Cell) -> f64) -> Self {
        let mut chances = vec![Vec::new(); size.rows().into()];
        for cell in size.cells() {
            chances[usize::from(cell.row())].push(thousandths(chance(cell)));
        }
        Self { chances, is_estimate }
    }

    /// A move with these odds and its grade, for the coach.
    pub fn graded<'a>(&'a self, played: &'a Move, appraisal: &'a Appraisal) -> Graded<'a> {
        Graded { played, appraisal, chance: Box::new(|cell| f64::from(self.at(cell)) / 1000.0) }
    }

    /// The cell's chance in thousandths.
    pub fn at(&self, cell: Cell) -> u16 {
        self.chances[usize::from(cell.row())][usize::from(cell.column())]
    }
}

/// A chance in thousandths, where only the impossible is 0 and only the certain is 1,000.
pub fn thousandths(chance: f64) -> u16 {
    match chance {
        ..1e-12 => 0,
        0.999_999_999.. => 1000,
        _ => nearest(1000.0 * chance).clamp(1, 999),
    }
}

/// The worker's state.
pub struct Worker {
    /// Kept, so that it works out a player's habits once a game.
    admiral: Computer,
}

impl Default for Worker {
    fn default() -> Self {
        Self { admiral: Computer::new(Level::Admiral) }
    }
}

impl Worker {
    /// The reply to a message, unless it makes no sense.
    pub fn reply(&mut self, message: &str) -> Option<String> {
        reply(message, |aim| Some(self.aim(aim)))
            .or_else(|| reply(message, hint))
            .or_else(|| reply(message, appraise))
            .or_else(|| reply(message, |question| Some(recall(question))))
            .or_else(|| reply(message, |par: Par| Some(nearest(par.fleet()?.par()))))
            .or_else(|| reply(message, |Seek(par)| Some(Hiding::of(&par.fleet()?))))
            .or_else(|| reply(message, summarise))
            .or_else(|| {
                reply(message, |Forecast(pairs)| Some(pairs.iter().map(forecast).collect()))
            })
            .or_else(|| reply(message, |Pose(recipe)| Some(recipe.clues())))
    }

    fn aim(&mut self, Aim { briefing, memory, seed }: Aim) -> Vec<Shot> {
        self.admiral.set_memory(memory);
        self.admiral.aim(&briefing, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

fn hint(Advise(briefing): Advise) -> Option<Hint> {
    Some(Hint::new(&briefing, &odds(briefing.chart())?.0))
}

fn appraise(Appraise(briefing, shots): Appraise) -> Option<(Heat, Appraisal)> {
    let (odds, heat) = odds(briefing.chart())?;
    Some((heat, Appraisal::of(&shots, briefing.chart(), &odds)))
}

fn recall(Recall(memory, rules): Recall) -> Learned {
    let lessons = Lessons::new(&memory, rules);
    let heat = Heat::new(rules.size(), true, |cell| lessons.chance(cell));
    Learned { heat, fleets: lessons.fleets(), habits: lessons.habits().into() }
}

fn summarise(Summarise(moves): Summarise) -> Option<Report> {
    let appraise =
        |played: &Move| appraise(Appraise(played.briefing.clone(), played.shots.clone()));
    let (heats, appraisals): (Vec<_>, Vec<_>) =
        moves.iter().map(appraise).collect::<Option<_>>()?;
    let summary = Summary::of(&moves, &appraisals);
    let turns = heats.iter().zip(&moves).zip(&appraisals);
    let turns: Vec<_> =
        turns.map(|((heat, played), appraisal)| heat.graded(played, appraisal)).collect();
    Some(Report {
        accuracy: nearest(100.0 * summary.accuracy?),
        luck: summary.luck,
        habit: coach::moments(&turns).first().map(|moment| moment.habit),
    })
}

fn forecast([own, rival]: &[Briefing; 2]) -> f64 {
    Outlook::of(own).chance_against(Outlook::of(rival))
}

/// The seed is fixed, so that a position has the same estimate each time that it is shown.
fn odds(chart: &Chart) -> Option<(Odds, Heat)> {
    let odds = Odds::of(chart, Method::Best, &mut Xoshiro256PlusPlus::seed_from_u64(0)).ok()?;
    let heat = Heat::new(chart.rules().size(), !odds.is_exact(), |cell| odds.chance(cell));
    Some((odds, heat))
}
