//! A puzzle on the board, whether it is the day's, a lesson's or the next of the levels.

use battleship::{Cell, PlayError, Ship};
use coach::{Ending, Puzzle, Recipe};
use leptos::prelude::*;
use store::battleship::Tries;
use workers::battleship::Pose;

use super::solo_board::{SoloBoard, SoloView, report_text};
use crate::{
    browser::Analysis,
    ui::{WorkerError, loading, remount, text::list},
};

/// The screen of a recipe's puzzle, once a worker has made it.
pub fn with_puzzle(recipe: Recipe, screen: impl Fn(Puzzle) -> AnyView + Send + 'static) -> AnyView {
    let Analysis { answers, has_failed, go_on, .. } = Analysis::single(Pose(recipe));
    let shown = remount(move || match answers.get().first().and_then(Puzzle::new) {
        Some(puzzle) => untrack(|| screen(puzzle)),
        None => loading("Making a puzzle…"),
    });
    view! {
        {shown}
        <WorkerError when=has_failed what="The puzzle could not be made." retry=go_on />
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
        let advised = if is_guided.get() { puzzle.solutions() } else { Vec::new() };
        let (news, escaped) = match (puzzle.ending(), puzzle.reports().last()) {
            (Some(Ending::Solved), _) => {
                ("Solved! Your shots worked wherever the ships were.".into(), None)
            }
            (Some(Ending::Escaped { fleet, mistake }), _) => {
                let ships = list(fleet.ships().map(|(_, span)| span));
                (
                    format!(
                        "No misses left. {mistake} was the wrong shot: the answer could still be {ships}."
                    ),
                    Some(fleet),
                )
            }
            (None, Some(last)) => (report_text(last), None),
            (None, None) => (advice.map_or_else(|| task(&puzzle), String::from), None),
        };
        let guidance = advised.first().map(|cell| format!(" {cell} works now."));
        let lengths: Vec<_> =
            puzzle.chart().afloat().map(|ship| ship.length().to_string()).collect();
        let figures = vec![
            (
                if lengths.len() > 1 { "Ship lengths" } else { "Ship length" },
                if lengths.is_empty() { "–".into() } else { lengths.join(" + ") },
            ),
            ("Misses left", puzzle.allowed().saturating_sub(puzzle.missed()).to_string()),
            figure.get(),
        ];
        let (chart, reports) = (puzzle.chart().clone(), puzzle.reports().into());
        SoloView {
            chart,
            reports,
            escaped,
            advised,
            news: news + &guidance.unwrap_or_default(),
            figures,
        }
    });
    let rest: Children = Box::new(move || {
        view! {
            <p class="help">
                "Find the shots that always work. A lucky guess never hits. Ships may touch."
            </p>
            {children.map(|children| children())}
        }
        .into_any()
    });
    view! { <SoloBoard title detail class="puzzle" scene fire afterwards rest=Some(rest) /> }
}

fn task(puzzle: &Puzzle) -> String {
    let lengths: Vec<_> = puzzle.chart().afloat().map(Ship::length).collect();
    let ships = match lengths[..] {
        [length] => format!("a ship that is {length} cells long"),
        [one, other] if one == other => format!("two ships, each {one} cells long"),
        _ => format!("two ships, {} cells long", list(lengths)),
    };
    let misses = match puzzle.allowed() {
        1 => "one miss".into(),
        misses => format!("{misses} misses"),
    };
    format!("Sink {ships}. You are allowed {misses}.")
}
