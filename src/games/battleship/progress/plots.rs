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
        Some(view! {
            <Plot
                title=format!(
                    "Shots to win: {}",
                    Battleship::match_title(&latest.players, latest.terms),
                )
                values=shots.into()
                noun="win"
                summary=|first, last, [least, _]| {
                    format!("the first took {first} shots, the latest {last} and the best {least}")
                }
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
            title="Smart shots: how well you aimed in each game"
            values=Signal::derive(move || {
                store.follow(Store::accuracies).iter().map(|&(_, percent)| percent).collect()
            })
            noun="game"
            summary=|first, last, [_, most]| {
                format!("the first had {first}%, the latest {last}% and the best {most}%")
            }
            when_empty="Finish a game without hints, and this graph begins."
        />
    }
}
