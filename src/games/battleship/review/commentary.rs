use leptos::{ev, prelude::*};

use super::{
    Drill, Grading, coach_text,
    text::{judgement, shot_summary},
};
use crate::{
    browser::listen,
    games::battleship::{board::chart_frame::square_of, text::volley},
    ui::{
        GridHandle, Progress, focus_heading, is_plain_key,
        text::{capital, count},
    },
};

/// The grade of the turn on show and the reason for it, or how a second try is going.
#[component]
pub(super) fn Commentary(grading: Grading, drill: Drill, grid: GridHandle) -> impl IntoView {
    let graded = Memo::new(move |_| grading.graded(grading.step.get()));
    let grade = move || graded.read().as_ref().and_then(|(_, appraisal)| appraisal.grade);
    let label = move || match drill.progress.get() {
        Some(Progress::Trying(_)) => "Try again",
        Some(Progress::Found(_)) => "Found",
        _ => grade().map_or("", coach_text::grade),
    };
    let caption = move || {
        let step = format!("{} {}", grading.unit(), grading.step.get() + 1);
        let is_estimate = graded.read().as_ref().is_some_and(|(heat, _)| heat.is_estimate);
        let parts = [&*step, label(), if is_estimate { "Estimate" } else { "" }];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    };
    let text = move || {
        let played = grading.played(grading.step.get())?;
        let shot_summary = shot_summary(&grading.shooter.read_value().name, &played);
        Some(match (drill.progress.get(), graded.get()) {
            (Some(Progress::Trying(None)), _) => {
                format!(
                    "{} was a mistake here. {}",
                    capital(&volley(&played.shots)),
                    drill.prompt()
                )
            }
            (Some(Progress::Trying(Some(remark)) | Progress::Found(remark)), _) => remark,
            (_, Some((heat, appraisal))) => {
                format!("{shot_summary} {}", judgement(&played, &appraisal, heat.is_estimate))
            }
            (_, None) => shot_summary,
        })
    };
    view! {
        <section class="card remark" data-grade=label>
            <div role="status">
                <p class="caption">{caption}</p>
                <p>{text}</p>
            </div>
            <Retry grading drill grid />
        </section>
    }
}

/// One button that always leads on, so that the focus is never dropped, and one that leaves.
#[component]
fn Retry(grading: Grading, drill: Drill, grid: GridHandle) -> impl IntoView {
    let is_on = Memo::new(move |_| drill.progress.read().is_some());
    let blunders = Memo::new(move |_| grading.blunders().len());
    let action = move || match (drill.is_trying(), is_on.get(), drill.next()) {
        (true, ..) => "Show the answer",
        (_, false, _) => "Try again",
        (_, true, Some(_)) => "Next mistake",
        (_, true, None) => "Done",
    };
    let go_on = move |_| match drill.next() {
        _ if drill.is_trying() => drill.reset(Some(Progress::Shown)),
        Some(step) => {
            drill.start(step);
            let blunder = grading
                .played(step)
                .and_then(|played| played.shots.iter().find_map(|shot| shot.target()));
            if let Some(cell) = blunder {
                grid.move_cursor(square_of(cell));
            }
            grid.focus();
        }
        None => drill.reset(None),
    };
    let leave = move || {
        drill.reset(None);
        focus_heading();
    };
    listen(ev::keydown, move |event| {
        if event.key() == "Escape" && is_plain_key(&event) && is_on.get() {
            leave();
        }
    });
    let is_trying = Memo::new(move |_| drill.is_trying());
    let field = move || is_trying.get().then(|| drill.field(grid));
    let is_finished = move || !drill.is_trying() && drill.next().is_none();
    view! {
        <div class="buttons">
            {field} <button hidden=move || blunders.get() == 0 on:click=go_on>
                {action}
            </button>
            <button
                class="quiet"
                hidden=move || !is_on.get() || is_finished()
                on:click=move |_| leave()
            >
                "Stop"
            </button>
            <small hidden=move || {
                is_trying.get()
            }>
                {move || match blunders.get() {
                    0 if grading.is_graded() => "No mistakes.".into(),
                    0 => String::new(),
                    blunders => count(blunders, "mistake"),
                }}
            </small>
        </div>
    }
}
