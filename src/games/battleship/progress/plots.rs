use leptos::prelude::*;
use store::Store;

use crate::{browser::StoreSignals, ui::Plot};

/// Shots per win, from the first win to the latest.
#[component]
pub(super) fn ShotsPlot(shots: Signal<Vec<u16>>) -> impl IntoView {
    view! {
        <Plot
            title="Shots per win, over time"
            values=shots
            noun="win"
            summary=|first, last, [least, _]| {
                format!("the first took {first} shots, the latest {last} and the best {least}")
            }
            when_empty="Your wins are plotted here. Lower is better."
        />
    }
}

/// The accuracy of the games graded, under any rules.
#[component]
pub(super) fn AccuracyPlot() -> impl IntoView {
    let store = StoreSignals::get();
    view! {
        <Plot
            title="Accuracy over time, at every level"
            values=Signal::derive(move || {
                store.follow(Store::accuracies).iter().map(|&(_, percent)| percent).collect()
            })
            noun="reviewed game"
            summary=|first, last, [_, most]| {
                format!("the first was {first}% accurate, the latest {last}% and the best {most}%")
            }
            when_empty="Every shot that you fire is graded against the odds. Finish a game without hints, and your trend begins here."
        />
    }
}
