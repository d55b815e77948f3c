//! Sinking a fleet in as few shots as possible.

use battleship::{Cell, Hunt, PlayError};
use leptos::prelude::*;

use super::solo_board::{SoloBoard, SoloView, report_text};
use crate::{games::battleship::Par, ui::text::count};

#[component]
pub fn HuntBoard(
    title: String,
    detail: String,
    hunt: Memo<Hunt>,
    fire: Callback<Cell, Result<(), PlayError>>,
    par: Par,
    /// The days in a row that the player has finished, where that is kept.
    #[prop(optional)]
    streak: Option<Memo<usize>>,
    /// The result card, once the fleet is sunk.
    #[prop(into)]
    afterwards: ViewFn,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let scene = Memo::new(move |_| {
        let hunt = hunt.read();
        let shots = hunt.reports().len();
        let news = match hunt.reports().last() {
            None => "Choose a cell. Nobody fires back, so take your time.".into(),
            Some(_) if hunt.is_over() => {
                format!("All sunk in {}{}.", count(shots, "shot"), par.margin(shots))
            }
            Some(last) => report_text(last),
        };
        let streak = streak.map(|streak| ("Day streak", streak.get().to_string()));
        let figures =
            [("Shots", shots.to_string()), par.figure()].into_iter().chain(streak).collect();
        let (chart, reports) = (hunt.chart().clone(), hunt.reports().into());
        SoloView { chart, reports, escaped: None, advised: Vec::new(), news, figures }
    });
    view! { <SoloBoard title detail class="" scene fire afterwards rest=children /> }
}
