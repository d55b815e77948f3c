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
    ui::{Card, Graph, GridHandle, Moments, WorkerError, text::count},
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
        let Some(moments) = self.moments.get() else { return "Checking the shots…".into() };
        let cost = shots(moments.iter().map(|moment| moment.cost).sum());
        match moments.len() {
            0 if self.grading.len() < Accuracy::MIN_MOVES => "Too few shots to learn from".into(),
            0 => "Well played: no shots were wasted".into(),
            habits => {
                format!(
                    "{} cost {cost}",
                    ["One bad habit", "Two bad habits", "Three bad habits"][habits - 1]
                )
            }
        }
    }

    fn cards(self) -> Vec<Card> {
        let unit = self.grading.unit();
        let card = |Moment { habit, times, cost, step, reason, best, .. }: Moment| Card {
            when: format!("{unit} {}", step + 1),
            name: coach_text::habit(habit).into(),
            cost: match times {
                1 => format!("cost {}", shots(cost)),
                times => format!("{times} times · cost {}", shots(cost)),
            },
            answer: Some(format!(
                "The best was {}. The numbers show each cell’s chance.",
                volley(&[best])
            )),
            reason: coach_text::reason(reason),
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
        let shot_summary = shot_summary(&grading.shooter.read_value().name, &played);
        Some(Card {
            when: format!("{} {}", grading.unit(), step + 1),
            name: "The best of the game".into(),
            cost: String::new(),
            reason: format!("{shot_summary} {}", judgement(&played, &appraisal, heat.is_estimate)),
            answer: None,
            lesson: None,
        })
    }
}

/// `about 3 shots`.
fn shots(cost: f64) -> String {
    if cost < 0.75 {
        "under a shot".into()
    } else {
        format!("about {}", count(nearest(cost), "shot"))
    }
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
    view! {
        <h2 class="headline">{move || coaching.headline()}</h2>
        <Moments
            cards=Memo::new(move |_| coaching.cards())
            chosen=coaching.chosen
            progress=drill.progress
            prompt=Signal::derive(move || format!("Find a better shot. {}", drill.prompt()))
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
    let Contest { fleet, positions, result, is_readers } = contest;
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
    let whose = if is_readers {
        "Your".into()
    } else {
        format!("{}’s", grading.shooter.read_value().name)
    };
    let marks = move || {
        coaching.moments.get().iter().flatten().map(|moment| moment.step).collect::<Vec<_>>()
    };
    let verdict = move || {
        let hiding = hiding.answers.get().pop()?;
        let [own, random] = [hiding.own, hiding.random].map(nearest);
        Some(view! {
            <b>{coach_text::hiding(hiding.verdict())} ". "</b>
            {format!(
                "A good player needs about {own} shots to sink these ships, and {random} for ships placed at random.",
            )}
        })
    };
    view! {
        <Graph
            title=format!("{whose} chance of winning")
            points
            len
            marks=Signal::derive(marks)
            here=grading.step
        />
        <section class="card placement-verdict">
            <h2 class="caption">{whose} " ships"</h2>
            <p>{verdict}</p>
        </section>
        <WorkerError
            when=Signal::derive(move || {
                (forecast.has_failed.get() || hiding.has_failed.get()) && !grading.has_failed.get()
            })
            what="A part of the review could not be made."
            retry=move || {
                forecast.go_on.run(());
                hiding.go_on.run(());
            }
        />
    }
}
