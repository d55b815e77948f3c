use battleship::Grade;
use leptos::{ev, prelude::*};

use super::{
    Drill, Grading, coach_text,
    text::{judgement, reproach, shot_summary},
};
use crate::{
    browser::listen,
    games::battleship::board::chart_frame::square_of,
    ui::{GridHandle, Progress, focus_heading, is_plain_key},
};

/// The grade of the turn on show and the reason for it, or how a second try is going.
#[component]
pub(super) fn Commentary(grading: Grading, drill: Drill, grid: GridHandle) -> impl IntoView {
    let graded = Memo::new(move |_| grading.graded(grading.step.get()));
    let grade = move || graded.read().as_ref().and_then(|(_, appraisal)| appraisal.grade);
    let label = move || match drill.progress.get() {
        Some(Progress::Trying(_)) => t!(review_try_again),
        Some(Progress::Found(_)) => t!(review_found),
        _ => grade().map_or("", coach_text::grade),
    };
    let tone = move || match (drill.progress.get(), grade()) {
        (Some(Progress::Trying(_)), _) => None,
        (Some(Progress::Found(_)), _) | (_, Some(Grade::Best)) => Some("best"),
        (_, Some(Grade::Inaccuracy)) => Some("inaccuracy"),
        (_, Some(Grade::Blunder)) => Some("blunder"),
        (_, Some(Grade::Good) | None) => None,
    };
    let caption = move || {
        let step = grading.step_name(grading.step.get());
        let is_estimate = graded.read().as_ref().is_some_and(|(heat, _)| heat.is_estimate);
        let parts = [&*step, label(), if is_estimate { t!(review_estimate) } else { "" }];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    };
    let text = move || {
        let (played, labels) = (grading.played(grading.step.get())?, grading.labels());
        let shot_summary = shot_summary(&grading.shooter.read_value().who, &played, labels);
        Some(match (drill.progress.get(), graded.get()) {
            (Some(Progress::Trying(None)), _) => {
                t!(sentences, first = reproach(&played, labels), second = drill.prompt())
            }
            (Some(Progress::Trying(Some(remark)) | Progress::Found(remark)), _) => remark,
            (_, Some((heat, appraisal))) => {
                let judgement = judgement(&played, &appraisal, heat.is_estimate, labels);
                t!(sentences, first = shot_summary, second = judgement)
            }
            (_, None) => shot_summary,
        })
    };
    view! {
        <section class="card remark" data-grade=tone>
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
        (true, ..) => t!(review_show_answer),
        (_, false, _) => t!(review_try_again),
        (_, true, Some(_)) => t!(review_next_mistake),
        (_, true, None) => t!(review_done),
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
                {t!(review_stop)}
            </button>
            <small hidden=move || {
                is_trying.get()
            }>
                {move || match blunders.get() {
                    0 if !grading.is_graded() => String::new(),
                    count => t!(review_mistakes, count),
                }}
            </small>
        </div>
    }
}
