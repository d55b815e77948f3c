//! Trying a turn again, with the odds hidden until a good shot is found.

use battleship::{Appraisal, Cell, Grade, Shot, Weapon};
use coach::{Moment, Retry};
use leptos::prelude::*;
use workers::battleship::Appraise;

use super::{Grading, text::worth};
use crate::{
    browser::WorkerClient,
    ui::{GridHandle, MoveField, Progress},
};

#[derive(Clone, Copy)]
pub struct Drill {
    grading: Grading,
    /// None, unless a turn is being tried again.
    pub progress: RwSignal<Option<Progress>>,
    pub aimed: RwSignal<Vec<Shot>>,
    /// The moment whose shot is tried alone, and must be made sound. A blunder need only be made good.
    pub moment: StoredValue<Option<Moment>>,
    worker: WorkerClient,
}

impl Drill {
    pub fn new(grading: Grading) -> Self {
        Self {
            grading,
            progress: RwSignal::new(None),
            aimed: RwSignal::default(),
            moment: StoredValue::new(None),
            worker: WorkerClient::new(),
        }
    }

    pub fn is_trying(self) -> bool {
        matches!(*self.progress.read(), Some(Progress::Trying(_)))
    }

    /// The blunder to go on to: the next after one being tried, or else the nearest from here.
    pub fn next(self) -> Option<usize> {
        let (blunders, step) = (self.grading.blunders(), self.grading.step.get());
        if self.progress.read().is_some() {
            blunders.into_iter().find(|&blunder| blunder > step)
        } else {
            blunders.iter().find(|&&blunder| blunder >= step).or(blunders.first()).copied()
        }
    }

    pub fn start(self, step: usize) {
        self.moment.set_value(None);
        self.grading.step.set(step);
        self.reset(Some(Progress::Trying(None)));
    }

    pub fn reset(self, progress: Option<Progress>) {
        self.worker.cancel();
        self.aimed.set(Vec::new());
        self.progress.set(progress);
    }

    /// The weapons that the turn aimed, less those aimed again so far.
    fn weapons_left(self) -> Vec<Weapon> {
        let turn = || Some(self.grading.played(self.grading.step.get())?.shots);
        let shots = self
            .moment
            .get_value()
            .map(|moment| vec![moment.shot])
            .or_else(turn)
            .unwrap_or_default();
        let mut left: Vec<_> =
            shots.iter().filter(|shot| shot.target().is_some()).map(|shot| shot.weapon()).collect();
        for shot in self.aimed.get() {
            left.iter().position(|&weapon| weapon == shot.weapon()).map(|place| left.remove(place));
        }
        left
    }

    /// What to do next.
    pub fn prompt(self) -> String {
        match self.weapons_left()[..] {
            [] | [Weapon::Bomb] => "Choose a cell.".into(),
            [weapon] => format!("Aim the {}.", weapon.name()),
            [weapon, ref rest @ ..] => {
                format!("Aim a {}, then {} more.", weapon.name(), rest.len())
            }
        }
    }

    /// Aims the next weapon, or takes back the one aimed here. With the last, the try is graded.
    pub fn aim(self, cell: Cell) {
        let Some(played) =
            self.grading.played(self.grading.step.get()).filter(|_| self.is_trying())
        else {
            return;
        };
        if let Err(error) = played.briefing.chart().check_target(cell) {
            return self.say(error.to_string());
        }
        // A try that is complete gives way to the next.
        if self.weapons_left().is_empty() {
            self.aimed.set(Vec::new());
        }
        let mut aimed = self.aimed.get();
        let place = aimed.iter().position(|shot| shot.target() == Some(cell));
        match place {
            Some(place) => _ = aimed.remove(place),
            None => aimed.extend(self.weapons_left()[0].at(cell)),
        }
        self.aimed.set(aimed.clone());
        if !self.weapons_left().is_empty() {
            self.worker.cancel();
            return self.say(format!(
                "{} {cell}. {}",
                if place.is_some() { "Took back" } else { "Aimed" },
                self.prompt()
            ));
        }
        self.worker.ask(&Appraise(played.briefing, aimed.clone()), move |answer| match answer {
            Some((heat, appraisal)) => self.judge(&aimed, &appraisal, heat.is_estimate),
            None => self.say("That try could not be graded in this browser.".into()),
        });
    }

    fn judge(self, aimed: &[Shot], appraisal: &Appraisal, is_estimate: bool) {
        let worth = worth(aimed, appraisal.chance, is_estimate);
        let target = aimed.first().and_then(|shot| shot.target());
        let retry =
            self.moment.read_value().as_ref().zip(target).map(|(moment, cell)| moment.retry(cell));
        let verdict = match (retry, appraisal.grade) {
            (Some(Retry::Same), _) => Progress::Trying(Some(format!(
                "{worth}. That is the same shot. Look for a better one."
            ))),
            (Some(Retry::Short), _) => {
                Progress::Trying(Some(format!("{worth}. There is a better one.")))
            }
            (Some(Retry::OnNet), _) => Progress::Found(format!(
                "{worth}. That leaves the right gap. The best cell is marked."
            )),
            (_, Some(Grade::Best)) => {
                Progress::Found(format!("{worth}. That is the best on the board, or as good."))
            }
            (Some(Retry::Sound), _) | (_, Some(Grade::Good)) => {
                Progress::Found(format!("{worth}. That is good; the best is marked."))
            }
            (_, Some(Grade::Inaccuracy)) => {
                Progress::Trying(Some(format!("{worth}. Not bad, but there is a better one.")))
            }
            _ => Progress::Trying(Some(format!("{worth}. That is a mistake too. Look again."))),
        };
        self.progress.set(Some(verdict));
    }

    /// A field for typing the cells of a try.
    pub fn field(self, board: GridHandle) -> impl IntoView {
        let submit = Callback::new(move |text: String| {
            let cells = Cell::parse_list(&text).map_err(|error| self.say(error.to_string()));
            cells.map(|cells| cells.into_iter().for_each(|cell| self.aim(cell))).is_ok()
        });
        view! {
            <MoveField
                label="Cell to try"
                example="B7"
                action="Try"
                text=RwSignal::default()
                begins=|key| key.is_ascii_alphanumeric()
                submit
                board
            />
        }
    }

    fn say(self, remark: String) {
        self.progress.set(Some(Progress::Trying(Some(remark))));
    }
}
