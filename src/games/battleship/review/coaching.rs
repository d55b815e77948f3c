//! What a review opens on: the moments that cost the most, the chance of winning and the placement.

use coach::{MAX_MOMENTS, Moment, best_shot, moments};
use leptos::prelude::*;
use workers::{
    battleship::{Forecast, Par, Seek},
    nearest,
};

use super::{
    Contest, Drill, Grading, coach_text,
    text::{judgement, shot_summary},
};
use crate::{
    browser::{Analysis, kept},
    games::battleship::{Accuracy, board::chart_frame::square_of, solo::lesson_text, text::volley},
    ui::{Card, Graph, GridHandle, Moments, WorkerError},
};

/// What the coach has found, once every turn is graded.
#[derive(Clone, Copy)]
pub struct Coaching {
    grading: Grading,
    moments: Memo<Option<Vec<Moment>>>,
    chosen: RwSignal<usize>,
}

impl Coaching {
    pub fn new(grading: Grading, name: &str) -> Self {
        let costliest = move |_: Option<&_>| {
            Some(grading.coached(moments)?.into_iter().take(MAX_MOMENTS).collect())
        };
        Self {
            grading,
            moments: Memo::new(costliest),
            chosen: kept::signal(format!("{name}/moment"), 0),
        }
    }

    /// The moment that is on the board.
    pub fn moment(self) -> Option<Moment> {
        self.moments.read().as_ref()?.get(self.chosen.get()).cloned()
    }

    /// Its turn, or in a clean game the best.
    pub fn step(self) -> Option<usize> {
        self.moment().map(|moment| moment.step).or_else(|| self.grading.coached(best_shot)?)
    }

    fn headline(self) -> String {
        let Some(moments) = self.moments.get() else { return t!(coach_checking).into() };
        let shots = whole_shots(moments.iter().map(|moment| moment.cost).sum());
        match moments.len() {
            0 if self.grading.len() < Accuracy::MIN_MOVES => t!(coach_too_few).into(),
            0 => t!(coach_faultless).into(),
            habits => t!(coach_headline, habits, shots),
        }
    }

    fn cards(self) -> Vec<Card> {
        let labels = self.grading.labels();
        let card = |Moment { habit, times, cost, step, reason, best, .. }: Moment| Card {
            when: self.grading.step_name(step),
            name: coach_text::habit(habit).into(),
            cost: match (times, t!(coach_cost, shots = whole_shots(cost))) {
                (1, cost) => cost,
                (times, cost) => [t!(coach_times, times), cost].join(" · "),
            },
            answer: Some(t!(coach_answer, volley = volley(&[best], labels))),
            reason: coach_text::reason(reason, labels),
            lesson: Some((habit.lesson().key(), lesson_text::title(habit.lesson()))),
        };
        match self.moments.get() {
            Some(moments) if moments.is_empty() => self.praise().into_iter().collect(),
            moments => moments.into_iter().flatten().map(card).collect(),
        }
    }

    fn praise(self) -> Option<Card> {
        let (grading, step) = (self.grading, self.step()?);
        let (played, (heat, appraisal)) = (grading.played(step)?, grading.graded(step)?);
        let shot_summary =
            shot_summary(&grading.shooter.read_value().who, &played, grading.labels());
        let judgement = judgement(&played, &appraisal, heat.is_estimate, grading.labels());
        Some(Card {
            when: grading.step_name(step),
            name: t!(coach_praise).into(),
            cost: String::new(),
            reason: t!(sentences, first = shot_summary, second = judgement),
            answer: None,
            lesson: None,
        })
    }
}

/// Zero stands for "under a shot".
fn whole_shots(cost: f64) -> u16 {
    if cost < 0.75 { 0 } else { nearest(cost) }
}

#[component]
pub(super) fn MomentCards(coaching: Coaching, drill: Drill, grid: GridHandle) -> impl IntoView {
    let begin = Callback::new(move |is_starting: bool| {
        let shot = coaching.moment().map(|moment| moment.shot);
        drill.reset(None);
        drill.moment.set_value(coaching.moment());
        if let Some(cell) = shot.and_then(battleship::Shot::target).filter(|_| is_starting) {
            grid.move_cursor(square_of(cell));
            grid.focus();
        }
    });
    let prompt = move || t!(sentences, first = t!(review_find_better), second = drill.prompt());
    view! {
        <h2 class="headline">{move || coaching.headline()}</h2>
        <Moments
            cards=Memo::new(move |_| coaching.cards())
            chosen=coaching.chosen
            progress=drill.progress
            prompt=Signal::derive(prompt)
            begin
        >
            {drill.field(grid)}
        </Moments>
    }
}

/// The chance of winning, and the verdict on the placement.
#[component]
pub(super) fn BattleSummary(coaching: Coaching, contest: Contest) -> impl IntoView {
    let (grading, len) = (coaching.grading, contest.positions.len() + 1);
    let Contest { fleet, positions, result } = contest;
    let (forecast, hiding) =
        (Analysis::single(Forecast(positions)), Analysis::single(Seek(Par::of(&fleet))));
    let points = Signal::derive(move || {
        forecast
            .answers
            .get()
            .pop()
            .map(|chances| [chances, vec![result]].concat())
            .unwrap_or_default()
    });
    let who = grading.shooter.read_value().who.clone();
    let marks = move || {
        coaching.moments.get().iter().flatten().map(|moment| moment.step).collect::<Vec<_>>()
    };
    let verdict = move || {
        let hiding = hiding.answers.get().pop()?;
        let [shots, random] = [hiding.own, hiding.random].map(nearest);
        Some(view! {
            <b>{coach_text::hiding(hiding.verdict())} " "</b>
            {t!(review_hiding_shots, shots, random)}
        })
    };
    view! {
        <Graph
            title=t!(review_winning, who)
            points
            len
            marks=Signal::derive(marks)
            here=grading.step
        />
        <section class="card placement-verdict">
            <h2 class="caption">{t!(review_ships, who)}</h2>
            <p>{verdict}</p>
        </section>
        <WorkerError
            when=Signal::derive(move || {
                (forecast.has_failed.get() || hiding.has_failed.get()) && !grading.has_failed.get()
            })
            what=t!(review_part_failed)
            retry=move || {
                forecast.go_on.run(());
                hiding.go_on.run(());
            }
        />
    }
}
