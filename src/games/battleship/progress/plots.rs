use leptos::prelude::*;
use matches::battleship::Battleship;
use store::{Entry, League, Standings, Store};

use super::standings::ranked_shots;
use crate::{browser::StoreSignals, play::Playable, ui::Plot};

/// Shots per win, at the level and under the rules of the latest win against the computer.
#[component]
pub fn ShotsPlot(history: Memo<Vec<Entry<Battleship>>>) -> impl IntoView {
    move || {
        let history = history.read();
        let is_own_win =
            |entry: &&Entry<_>| entry.players.level().and(ranked_shots(entry)).is_some();
        let latest = history.iter().rfind(is_own_win)?;
        let standings = Standings::of(&history, &League::of(latest));
        let shots: Vec<_> = standings.played.iter().filter_map(ranked_shots).collect();
        let opponent = Battleship::match_title(&latest.players, latest.terms);
        Some(view! {
            <Plot
                title=t!(progress_shots_plot, opponent)
                values=shots.into()
                summary=|count, first, last, [best, _]| {
                    t!(progress_shots_summary, count, first, last, best)
                }
                grouping=|count| t!(progress_shots_grouping, count)
                when_empty=""
            />
        })
    }
}

/// The accuracy of the games graded, under any rules.
#[component]
pub fn AccuracyPlot() -> impl IntoView {
    let store = StoreSignals::get();
    view! {
        <Plot
            title=t!(progress_accuracy_plot)
            values=Signal::derive(move || {
                store.follow(Store::accuracies).iter().map(|&(_, percent)| percent).collect()
            })
            summary=|count, first, last, [_, best]| {
                t!(progress_accuracy_summary, count, first, last, best)
            }
            grouping=|count| t!(progress_accuracy_grouping, count)
            when_empty=t!(progress_accuracy_plot_empty)
        />
    }
}
