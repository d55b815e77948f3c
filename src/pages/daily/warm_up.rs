//! An easy puzzle, for someone whose first would otherwise be a hard day's.

use coach::{Puzzle, Recipe};
use leptos::prelude::*;
use store::{Day, Store, battleship::Tries};

use crate::{
    browser::{StoreSignals, kept},
    games::battleship::{PuzzleBoard, with_puzzle},
    ui::ResultCard,
};

/// The hardest level that has one ship.
const EASY_ENOUGH: u8 = 3;

/// Whether this player should warm up before that day's puzzle.
pub(super) fn is_needed(store: &mut Store, day: Day, recipe: Recipe) -> bool {
    recipe.level > EASY_ENOUGH
        && !store.settings().learned.puzzles
        && store.course().solved == 0
        && store.daily_puzzle(day, day).is_untouched()
        && store.finished_puzzles().is_empty()
}

/// `then` is notified when the player has finished it, or skipped it.
pub(super) fn warm_up(daily: Recipe, then: Trigger) -> AnyView {
    let screen = move |start| view! { <WarmUp start seed=daily.seed then /> }.into_any();
    with_puzzle(Recipe { level: 1, ..daily }, screen)
}

#[component]
fn WarmUp(start: Puzzle, seed: u64, then: Trigger) -> impl IntoView {
    let (store, start) = (StoreSignals::get(), StoredValue::new(start));
    let (tries, is_guided) =
        (kept::signal(format!("warm-up/{seed}"), Tries::default()), RwSignal::new(false));
    let fire = Callback::new(move |cell| tries.write().fire(&start.read_value(), cell));
    let go_on = move |_| {
        store.change_settings(|settings| settings.learned.puzzles = true);
        then.notify();
    };
    let retry = move |_| {
        is_guided.set(true);
        tries.write().retry();
    };
    let afterwards = move || {
        let is_won = tries.read().solved == Some(true);
        let (heading, account) = if is_won {
            (t!(daily_warm_up_solved), t!(daily_warm_up_next))
        } else {
            (t!(daily_try_failed), t!(daily_warm_up_retry))
        };
        view! {
            <ResultCard heading=view! { <h2>{heading}</h2> }.into_any() account is_won>
                <button class="primary" hidden=is_won on:click=retry>
                    {t!(daily_warm_up_show)}
                </button>
                <button class:primary=is_won on:click=go_on>
                    {t!(daily_todays_puzzle)}
                </button>
            </ResultCard>
        }
    };
    view! {
        <PuzzleBoard
            title=t!(daily_warm_up_title).into()
            detail=t!(daily_warm_up_detail).into()
            start
            tries
            fire
            is_guided
            figure=Signal::derive(move || (t!(daily_try), tries.read().number().to_string()))
            afterwards
        >
            <button hidden=move || tries.read().solved.is_some() on:click=go_on>
                {t!(daily_warm_up_skip)}
            </button>
        </PuzzleBoard>
    }
}
