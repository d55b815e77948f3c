//! The player's rank.

use coach::Rank;
use leptos::prelude::*;
use matches::battleship::Battleship;
use store::{Entry, Store};

use super::{plots::AccuracyPlot, rank_text};
use crate::{
    browser::StoreSignals,
    games::battleship::Accuracy,
    ui::{href, text::count},
};

/// The rank, and the trend of the accuracy behind it.
#[component]
pub(super) fn RankCard(history: Memo<Vec<Entry<Battleship>>>) -> impl IntoView {
    let store = StoreSignals::get();
    // An import may bring more games to grade.
    Effect::new(move || {
        history.track();
        untrack(Accuracy::catch_up);
    });
    let rank = Memo::new(move |_| store.follow(Store::rank));
    let stripes = move || {
        let stripe = |place| format!("M7 {}.5h26", 35 - 2 * place);
        (0..rank.get().grade()).map(stripe).collect::<Vec<_>>().concat()
    };
    let next = move || match rank.get().next() {
        Some((title, points)) => {
            let name = rank_text::title(title);
            format!("{} to {name}", count(points - rank.get().points(), "point"))
        }
        None => "There is no higher rank.".into(),
    };
    let parts = move || {
        let Rank { accuracy, puzzles } = rank.get();
        format!(
            "{accuracy} of 70 for accuracy in your last ten unaided games on 8×8 or more, and {puzzles} of 30 for puzzles. Luck earns nothing."
        )
    };
    view! {
        <div class="columns">
            <section class="card rank" aria-label="Your rank">
                <svg viewBox="0 0 40 40" aria-hidden="true">
                    <rect width="40" height="40" rx="7" />
                    <path
                        class="anchor"
                        d="M0-5a2 2 0 1 1 .01 0V8M-4-2h8M-7 2q1 6 7 6t7-6"
                        transform=move || format!("translate(20 {})", 20 - rank.get().grade())
                    />
                    <path d=stripes />
                </svg>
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
                <div class="buttons">
                    <a class="button primary" href=href("/")>
                        "Fight a battle"
                    </a>
                    <a class="button" href=href("/puzzles")>
                        "Solve a puzzle"
                    </a>
                </div>
            </section>
            <AccuracyPlot />
        </div>
    }
}
