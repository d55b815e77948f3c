//! The day's two games, each with its state.

use leptos::prelude::*;
use store::{Day, battleship::DailyPuzzle};

use super::puzzle::in_hand;
use crate::{
    browser::{StoreSignals, time},
    ui::{Emblem, NavCardLabel, href, text::count},
};

#[component]
pub(super) fn BattleOrPuzzle(today: Signal<Option<Day>>, is_puzzle: bool) -> impl IntoView {
    let store = StoreSignals::get();
    let battle = Memo::new(move |_| {
        let today = today.get()?;
        let hunt = store.follow(|store| {
            let day = store.default_day(today, time::now());
            store.ranked(day).hunt
        });
        Some(match hunt.reports().len() {
            0 => ("Not started".into(), false),
            shots if hunt.is_over() => (format!("Won in {}", count(shots, "shot")), true),
            shots => (count(shots, "shot") + " so far", false),
        })
    });
    let puzzle = Memo::new(move |_| {
        let day = in_hand(today.get()?);
        let puzzle = store.follow(|store| store.daily_puzzle(day, day));
        Some(match puzzle.score() {
            Some(tries) => (format!("Solved on try {tries}"), true),
            None if puzzle.is_over() => ("Not solved".into(), true),
            None if puzzle.is_untouched() => ("Not started".into(), false),
            None => (format!("Try {} of {}", puzzle.tries.number(), DailyPuzzle::TRIES), false),
        })
    });
    let link = |route, emblem, name, state: Memo<Option<(String, bool)>>, is_here: bool| {
        let is_done = move || state.get().is_some_and(|(_, is_done)| is_done);
        view! {
            <a
                class="nav-card"
                class:complete=is_done
                href=href(route)
                aria-current=is_here.then_some("true")
            >
                <NavCardLabel emblem name>
                    {move || state.get().map(|(text, _)| text)}
                </NavCardLabel>
            </a>
        }
    };
    view! {
        <nav class="dailies-switch" aria-label="Today’s games">
            {link("/daily", Emblem::SIGHTS, "Today’s battle", battle, !is_puzzle)}
            {link("/daily#puzzle", Emblem::KEY, "Today’s puzzle", puzzle, is_puzzle)}
        </nav>
    }
}
