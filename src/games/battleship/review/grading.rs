//! One side's turns, graded one after another as the worker gets to them.

use battleship::{Appraisal, Briefing, Fleet, Game, Grade, Labels, Move, Outcome, Side, Summary};
use coach::Graded;
use leptos::prelude::*;
use workers::battleship::{Appraise, Heat};

use crate::{
    browser::WorkerClient,
    text::{self, Term},
};

/// Someone whose shots can be reviewed.
#[derive(Clone)]
pub struct Shooter {
    pub who: Term,
    /// The fleet that they fired at.
    pub target: Fleet,
    /// The name of its board.
    pub board_name: &'static str,
    pub moves: Vec<Move>,
    /// The other half of the game, unless nobody fired back.
    pub contest: Option<Contest>,
}

/// What only a battle has, from one side.
#[derive(Clone)]
pub struct Contest {
    /// The side's own ships.
    pub fleet: Fleet,
    /// Before each of its moves: what it knew, and what its rival did.
    pub positions: Vec<[Briefing; 2]>,
    /// 1 for a win, ½ for a draw and 0 for a loss.
    pub result: f64,
}

impl Contest {
    pub fn of(game: &Game, side: Side) -> Self {
        let mut rival =
            game.moves(side.other()).into_iter().map(|played| played.briefing).peekable();
        let (mut own, mut positions) = (game.moves(side).into_iter(), Vec::new());
        for turn in game.turns().iter().filter(|turn| !turn.shots.is_empty()) {
            if turn.side == side {
                let theirs = rival.peek().cloned().unwrap_or_else(|| game.briefing(side.other()));
                positions.extend(own.next().map(|played| [played.briefing, theirs]));
            } else {
                rival.next();
            }
        }
        let winner = game.outcome().and_then(Outcome::winner);
        Self {
            fleet: *game.fleet(side),
            positions,
            result: winner.map_or(0.5, |winner| f64::from(winner == side)),
        }
    }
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
        self.worker.recall(&Appraise(played.briefing, played.shots), move |answer| {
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

    /// Has the coach look over the turns, once they are all graded.
    pub fn coached<T>(self, coach: impl FnOnce(&[Graded]) -> T) -> Option<T> {
        let (shooter, heats) = (self.shooter.read_value(), self.heats.read_value());
        let appraisals = self.is_graded().then(|| self.appraisals.read())?;
        let turns = shooter.moves.iter().zip(&*appraisals).zip(&*heats);
        let turns = turns.map(|((played, appraisal), heat)| heat.graded(played, appraisal));
        Some(coach(&turns.collect::<Vec<_>>()))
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

    pub fn labels(self) -> Labels {
        text::labels(self.shooter.read_value().target.rules().size())
    }

    /// What a step is called.
    pub fn unit(self) -> &'static str {
        if self.has_salvos() { t!(review_turn) } else { t!(review_shot) }
    }

    /// `Shot 3`.
    pub fn step_name(self, step: usize) -> String {
        let number = step + 1;
        if self.has_salvos() {
            t!(review_turn_numbered, number)
        } else {
            t!(review_shot_numbered, number)
        }
    }

    /// `Shot 3 of 40`, for the turn on show.
    pub fn position(self) -> String {
        let (number, total) = (self.step.get() + 1, self.len());
        if self.has_salvos() {
            t!(review_turn_of, number, total)
        } else {
            t!(review_shot_of, number, total)
        }
    }

    fn has_salvos(self) -> bool {
        self.shooter.read_value().moves.iter().any(|played| played.shots.len() > 1)
    }
}
