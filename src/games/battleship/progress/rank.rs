//! The player's rank.

use coach::Rank;
use leptos::prelude::*;
use matches::battleship::Battleship;
use store::{Entry, Store};

use super::{
    rank_news::{RankNews, insignia},
    rank_text,
};
use crate::{
    browser::{StoreSignals, WorkerClient},
    games::battleship::Accuracy,
    ui::{href, text::count},
};

/// The rank, where its points come from, and how far the next one is.
#[component]
pub fn RankCard(history: Memo<Vec<Entry<Battleship>>>) -> impl IntoView {
    let (store, worker) = (StoreSignals::get(), WorkerClient::new());
    // Another tab may bring more games to grade.
    Effect::new(move || {
        history.read();
        Accuracy::catch_up(store, worker);
    });
    let rank = Memo::new(move |_| store.follow(Store::rank));
    let next = move || match rank.get().next() {
        Some((title, points)) => {
            let name = rank_text::title(title);
            format!("{} more to reach {name}", count(points - rank.get().points(), "point"))
        }
        None => "There is no higher rank.".into(),
    };
    let parts = move || {
        let Rank { accuracy, puzzles } = rank.get();
        format!(
            "You have {accuracy} of 70 points for smart shots in your last ten games, and {puzzles} of 30 for puzzles. Smart shots earn points above 30%. Games with hints, or on boards smaller than 8×8, do not count."
        )
    };
    view! {
        <section class="card rank" aria-label="Your rank">
            {move || insignia(rank.get())}
            <div>
                <p class="caption">"Your rank"</p>
                <h2>{move || rank_text::title(rank.get().title())}</h2>
                <p>{next}</p>
            </div>
            <progress
                aria-label="Points towards the next rank"
                max=move || rank.get().next().map_or(100, |(_, points)| points)
                value=move || rank.get().points()
            />
            <p class="help">{parts}</p>
            <RankNews />
            <div class="buttons">
                <a class="button primary" href=href("/")>
                    "Play a battle"
                </a>
                <a class="button" href=href("/puzzles")>
                    "Solve a puzzle"
                </a>
            </div>
        </section>
    }
}
