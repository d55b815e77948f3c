//! Trying a turn again, with the odds hidden until a good shot is found.

use battleship::{Appraisal, Cell, Grade, Shot, Weapon};
use coach::{Moment, Retry};
use leptos::prelude::*;
use workers::battleship::Appraise;

use super::{Grading, text::worth};
use crate::{
    browser::WorkerClient,
    games::battleship::text::example,
    text::{Explain, Localised},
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
            [] | [Weapon::Bomb] => t!(review_choose_cell).into(),
            [weapon] => t!(review_aim_last, weapon = weapon.localised()),
            [weapon, ref rest @ ..] => {
                t!(review_aim_next, weapon = weapon.localised(), count = rest.len())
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
        let labels = self.grading.labels();
        if let Err(error) = played.briefing.chart().check_target(cell) {
            return self.say(error.explain_on(labels.size));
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
            let cell = labels.cell(cell);
            let first =
                if place.is_some() { t!(review_took_back, cell) } else { t!(review_aimed, cell) };
            return self.say(t!(sentences, first, second = self.prompt()));
        }
        self.worker.ask(&Appraise(played.briefing, aimed.clone()), move |answer| match answer {
            Some((heat, appraisal)) => self.judge(&aimed, &appraisal, heat.is_estimate),
            None => self.say(t!(review_try_failed).into()),
        });
    }

    fn judge(self, aimed: &[Shot], appraisal: &Appraisal, is_estimate: bool) {
        let worth = worth(aimed, appraisal.chance, is_estimate, self.grading.labels());
        let remark = |verdict: &str| t!(sentences, first = worth, second = verdict);
        let target = aimed.first().and_then(|shot| shot.target());
        let retry =
            self.moment.read_value().as_ref().zip(target).map(|(moment, cell)| moment.retry(cell));
        let verdict = match (retry, appraisal.grade) {
            (Some(Retry::Same), _) => Progress::Trying(Some(remark(t!(review_try_same)))),
            (Some(Retry::Short), _) => Progress::Trying(Some(remark(t!(review_try_short)))),
            (Some(Retry::OnNet), _) => Progress::Found(remark(t!(review_try_on_net))),
            (_, Some(Grade::Best)) => Progress::Found(remark(t!(review_try_best))),
            (Some(Retry::Sound), _) | (_, Some(Grade::Good)) => {
                Progress::Found(remark(t!(review_try_good)))
            }
            (_, Some(Grade::Inaccuracy)) => Progress::Trying(Some(remark(t!(review_try_weak)))),
            _ => Progress::Trying(Some(remark(t!(review_try_mistake)))),
        };
        self.progress.set(Some(verdict));
    }

    /// A field for typing the cells of a try.
    pub fn field(self, board: GridHandle) -> impl IntoView {
        let labels = self.grading.labels();
        let submit = Callback::new(move |text: String| {
            let cells =
                labels.parse_list(&text).map_err(|error| self.say(error.explain_on(labels.size)));
            cells.map(|cells| cells.into_iter().for_each(|cell| self.aim(cell))).is_ok()
        });
        view! {
            <MoveField
                label=t!(review_try_field)
                example=example("B7", labels)
                action=t!(review_try_action)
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
