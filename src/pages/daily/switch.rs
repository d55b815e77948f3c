//! The day's two games, each with its state.

use leptos::prelude::*;
use store::{Day, battleship::DailyPuzzle};

use super::puzzle::in_hand;
use crate::{
    browser::{StoreSignals, time},
    ui::{Emblem, NavCardLabel, href},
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
            0 => (t!(daily_battle_not_started).into(), false),
            count if hunt.is_over() => (t!(daily_battle_won, count), true),
            count => (t!(daily_battle_under_way, count), false),
        })
    });
    let puzzle = Memo::new(move |_| {
        let day = in_hand(today.get()?);
        let puzzle = store.follow(|store| store.daily_puzzle(day, day));
        Some(match puzzle.score() {
            Some(number) => (t!(daily_puzzle_solved, number), true),
            None if puzzle.is_over() => (t!(daily_puzzle_unsolved).into(), true),
            None if puzzle.is_untouched() => (t!(daily_puzzle_not_started).into(), false),
            None => (
                t!(
                    daily_puzzle_under_way,
                    number = puzzle.tries.number(),
                    total = DailyPuzzle::TRIES
                ),
                false,
            ),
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
        <nav class="dailies-switch" aria-label=t!(daily_games)>
            {link("/daily", Emblem::SIGHTS, t!(daily_todays_battle), battle, !is_puzzle)}
            {link("/daily#puzzle", Emblem::KEY, t!(daily_todays_puzzle), puzzle, is_puzzle)}
        </nav>
    }
}
