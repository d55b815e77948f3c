//! Going over a finished game, shot by shot.

mod board;
mod commentary;
mod drill;
mod grading;
mod plot;
mod text;

use leptos::prelude::*;
use workers::battleship::nearest;

use super::{Par, chart_frame::grid_for};
use crate::browser::kept;
use crate::ui::{Choice, Figure, Heading, Pick, WorkerError, remount};
use board::TurnBoard;
use commentary::Commentary;
use drill::{Drill, Progress};
use grading::Grading;
pub use grading::Shooter;
use plot::Plot;
use text::tenths;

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
    let names: Vec<_> = shooters.iter().map(|shooter| shooter.name.clone()).collect();
    let gradings: Vec<_> = shooters.into_iter().map(Grading::new).collect();
    let first = gradings[0];
    Effect::new(move || {
        if let Some(accuracy) = accuracy(first).filter(|_| first.is_graded()) {
            untrack(|| on_graded.run(accuracy));
        }
    });
    // The view is kept for the game, which its fleet and its title tell from others.
    let name = format!("review/{title}/{}", first.shooter.read_value().target);
    let (side, steps) = kept::recall(&name).unwrap_or((0, Vec::new()));
    let (side, places) = (RwSignal::new(side.min(gradings.len() - 1)), gradings.clone());
    for (grading, step) in gradings.iter().zip(steps).filter(|(it, step)| *step < it.len()) {
        grading.step.set(step);
    }
    Effect::new(move || {
        kept::keep(&name, &(side.get(), places.iter().map(|it| it.step.get()).collect::<Vec<_>>()));
    });
    let sides = (names.len() > 1).then(|| {
        let options = names
            .into_iter()
            .enumerate()
            .map(|(side, name)| Pick::new(side, view! { <bdi>{name}</bdi> }));
        view! { <Choice legend="Shots by" class="sides" options=options.collect() value=side /> }
    });
    let shots = remount(move || {
        let (grading, children) = (gradings[side.get()], children.clone());
        if grading.len() == 0 {
            return view! {
                <div class="panel alone">
                    <p class="card">"No shots were fired, so there is nothing to grade."</p>
                    <div class="buttons">{children()}</div>
                </div>
            }
            .into_any();
        }
        view! { <Shots grading>{children()}</Shots> }.into_any()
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
fn Shots(grading: Grading, children: Children) -> impl IntoView {
    grading.grade();
    let target = grading.shooter.read_value().target;
    let (drill, par, grid) =
        (Drill::new(grading), Par::of(&target), grid_for(target.rules().size()));
    let go_to = Callback::new(move |step| {
        drill.reset(None);
        grading.step.set(step);
    });
    let luck = Memo::new(move |_| grading.summary().luck);
    let luck_sign = move || match luck.get() {
        0.05.. => "+",
        ..=-0.05 => "−",
        _ => "",
    };
    let about =
        move || grading.has_estimates().then_some(view! { <abbr title="An estimate">"≈"</abbr> });
    view! {
        <TurnBoard grading drill grid go_to />
        <div class="panel">
            <dl class="figures" aria-busy=move || (!grading.is_graded()).to_string()>
                <Figure name="Accuracy">
                    {about}
                    {move || {
                        accuracy(grading).map_or("–".into(), |percent| format!("{percent}%"))
                    }}
                </Figure>
                <Figure name="Luck">
                    {about}
                    <span class:lucky=move || {
                        luck_sign() == "+"
                    }>{luck_sign} {move || tenths(luck.get())}</span>
                </Figure>
                {par.figure()}
            </dl>
            <section class="card chances">
                <h2 class="caption">"Each chance, against the best on the board"</h2>
                <Plot grading go_to />
                <p class="key" aria-hidden="true">
                    <i class="sound" />
                    "Good or best"
                    <i class="inaccuracy" />
                    "Inaccuracy"
                    <i class="blunder" />
                    "Blunder"
                </p>
                <GradingProgress grading />
            </section>
            <Commentary grading drill grid />
            <div class="buttons">{children()}</div>
            <p class="help">"The odds take all fleets as equally likely."</p>
            <details inner_html=include_str!("method.html") />
        </div>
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
                    aria-label="Grading"
                    max=grading.len()
                    value=move || grading.appraisals.read().len()
                />
            }
        })
    };
    view! {
        <WorkerError
            when=grading.has_failed
            what="The shots could not be graded."
            retry=move || grading.grade()
        />
        {progress}
    }
}

fn accuracy(grading: Grading) -> Option<u16> {
    grading.summary().accuracy.map(|accuracy| nearest(100.0 * accuracy))
}
