//! Puzzles without end, in ten levels.

use coach::Puzzle;
use leptos::prelude::*;
use rand::Rng;
use store::{Store, battleship::Course};

use crate::{
    browser::{StoreSignals, rng},
    games::battleship::{PuzzleBoard, RankNews, with_puzzle},
    ui::{Emblem, NavCard, ResultCard, remount, text::count},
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
            true if course.level() > level => format!("Up to level {}", course.level()),
            true => "Solved".into(),
            false => "Not quite".into(),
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
                    "Next puzzle"
                </button>
                <button class:primary=!is_solved hidden=is_solved on:click=move |_| retry(false)>
                    "Try again"
                </button>
                <button hidden=is_solved on:click=move |_| retry(true)>
                    "Show me"
                </button>
            </ResultCard>
        }
    };
    view! {
        <PuzzleBoard
            title="Puzzles".into()
            detail=format!("Level {level} of 10")
            start
            tries=Memo::new(move |_| course.get().tries)
            fire
            is_guided
            figure=Signal::derive(move || ("Solved", course.read().solved.to_string()))
            afterwards
        >
            <NavCard
                route="/learn"
                emblem=Emblem::BOOK
                name="Learn"
                detail="Six lessons of a minute each"
            />
            <NavCard
                route="/daily#puzzle"
                emblem=Emblem::SUN
                name="Daily puzzle"
                detail="The same for everyone"
            />
        </PuzzleBoard>
    }
}

/// What the try did to the player's level.
fn standing(course: &Course) -> String {
    let to_go = Course::STEPS_PER_LEVEL * course.level() - course.steps;
    let ahead = match course.level() {
        _ if to_go == 0 => "You are at the very top.".into(),
        10 => format!("{} to the top.", count(to_go, "step")),
        level => format!("{} to level {}.", count(to_go, "step"), level + 1),
    };
    let moved = match (course.tries.number(), course.tries.solved) {
        (1, Some(true)) => "You solved it first time, so you go up a step.",
        (1, _) => "You missed on your first try, so you go down a step.",
        _ => "Only a first try counts.",
    };
    format!("{moved} {ahead}")
}
