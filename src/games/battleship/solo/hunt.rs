//! Sinking a fleet in as few shots as possible.

use std::cmp::Ordering;

use battleship::{Cell, Hunt, PlayError};
use leptos::prelude::*;

use super::solo_board::{SoloBoard, SoloView, report_text};
use crate::{games::battleship::Par, text::labels};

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
            None => t!(solo_begin).into(),
            Some(_) if hunt.is_over() => all_sunk(shots, par),
            Some(&last) => report_text(last, labels(hunt.fleet().rules().size())),
        };
        let streak = streak.map(|streak| (t!(solo_streak), streak.get().to_string()));
        let figures =
            [(t!(solo_shots), shots.to_string()), par.figure()].into_iter().chain(streak).collect();
        let (chart, reports) = (hunt.chart().clone(), hunt.reports().into());
        SoloView { chart, reports, escaped: None, advised: Vec::new(), news, figures }
    });
    view! { <SoloBoard title detail class="" scene fire afterwards rest=children /> }
}

fn all_sunk(shots: usize, par: Par) -> String {
    let Some(par) = par.shots().map(usize::from) else { return t!(solo_all_sunk, shots) };
    match shots.cmp(&par) {
        Ordering::Less => t!(solo_under_par, shots, margin = par - shots),
        Ordering::Equal => t!(solo_at_par, shots),
        Ordering::Greater => t!(solo_over_par, shots, margin = shots - par),
    }
}
