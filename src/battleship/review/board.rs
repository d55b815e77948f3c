use leptos::{ev, prelude::*};

use super::{Drill, Progress, Study};
use crate::{
    battleship::{
        sights::sights,
        waters::{Outlook, Waters},
    },
    browser::listen,
    ui::{GridHandle, focus_heading, is_plain_key},
};

/// The chart as it was before the turn on show, and the buttons that step through the turns.
#[component]
pub(super) fn Board(
    study: Study,
    drill: Drill,
    grid: GridHandle,
    go_to: Callback<usize>,
) -> impl IntoView {
    let (target, last) = (study.gunner.read_value().target, study.len() - 1);
    let shows_ships = RwSignal::new(false);
    let played = Memo::new(move |_| study.gunner.read_value().moves[study.step.get()].clone());
    let outlook = Memo::new(move |_| {
        let fleet = (shows_ships.get() && !drill.is_trying()).then_some(target);
        let outlook = Outlook::new(played.read().briefing.chart().clone(), fleet, Vec::new());
        match study.graded(study.step.get()).filter(|_| !drill.is_trying()) {
            // Among equals, the shot that was taken is the one to mark.
            Some((heat, appraisal)) if appraisal.ratio() > Some(0.999) => {
                outlook.heated(&heat, &played.read().shots)
            }
            Some((heat, appraisal)) => outlook.heated(&heat, &appraisal.best),
            None => outlook,
        }
    });
    // Outside a try a cell does nothing, and must not keep the arrow keys from the stepper.
    let activate = Callback::new(move |cell| {
        if drill.progress.read().is_some() { drill.aim(cell) } else { focus_heading() }
    });
    let marks = move || match drill.progress.get() {
        None | Some(Progress::Shown) => {
            sights(&played.read().shots, target.rules().size(), "lying sights")
        }
        Some(_) => sights(&drill.aimed.read(), target.rules().size(), "lying sights"),
    };

    let destination = move |key: &str| match key {
        "Home" => Some(0),
        "ArrowLeft" => Some(study.step.get().saturating_sub(1)),
        "ArrowRight" => Some(last.min(study.step.get() + 1)),
        "End" => Some(last),
        _ => None,
    };
    // The grid has its own use for these keys, and says so by preventing their default.
    listen(ev::keydown, move |event| {
        if let Some(step) =
            destination(&event.key()).filter(|_| is_plain_key(&event) && !event.default_prevented())
        {
            event.prevent_default();
            go_to.run(step);
        }
    });
    let button = move |name: &'static str, key: &'static str, icon: &'static str| {
        let is_idle = move || destination(key) == Some(study.step.get());
        view! {
            <button
                aria-label=name
                title=name
                aria-disabled=move || is_idle().to_string()
                on:click=move |_| destination(key).map_or((), |step| go_to.run(step))
            >
                <svg viewBox="0 0 12 12" aria-hidden="true">
                    <path d=icon />
                </svg>
            </button>
        }
    };
    view! {
        <div class="board" class:trying=move || drill.is_trying()>
            <div class="chart">
                <Waters outlook grid label=study.gunner.read_value().waters activate>
                    {marks}
                </Waters>
            </div>
            <div class="buttons stepper">
                {button("First", "Home", "M1 1h2v10H1zM11 1v10L3 6z")}
                {button("Previous", "ArrowLeft", "M10 1v10L2 6z")}
                <b>
                    {move || format!("{} {} of {}", study.unit(), study.step.get() + 1, last + 1)}
                </b> {button("Next", "ArrowRight", "M2 1v10l8-5z")}
                {button("Last", "End", "M9 1h2v10H9zM1 1v10l8-5z")}
                <button
                    aria-pressed=move || shows_ships.get().to_string()
                    aria-disabled=move || drill.is_trying().to_string()
                    on:click=move |_| {
                        if !drill.is_trying() {
                            shows_ships.set(!shows_ships.get());
                        }
                    }
                >
                    "Ships"
                </button>
            </div>
        </div>
    }
}
