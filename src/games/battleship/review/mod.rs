//! Going over a finished game: its lessons first, and then shot by shot.

mod board;
mod coach_text;
mod coaching;
mod commentary;
mod drill;
mod grading;
mod plot;
mod text;

use leptos::prelude::*;
use workers::nearest;

use super::{Par, board::chart_frame::grid_for, text::luck};
use crate::{
    browser::kept,
    ui::{Choice, Figure, GridHandle, Heading, Pick, PlayerName, WorkerError, remount},
};
use board::TurnBoard;
use coaching::{BattleSummary, Coaching, MomentCards};
use commentary::Commentary;
use drill::Drill;
use grading::Grading;
pub use grading::{Contest, Shooter};
use plot::Plot;

#[component]
pub fn ReviewBoard(
    title: String,
    detail: String,
    /// The sides that fired.
    shooters: Vec<Shooter>,
    /// Told the first gunner's accuracy in percent, once it is known.
    on_graded: Callback<u16>,
    /// Where to go next.
    children: ChildrenFn,
) -> impl IntoView {
    let names: Vec<_> = shooters.iter().map(|shooter| shooter.who.to_string()).collect();
    let gradings: Vec<_> = shooters.into_iter().map(Grading::new).collect();
    let first = gradings[0];
    Effect::new(move || {
        if let Some(accuracy) = accuracy(first).filter(|_| first.is_graded()) {
            untrack(|| on_graded.run(accuracy));
        }
    });
    // The view is kept for the game, and apart for its player and for whoever follows a link to it.
    let name = first.shooter.with_value(|Shooter { who, target, moves, .. }| {
        format!("review/{target}/{}/{}", moves.len(), who.key)
    });
    let is_detailed = kept::signal(format!("{name}/detailed"), false);
    let kept_as = name.clone();
    let (side, steps) = kept::recall(&name).unwrap_or((0, Vec::new()));
    let (side, places) = (RwSignal::new(side.min(gradings.len() - 1)), gradings.clone());
    for (grading, step) in
        gradings.iter().zip(steps).filter(|(grading, step)| *step < grading.len())
    {
        grading.step.set(step);
    }
    Effect::new(move || {
        kept::keep(
            &name,
            &(side.get(), places.iter().map(|grading| grading.step.get()).collect::<Vec<_>>()),
        );
    });
    let sides = (names.len() > 1).then(|| {
        let options = names
            .into_iter()
            .enumerate()
            .map(|(side, name)| Pick::new(side, view! { <PlayerName name /> }));
        view! { <Choice legend=t!(review_sides) class="sides" options=options.collect() value=side /> }
    });
    let shots = remount(move || {
        let (grading, children) = (gradings[side.get()], children.clone());
        if grading.len() == 0 {
            return view! {
                <div class="panel alone">
                    <p class="card">{t!(review_no_shots)}</p>
                    <div class="buttons">{children()}</div>
                </div>
            }
            .into_any();
        }
        view! {
            <Shots grading is_detailed name=format!("{kept_as}/{}", side.get())>
                {children()}
            </Shots>
        }
        .into_any()
    });
    view! {
        <div class="study review">
            <div class="intro">
                <Heading text=title />
                <p class="help">{detail}</p>
            </div>
            {sides}
            {shots}
        </div>
    }
}

