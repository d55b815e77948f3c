//! The lessons: their list, or the one that the fragment names.

use coach::Lesson;
use leptos::prelude::*;
use store::{Store, battleship::Tries};

use crate::{
    browser::{StoreSignals, kept},
    games::battleship::{PuzzleBoard, lesson_text},
    ui::{Emblem, Heading, NavCard, ResultCard, fragment, href, remount},
};

#[component]
pub fn Learn() -> impl IntoView {
    let wanted = fragment();
    let Some(place) = Lesson::ALL.iter().position(|lesson| lesson.key() == wanted) else {
        return view! { <Syllabus /> }.into_any();
    };
    let state = kept::signal(format!("lesson/{wanted}"), (0, Tries::default()));
    let step = Memo::new(move |_| state.read().0);
    remount(move || view! { <Exercise place step=step.get() state /> }.into_any())
}

fn address(lesson: Lesson) -> String {
    href(&format!("/learn#{}", lesson.key()))
}

#[component]
fn Syllabus() -> impl IntoView {
    let course = StoreSignals::get().with(Store::course);
    let next = Lesson::ALL.into_iter().find(|lesson| !course.has_learned(lesson.key()));
    let entry = |(number, lesson): (u8, Lesson)| {
        let is_done = course.has_learned(lesson.key());
        view! {
            <li>
                <a class="nav-card" class:waiting=next == Some(lesson) href=address(lesson)>
                    <i class="emblem" class:done=is_done aria-hidden="true">
                        {if is_done { "✓".into() } else { number.to_string() }}
                    </i>
                    <b>
                        {lesson_text::title(lesson)}
                        {is_done.then(|| view! { <span class="unseen">{t!(lesson_done)}</span> })}
                    </b>
                    " "
                    <small>{lesson_text::summary(lesson)}</small>
                </a>
            </li>
        }
    };
    view! {
        <div class="page syllabus">
            <Heading text=t!(lesson_page) />
            <p class="motto">{t!(lesson_motto)}</p>
            <ol class="columns">{(1..).zip(Lesson::ALL).map(entry).collect_view()}</ol>
            <a class="button" href=href("/puzzles")>
                {t!(lesson_to_puzzles)}
            </a>
        </div>
    }
}

#[component]
fn Exercise(
    /// Which lesson it is in.
    place: usize,
    step: usize,
    /// The exercise in hand, and the tries at it.
    state: RwSignal<(usize, Tries)>,
) -> impl IntoView {
    let (store, lesson, is_guided) =
        (StoreSignals::get(), Lesson::ALL[place], RwSignal::new(false));
    let (exercise, is_last) = (lesson.exercises()[step % 2], step > 0);
    let (start, tries) = (StoredValue::new(exercise.puzzle()), Memo::new(move |_| state.get().1));
    let fire = Callback::new(move |cell| {
        state.write().1.fire(&start.read_value(), cell)?;
        if is_last && tries.read().solved == Some(true) {
            store.edit(|store| store.change_course(|course| course.learn(lesson.key())));
        }
        Ok(())
    });
    let retry = move |wants_guidance| {
        is_guided.set(wants_guidance);
        state.write().1.retry();
    };
    let go_to = move |step| state.set((step, Tries::default()));
    let afterwards = move || {
        let is_solved = tries.read().solved == Some(true);
        let (heading, buttons) = if !is_solved {
            (
                t!(puzzle_result_failed),
                view! {
                    <button class="primary" on:click=move |_| retry(false)>
                        {t!(puzzle_try_again)}
                    </button>
                    <button on:click=move |_| retry(true)>{t!(puzzle_guide)}</button>
                }
                .into_any(),
            )
        } else if is_last {
            let (name, to) = match Lesson::ALL.get(place + 1) {
                Some(&next) => (t!(lesson_next, title = lesson_text::title(next)), address(next)),
                None => (t!(lesson_to_puzzles).into(), href("/puzzles")),
            };
            (
                t!(lesson_learned),
                view! {
                    <a class="button primary" href=to>
                        {name}
                    </a>
                    <button on:click=move |_| go_to(0)>{t!(play_again)}</button>
                }
                .into_any(),
            )
        } else {
            (
                t!(lesson_well_done),
                view! {
                    <button class="primary" on:click=move |_| go_to(1)>
                        {t!(lesson_one_more)}
                    </button>
                }
                .into_any(),
            )
        };
        view! {
            <ResultCard
                heading=view! { <h2>{heading}</h2> }.into_any()
                account=lesson_text::summary(lesson)
                is_won=is_solved && is_last
            >
                {buttons}
            </ResultCard>
        }
    };
    view! {
        <PuzzleBoard
            title=lesson_text::title(lesson).into()
            detail=lesson_text::summary(lesson).into()
            start
            tries
            fire
            advice=lesson_text::advice(lesson)[step % 2]
            is_guided
            figure=(t!(lesson_exercise), t!(lesson_exercise_place, number = step + 1))
            afterwards
        >
            <NavCard
                route="/learn"
                emblem=Emblem::BOOK
                name=t!(lesson_all)
                detail=t!(lesson_place, number = place + 1)
            />
        </PuzzleBoard>
    }
}
