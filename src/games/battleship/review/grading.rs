//! One side's turns, graded one after another as the worker gets to them.

use battleship::{Appraisal, Fleet, Grade, Move, Summary};
use leptos::prelude::*;
use workers::battleship::{Appraise, Heat};

use crate::browser::WorkerClient;

/// Someone whose shots can be reviewed.
#[derive(Clone)]
pub struct Shooter {
    pub name: String,
    /// The fleet that they fired at.
    pub target: Fleet,
    /// The name of its board.
    pub board_name: &'static str,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy)]
pub struct Grading {
    pub shooter: StoredValue<Shooter>,
    /// The turn on show, counted from zero.
    pub step: RwSignal<usize>,
    heats: StoredValue<Vec<Heat>>,
    /// One for each turn graded so far.
    pub appraisals: RwSignal<Vec<Appraisal>>,
    pub has_failed: RwSignal<bool>,
    worker: WorkerClient,
}

impl Grading {
    pub fn new(shooter: Shooter) -> Self {
        Self {
            shooter: StoredValue::new(shooter),
            step: RwSignal::new(0),
            heats: StoredValue::default(),
            appraisals: RwSignal::default(),
            has_failed: RwSignal::new(false),
            worker: WorkerClient::new(),
        }
    }

    /// Grades the turns that are left.
    pub fn grade(self) {
        let next = self.appraisals.read_untracked().len();
        let Some(played) = self.played(next) else { return };
        self.has_failed.set(false);
        self.worker.ask(&Appraise(played.briefing, played.shots), move |answer| {
            let Some((heat, appraisal)) = answer else { return self.has_failed.set(true) };
            self.heats.write_value().push(heat);
            self.appraisals.write().push(appraisal);
            self.grade();
        });
    }

    pub fn len(self) -> usize {
        self.shooter.read_value().moves.len()
    }

    pub fn is_graded(self) -> bool {
        self.appraisals.read().len() == self.len()
    }

    pub fn played(self, step: usize) -> Option<Move> {
        self.shooter.read_value().moves.get(step).cloned()
    }

    /// The odds and the grade of a turn, once they are known.
    pub fn graded(self, step: usize) -> Option<(Heat, Appraisal)> {
        let appraisal = self.appraisals.read().get(step)?.clone();
        Some((self.heats.read_value()[step].clone(), appraisal))
    }

    pub fn summary(self) -> Summary {
        Summary::of(&self.shooter.read_value().moves, &self.appraisals.read())
    }

    /// Whether any of the odds so far were sampled.
    pub fn has_estimates(self) -> bool {
        self.appraisals.track();
        self.heats.read_value().iter().any(|heat| heat.is_estimate)
    }

    pub fn blunders(self) -> Vec<usize> {
        let appraisals = self.appraisals.read();
        (0..appraisals.len())
            .filter(|&step| appraisals[step].grade == Some(Grade::Blunder))
            .collect()
    }

    /// What a step is called: a salvo is more than a shot.
    pub fn unit(self) -> &'static str {
        let has_salvos =
            self.shooter.read_value().moves.iter().any(|played| played.shots.len() > 1);
        if has_salvos { "Turn" } else { "Shot" }
    }
}
