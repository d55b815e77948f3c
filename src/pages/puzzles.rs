//! Puzzles without end, in ten levels.

use coach::Puzzle;
use leptos::prelude::*;
use rand::Rng;
use store::{Store, battleship::Course};

use crate::{
    browser::{StoreSignals, rng},
    games::battleship::{PuzzleBoard, RankNews, with_puzzle},
    ui::{Emblem, NavCard, ResultCard, remount},
};

#[component]
pub fn Puzzles() -> impl IntoView {
    let store = StoreSignals::get();
    let course = Memo::new(move |_| store.follow(Store::course));
    let deal =
        move || store.edit(|store| store.change_course(|course| course.deal(rng().next_u32())));
    let recipe = Memo::new(move |_| course.read().puzzle);
    // There is none on a first visit, or if another tab has cleared the storage.
    Effect::new(move || recipe.get().map_or_else(deal, drop));
    let screen = move |start| view! { <InHand start course deal /> }.into_any();
    remount(move || recipe.get().map(|recipe| with_puzzle(recipe, screen)).into_any())
}

#[component]
fn InHand(start: Puzzle, course: Memo<Course>, #[prop(into)] deal: Callback<()>) -> impl IntoView {
    let (store, start, is_guided) =
        (StoreSignals::get(), StoredValue::new(start), RwSignal::new(false));
    let level = course.read_untracked().puzzle.map_or(1, |recipe| recipe.level);
    let fire = Callback::new(move |cell| {
        store.edit(|store| store.change_course(|course| course.fire(&start.read_value(), cell)))
    });
    let retry = move |wants_guidance| {
        is_guided.set(wants_guidance);
        store.edit(|store| store.change_course(|course| course.tries.retry()));
    };
    let afterwards = move || {
        let course = course.get();
        let is_solved = course.tries.solved == Some(true);
        let heading = match is_solved {
            true if course.level() > level => t!(puzzle_level_up, level = course.level()),
            true => t!(puzzle_result_solved).into(),
            false => t!(puzzle_result_failed).into(),
        };
        store.safeguard();
        view! {
            <ResultCard
                heading=view! { <h2>{heading}</h2> }.into_any()
                account=standing(&course)
                is_won=is_solved
                news=|| view! { <RankNews /> }
            >
                <button class:primary=is_solved on:click=move |_| deal.run(())>
                    {t!(puzzle_next)}
                </button>
                <button class:primary=!is_solved hidden=is_solved on:click=move |_| retry(false)>
                    {t!(puzzle_try_again)}
                </button>
                <button hidden=is_solved on:click=move |_| retry(true)>
                    {t!(puzzle_guide)}
                </button>
            </ResultCard>
        }
    };
    view! {
        <PuzzleBoard
            title=t!(puzzle_title).into()
            detail=t!(puzzle_level, level)
            start
            tries=Memo::new(move |_| course.get().tries)
            fire
            is_guided
            figure=Signal::derive(move || (
                t!(puzzle_solved_count),
                course.read().solved.to_string(),
            ))
            afterwards
        >
            <NavCard
                route="/learn"
                emblem=Emblem::BOOK
                name=t!(lesson_page)
                detail=t!(puzzle_to_lessons_detail)
            />
            <NavCard
                route="/daily#puzzle"
                emblem=Emblem::SUN
                name=t!(puzzle_to_daily)
                detail=t!(puzzle_to_daily_detail)
            />
        </PuzzleBoard>
    }
}

/// What the try did to the player's level.
fn standing(course: &Course) -> String {
    let to_go = Course::STEPS_PER_LEVEL * course.level() - course.steps;
    let ahead = match course.level() {
        _ if to_go == 0 => t!(puzzle_at_top).into(),
        10 => t!(puzzle_to_top, steps = to_go),
        level => t!(puzzle_to_level, steps = to_go, level = level + 1),
    };
    let moved = match (course.tries.number(), course.tries.solved) {
        (1, Some(true)) => t!(puzzle_step_up),
        (1, _) => t!(puzzle_step_down),
        _ => t!(puzzle_no_step),
    };
    t!(sentences, first = moved, second = ahead)
}
