//! Going over a finished game, shot by shot.

mod board;
mod commentary;
mod drill;
mod plot;
mod remarks;
mod study;

use leptos::prelude::*;
use workers::battleship::nearest;

use super::{Par, sea::grid_for};
use crate::ui::{Choice, Figure, Heading, Pick, Setback, remount};
use board::Board;
use commentary::Commentary;
use drill::{Drill, Progress};
use plot::Plot;
use remarks::tenths;
pub use study::Gunner;
use study::Study;

#[component]
pub fn ReviewBoard(
    title: String,
    detail: String,
    /// The sides that fired.
    gunners: Vec<Gunner>,
    /// Told the first gunner's accuracy in percent, once it is known.
    on_graded: Callback<u16>,
    /// Where to go next.
    children: ChildrenFn,
) -> impl IntoView {
    let names: Vec<_> = gunners.iter().map(|gunner| gunner.name.clone()).collect();
    let studies: Vec<_> = gunners.into_iter().map(Study::new).collect();
    let first = studies[0];
    Effect::new(move || {
        if let Some(accuracy) = accuracy(first).filter(|_| first.is_graded()) {
            untrack(|| on_graded.run(accuracy));
        }
    });
    let side = RwSignal::new(0);
    let sides = (names.len() > 1).then(|| {
        let options = names
            .into_iter()
            .enumerate()
            .map(|(side, name)| Pick::new(side, view! { <bdi>{name}</bdi> }));
        view! {
            <Choice
                legend="Shots by"
                class="sides"
                options=options.collect()
                chosen=move || side.get()
                choose=move |chosen| side.set(chosen)
            />
        }
    });
    let shots = remount(move || {
        let (study, children) = (studies[side.get()], children.clone());
        if study.len() == 0 {
            return view! {
                <div class="panel alone">
                    <p class="card">"No shots were fired, so there is nothing to grade."</p>
                    <div class="buttons">{children()}</div>
                </div>
            }
            .into_any();
        }
        view! { <Shots study>{children()}</Shots> }.into_any()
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
fn Shots(study: Study, children: Children) -> impl IntoView {
    study.grade();
    let target = study.gunner.read_value().target;
    let (drill, par, grid) = (Drill::new(study), Par::of(&target), grid_for(target.rules().size()));
    let go_to = Callback::new(move |step| {
        drill.reset(None);
        study.step.set(step);
    });
    let luck = Memo::new(move |_| study.summary().luck);
    let luck_sign = move || match luck.get() {
        0.05.. => "+",
        ..=-0.05 => "−",
        _ => "",
    };
    let about =
        move || study.has_estimates().then_some(view! { <abbr title="An estimate">"≈"</abbr> });
    view! {
        <Board study drill grid go_to />
        <div class="panel">
            <dl class="figures" aria-busy=move || (!study.is_graded()).to_string()>
                <Figure name="Accuracy">
                    {about}
                    {move || accuracy(study).map_or("–".into(), |percent| format!("{percent}%"))}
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
                <Plot study go_to />
                <p class="key" aria-hidden="true">
                    <i class="sound" />
                    "Good or best"
                    <i class="inaccuracy" />
                    "Inaccuracy"
                    <i class="blunder" />
                    "Blunder"
                </p>
                <Grading study />
            </section>
            <Commentary study drill grid />
            <div class="buttons">{children()}</div>
            <p class="help">"The odds take all fleets as equally likely."</p>
            <details inner_html=include_str!("method.html") />
        </div>
    }
}

/// How far the worker has come, until it is done.
#[component]
fn Grading(study: Study) -> impl IntoView {
    let is_graded = Memo::new(move |_| study.is_graded());
    let progress = move || {
        (!study.has_failed.get() && !is_graded.get()).then(|| {
            view! {
                <progress
                    aria-label="Grading"
                    max=study.len()
                    value=move || study.appraisals.read().len()
                />
            }
        })
    };
    view! {
        <Setback
            when=study.has_failed
            what="The shots could not be graded."
            retry=move || study.grade()
        />
        {progress}
    }
}

fn accuracy(study: Study) -> Option<u16> {
    study.summary().accuracy.map(|accuracy| nearest(100.0 * accuracy))
}
