//! A puzzle on the board, whether it is the day's, a lesson's or the next of the levels.

use battleship::{Cell, PlayError, Ship};
use coach::{Ending, Puzzle, Recipe};
use leptos::prelude::*;
use store::battleship::Tries;
use workers::battleship::Pose;

use super::solo_board::{SoloBoard, SoloView, report_text};
use crate::{
    browser::Analysis,
    games::battleship::text::ends,
    text::{labels, list},
    ui::{WorkerError, loading, remount},
};

/// The screen of a recipe's puzzle, once a worker has made it.
pub fn with_puzzle(recipe: Recipe, screen: impl Fn(Puzzle) -> AnyView + Send + 'static) -> AnyView {
    let Analysis { answers, has_failed, go_on, .. } = Analysis::single(Pose(recipe));
    let shown = remount(move || match answers.get().first().and_then(Puzzle::new) {
        Some(puzzle) => untrack(|| screen(puzzle)),
        None => loading(t!(puzzle_loading)),
    });
    view! {
        {shown}
        <WorkerError when=has_failed what=t!(puzzle_failed) retry=go_on />
    }
    .into_any()
}

#[component]
pub fn PuzzleBoard(
    title: String,
    detail: String,
    /// The puzzle before its first shot.
    start: StoredValue<Puzzle>,
    #[prop(into)] tries: Signal<Tries>,
    fire: Callback<Cell, Result<(), PlayError>>,
    /// What is said before the first shot, in place of the task.
    #[prop(optional)]
    advice: Option<&'static str>,
    /// Whether the shots that work are pointed out.
    #[prop(optional, into)]
    is_guided: Signal<bool>,
    /// What goes beside the ships afloat and the misses left.
    #[prop(into)]
    figure: Signal<(&'static str, String)>,
    /// The result card, once a try has ended.
    #[prop(into)]
    afterwards: ViewFn,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let puzzle = Memo::new(move |_| start.get_value().after(&tries.read().shots));
    let scene = Memo::new(move |_| {
        let puzzle = puzzle.read();
        let labels = labels(puzzle.chart().rules().size());
        let advised = if is_guided.get() { puzzle.solutions() } else { Vec::new() };
        let (news, escaped) = match (puzzle.ending(), puzzle.reports().last()) {
            (Some(Ending::Solved), _) => (t!(puzzle_solved).into(), None),
            (Some(Ending::Escaped { fleet, mistake }), _) => {
                let places = list(fleet.ships().map(|(_, span)| ends(span, labels)));
                (t!(puzzle_escaped, cell = labels.cell(mistake), places), Some(fleet))
            }
            (None, Some(&last)) => (report_text(last, labels), None),
            (None, None) => (advice.map_or_else(|| task(&puzzle), String::from), None),
        };
        let news = match advised.first() {
            Some(&cell) => {
                t!(sentences, first = news, second = t!(puzzle_guidance, cell = labels.cell(cell)))
            }
            None => news,
        };
        let lengths: Vec<_> =
            puzzle.chart().afloat().map(|ship| ship.length().to_string()).collect();
        let figures = vec![
            (
                if lengths.len() > 1 { t!(puzzle_lengths) } else { t!(puzzle_length) },
                if lengths.is_empty() { "–".into() } else { lengths.join(" + ") },
            ),
            (t!(puzzle_misses_left), puzzle.allowed().saturating_sub(puzzle.missed()).to_string()),
            figure.get(),
        ];
        let (chart, reports) = (puzzle.chart().clone(), puzzle.reports().into());
        SoloView { chart, reports, escaped, advised, news, figures }
    });
    let rest: Children = Box::new(move || {
        view! {
            <p class="help">{t!(puzzle_help)}</p>
            {children.map(|children| children())}
        }
        .into_any()
    });
    view! { <SoloBoard title detail class="puzzle" scene fire afterwards rest=Some(rest) /> }
}

fn task(puzzle: &Puzzle) -> String {
    let lengths: Vec<_> = puzzle.chart().afloat().map(Ship::length).collect();
    let task = match lengths[..] {
        [length] => t!(puzzle_task_one, length),
        [length, other] if length == other => t!(puzzle_task_alike, length),
        _ => t!(puzzle_task_two, lengths = list(lengths.iter().map(u8::to_string))),
    };
    t!(sentences, first = task, second = t!(puzzle_allowance, misses = puzzle.allowed()))
}
