use leptos::prelude::*;
use matches::battleship::Battleship;
use store::Store;

use crate::{
    browser::StoreSignals,
    games::battleship::{AccuracyPlot, Ladder, RankCard, ShotsPlot},
    ui::Heading,
};

/// The player's rank, their trend, and the computers that they have yet to beat.
#[component]
pub fn Progress() -> impl IntoView {
    let store = StoreSignals::get();
    let history = Memo::new(move |_| store.follow(Store::history::<Battleship>));
    view! {
        <div class="page">
            <Heading text=t!(progress_title) />
            <div class="columns">
                <RankCard history />
                <AccuracyPlot />
            </div>
            <Ladder history />
            <div class="columns">
                <ShotsPlot history />
            </div>
        </div>
    }
}
