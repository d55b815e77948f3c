//! The computers to beat, from the weakest up.

use battleship::Level;
use characters::HasCharacters;
use leptos::prelude::*;
use matches::{Seat, battleship::Battleship};
use store::{Entry, Settings};

use crate::{
    browser::StoreSignals,
    games::battleship::Launch,
    play::{name_and_level, portrait},
    text::Localised,
};

/// Each computer, with the owner's unaided record against it under any rules.
#[component]
pub fn Ladder(history: Memo<Vec<Entry<Battleship>>>) -> impl IntoView {
    let (store, launch) = (StoreSignals::get(), Launch::new());
    let record = move |level| {
        let history = history.read();
        let games =
            history.iter().filter(|entry| entry.is_ranked && entry.players.level() == Some(level));
        let winners: Vec<_> = games.map(|entry| entry.outcome.winner()).collect();
        [Seat(0), Seat(1)]
            .map(|seat| winners.iter().filter(|&&winner| winner == Some(seat)).count())
    };
    let next = Memo::new(move |_| {
        Level::ALL.iter().copied().rev().take_while(|&level| record(level)[0] == 0).last()
    });
    let rung = move |&level: &Level| {
        let character = Battleship::character(level);
        let standing = move || match record(level) {
            [0, 0] => t!(progress_unplayed).into(),
            [won, lost] => t!(progress_record, won, lost),
        };
        let fight = move |_| {
            store.change_settings(|settings| (settings.level, settings.seating) = (level, None));
            launch.to_placing(store.setting(Settings::next_battle));
        };
        view! {
            <li class="card" class:beaten=move || record(level)[0] != 0>
                {portrait(character)}
                <b>{name_and_level::<Battleship>(level)}</b>
                <q>{t!(character_motto, character = character.localised())}</q>
                <small>{standing}</small>
                <button class:primary=move || next.get() == Some(level) on:click=fight>
                    {t!(progress_play, character = character.localised())}
                </button>
            </li>
        }
    };
    view! {
        <section class="ladder">
            <h2 class="caption">{t!(progress_ladder)}</h2>
            <ol>{Level::ALL.iter().map(rung).collect_view()}</ol>
            {launch.alert()}
        </section>
    }
}