#[component]
fn Shots(
    grading: Grading,
    /// Whether the odds of each shot have taken the place of the lessons.
    is_detailed: RwSignal<bool>,
    /// What the tab keeps its view under.
    name: String,
    children: Children,
) -> impl IntoView {
    grading.grade();
    let target = grading.shooter.read_value().target;
    let (drill, par, grid) =
        (Drill::new(grading), Par::of(&target), grid_for(target.rules().size()));
    let go_to = Callback::new(move |step| {
        drill.reset(None);
        is_detailed.set(true);
        grading.step.set(step);
    });
    let (coaching, is_open) =
        (Coaching::new(grading, &name), Memo::new(move |_| is_detailed.get()));
    Effect::new(move || {
        if let Some(step) = coaching.step().filter(|_| !is_open.get()) {
            grading.step.set(step);
        }
    });
    let moment = Memo::new(move |_| coaching.moment().filter(|_| !is_open.get()));
    let tab = move |name: &'static str, is_own: bool| {
        let open = move |_| {
            drill.reset(None);
            is_detailed.set(is_own);
        };
        view! {
            <button aria-pressed=move || (is_open.get() == is_own).to_string() on:click=open>
                {name}
            </button>
        }
    };
    let about = move || {
        grading.has_estimates().then_some(view! { <abbr title=t!(review_estimate_sign)>"≈"</abbr> })
    };
    let accuracy_name = t!(progress_accuracy);
    let meaning =
        t!(sentences, first = t!(progress_accuracy_meaning), second = t!(review_par_meaning));
    let contest = grading.shooter.read_value().contest.clone();
    let main = remount(move || {
        if is_open.get() {
            view! { <EachShot grading drill grid go_to /> }.into_any()
        } else {
            view! { <MomentCards coaching drill grid /> }.into_any()
        }
    });
    view! {
        <TurnBoard grading drill moment grid go_to />
        <div class="panel" class:detailed=move || is_open.get()>
            <dl class="figures" aria-busy=move || (!grading.is_graded()).to_string()>
                <Figure name=accuracy_name>
                    {about}
                    {move || {
                        accuracy(grading)
                            .map_or("–".into(), |percent| t!(percent, number = percent))
                    }}
                </Figure>
                <Figure name=t!(progress_luck)>{move || luck(grading.summary().luck)}</Figure>
                <Figure name=untrack(|| par.figure().0)>{move || par.figure().1}</Figure>
            </dl>
            <p class="help meaning">{meaning}</p>
            <div class="tabs">
                {tab(t!(review_tab_lessons), false)} {tab(t!(review_tab_shots), true)}
                <GradingProgress grading />
            </div>
            {main}
            {contest.map(|contest| view! { <BattleSummary coaching contest /> })}
            <div class="buttons">{children()}</div>
            <Method />
        </div>
    }
}

#[component]
fn EachShot(
    grading: Grading,
    drill: Drill,
    grid: GridHandle,
    go_to: Callback<usize>,
) -> impl IntoView {
    view! {
        <Commentary grading drill grid />
        <section class="card chances">
            <h2 class="caption">{t!(review_plot)}</h2>
            <Plot grading go_to />
            <p class="key" aria-hidden="true">
                <i class="good" />
                {t!(review_plot_sound)}
                <i class="inaccuracy" />
                {t!(review_grade_weak)}
                <i class="blunder" />
                {t!(review_grade_mistake)}
            </p>
        </section>
    }
}

#[component]
fn Method() -> impl IntoView {
    view! {
        <details>
            <summary>{t!(review_method)}</summary>
            <p>{t!(review_method_chances)}</p>
            <p inner_html=t!(review_method_grades_html) />
            <p>{t!(review_method_salvos)}</p>
            <p inner_html=t!(review_method_figures_html) />
            <p inner_html=t!(review_method_keys_html) />
        </details>
    }
}

/// How far the worker has come, until it is done.
#[component]
fn GradingProgress(grading: Grading) -> impl IntoView {
    let is_graded = Memo::new(move |_| grading.is_graded());
    let progress = move || {
        (!grading.has_failed.get() && !is_graded.get()).then(|| {
            view! {
                <progress
                    aria-label=t!(review_grading)
                    max=grading.len()
                    value=move || grading.appraisals.read().len()
                />
            }
        })
    };
    view! {
        <WorkerError
            when=grading.has_failed
            what=t!(review_grading_failed)
            retry=move || grading.grade()
        />
        {progress}
    }
}

fn accuracy(grading: Grading) -> Option<u16> {
    grading.summary().accuracy.map(|accuracy| nearest(100.0 * accuracy))
}
