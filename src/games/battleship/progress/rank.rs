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
    ui::href,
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
            t!(rank_next, points = points - rank.get().points(), rank = rank_text::title(title))
        }
        None => t!(rank_highest).into(),
    };
    let parts = move || {
        let Rank { accuracy, puzzles } = rank.get();
        t!(rank_points, accuracy, puzzles)
    };
    view! {
        <section class="card rank" aria-label=t!(rank_yours)>
            {move || insignia(rank.get())}
            <div>
                <p class="caption">{t!(rank_yours)}</p>
                <h2>{move || rank_text::title(rank.get().title())}</h2>
                <p>{next}</p>
            </div>
            <progress
                aria-label=t!(rank_progress)
                max=move || rank.get().next().map_or(100, |(_, points)| points)
                value=move || rank.get().points()
            />
            <p class="help">{parts}</p>
            <RankNews />
            <div class="buttons">
                <a class="button primary" href=href("/")>
                    {t!(rank_play)}
                </a>
                <a class="button" href=href("/puzzles")>
                    {t!(rank_solve)}
                </a>
            </div>
        </section>
    }
}
