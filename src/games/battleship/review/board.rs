use coach::Moment;
use leptos::prelude::*;

use super::{Drill, Grading};
use crate::{
    games::battleship::board::{
        Board, BoardView,
        markers::{sights, tint},
        ship::position_style,
    },
    ui::{GridHandle, Progress, Stepper, focus_heading},
};

/// The chart as it was before the turn on show, and the buttons that step through the turns.
#[component]
pub(super) fn TurnBoard(
    grading: Grading,
    drill: Drill,
    /// Its reason is drawn in place of the odds.
    moment: Memo<Option<Moment>>,
    grid: GridHandle,
    go_to: Callback<usize>,
) -> impl IntoView {
    let (target, last) = (grading.shooter.read_value().target, grading.len() - 1);
    let shows_ships = RwSignal::new(false);
    let played = Memo::new(move |_| grading.shooter.read_value().moves[grading.step.get()].clone());
    let drawn = Memo::new(move |_| moment.get().filter(|_| drill.progress.read().is_none()));
    let board = Memo::new(move |_| {
        let fleet = (shows_ships.get() && !drill.is_trying()).then_some(target);
        let board = BoardView::new(played.read().briefing.chart().clone(), fleet, None);
        if let Some(moment) = &*drawn.read() {
            return board.remarked(&moment.faults, &moment.better);
        }
        match grading.graded(grading.step.get()).filter(|_| !drill.is_trying()) {
            Some((heat, _)) if moment.read().is_some() => board
                .heated(|cell| heat.at(cell), moment.get().map(|moment| moment.best).as_slice()),
            // Among equals, the shot that was taken is the one to mark.
            Some((heat, appraisal)) if appraisal.ratio() > Some(0.999) => {
                board.heated(|cell| heat.at(cell), &played.read().shots)
            }
            Some((heat, appraisal)) => board.heated(|cell| heat.at(cell), &appraisal.best),
            None => board,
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
    let reason = move || {
        let Moment { faults, better, ghost, .. } = drawn.get()?;
        // Only an outline, so that nobody takes it for where a ship really was.
        let ghost = ghost.map(|(_, span)| {
            let (row, column) = (span.first().row().into(), span.first().column().into());
            view! {
                <div
                    class="lying phantom"
                    style=position_style(row, column, span.direction(), span.length())
                />
            }
        });
        Some((tint(&better, "lying better"), tint(&faults, "lying fault"), ghost))
    };
    let legend = move || {
        let shot = ("sights", t!(review_legend_shot));
        let chance = ("chance", t!(review_legend_chance));
        let fault = ("fault", t!(review_legend_fault));
        let better = ("better", t!(review_legend_better));
        let example = ("phantom", t!(review_legend_example));
        let keys: &[_] = match &*drawn.read() {
            _ if drill.is_trying() => &[shot],
            Some(Moment { ghost: Some(_), .. }) => &[shot, fault, better, example],
            Some(_) => &[shot, fault, better],
            None => &[shot, chance],
        };
        let key = |&(class, meaning): &(&'static str, &'static str)| {
            view! {
                <li>
                    <i class=class />
                    {meaning}
                </li>
            }
        };
        keys.iter().map(key).collect_view()
    };

    view! {
        <div class="board" class:trying=move || drill.is_trying()>
            <div class="chart">
                <Board board grid label=grading.shooter.read_value().board_name activate>
                    {reason}
                    {marks}
                </Board>
            </div>
            <ul class="legend" aria-label=t!(review_legend)>
                {legend}
            </ul>
            <div class="buttons stepper">
                <Stepper step=grading.step last go_to>
                    {move || grading.position()}
                </Stepper>
                <button
                    aria-pressed=move || shows_ships.get().to_string()
                    aria-disabled=move || drill.is_trying().to_string()
                    on:click=move |_| {
                        if !drill.is_trying() {
                            shows_ships.set(!shows_ships.get());
                        }
                    }
                >
                    {t!(review_show_ships)}
                </button>
            </div>
        </div>
    }
}
