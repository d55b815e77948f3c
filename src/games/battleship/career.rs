//! What there is to climb: the player's rank, and the ladder of computers.

use battleship::Level;
use coach::Rank;
use leptos::prelude::*;
use matches::{Seat, battleship::Battleship};
use store::{Entry, Settings, Store};

use super::{Launch, Marks, character::Character, plots::AccuracyPlot};
use crate::{
    browser::StoreSignals,
    ui::{href, text::count},
};

/// The rank, and the trend of the accuracy behind it.
#[component]
pub(super) fn Career(history: Memo<Vec<Entry<Battleship>>>) -> impl IntoView {
    let store = StoreSignals::get();
    // An import may bring more games to grade.
    Effect::new(move || {
        history.track();
        untrack(Marks::catch_up);
    });
    let rank = Memo::new(move |_| store.follow(Store::rank));
    let stripes = move || {
        let stripe = |place| format!("M7 {}.5h26", 35 - 2 * place);
        (0..rank.get().grade()).map(stripe).collect::<Vec<_>>().concat()
    };
    let next = move || match rank.get().next() {
        Some((name, points)) => {
            format!("{} to {name}", count(points - rank.get().points(), "point"))
        }
        None => "There is no higher rank.".into(),
    };
    let parts = move || {
        let Rank { gunnery, puzzles } = rank.get();
        format!(
            "{gunnery} of 70 for accuracy in your last ten unaided games on 8×8 or more, and {puzzles} of 30 for puzzles. Luck earns nothing."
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
                    <h2>{move || rank.get().name()}</h2>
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

/// Each computer, with the owner's unaided record against it under any rules.
#[component]
pub(super) fn Ladder(history: Memo<Vec<Entry<Battleship>>>) -> impl IntoView {
    let (store, launch) = (StoreSignals::get(), Launch::new());
    let record = move |level| {
        let history = history.read();
        let games = history.iter().filter(|it| it.is_ranked && it.players.level() == Some(level));
        let winners: Vec<_> = games.map(|entry| entry.outcome.winner()).collect();
        [Seat(0), Seat(1)].map(|seat| winners.iter().filter(|&&it| it == Some(seat)).count())
    };
    let next = Memo::new(move |_| {
        Level::ALL.iter().copied().rev().take_while(|&level| record(level)[0] == 0).last()
    });
    let rung = move |&level: &Level| {
        let character = Character::of(level);
        let standing = move || match record(level) {
            [0, 0] => "Not met yet".into(),
            [won, lost] => format!("Won {won} · lost {lost}"),
        };
        let fight = move |_| {
            store.change_settings(|settings| (settings.level, settings.seating) = (level, None));
            launch.to_placing(store.setting(Settings::next_battle));
        };
        view! {
            <li class="card" class:beaten=move || record(level)[0] != 0>
                {character.portrait()}
                <b>{character.name}</b>
                <q>{character.line}</q>
                <small>{standing}</small>
                <button class:primary=move || next.get() == Some(level) on:click=fight>
                    "Take on "
                    {level.name()}
                </button>
            </li>
        }
    };
    view! {
        <section class="ladder">
            <h2 class="caption">"The ladder"</h2>
            <ol>{Level::ALL.iter().map(rung).collect_view()}</ol>
            {launch.alert()}
        </section>
    }
}
