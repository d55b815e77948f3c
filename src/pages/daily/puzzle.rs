//! The daily puzzle.

use std::time::Duration;

use coach::Puzzle;
use leptos::prelude::*;
use protocol::DailyKind;
use store::{Day, Store, battleship::DailyPuzzle};

use super::{compare::Compare, give_way_at_midnight, read_day, shared_standing, signs, warm_up};
use crate::{
    browser::{StoreSignals, time},
    games::battleship::{PuzzleBoard, with_puzzle},
    text,
    text::day_in_full,
    ui::{DeadEnd, ResultCard, Share, ShareContent, href, remount},
};

const TRIES: usize = DailyPuzzle::TRIES;

/// The day whose puzzle opens when no date is given.
pub(super) fn in_hand(today: Day) -> Day {
    StoreSignals::get().follow(|store| store.default_puzzle_day(today, time::since_midnight()))
}

/// With no date, it is the one in hand.
#[component]
pub(super) fn PuzzleOfTheDay(date: Option<String>, today: Signal<Option<Day>>) -> impl IntoView {
    let reopen = Trigger::new();
    remount(move || {
        reopen.track();
        untrack(|| open(date.as_deref(), today, reopen))
    })
}

fn open(date: Option<&str>, today: Signal<Option<Day>>, reopen: Trigger) -> AnyView {
    let choose = || {
        let today = today.get_untracked().ok_or(t!(daily_bad_clock))?;
        let day = date.map_or_else(|| Ok(in_hand(today)), |date| read_day(date, today))?;
        let numbered = day.number().zip(day.puzzle());
        Ok::<_, String>((day, numbered.ok_or(t!(daily_before_first_puzzle))?))
    };
    match choose() {
        Ok((day, (_, recipe)))
            if today.get() == Some(day)
                && StoreSignals::get().with(|store| warm_up::is_needed(store, day, recipe)) =>
        {
            warm_up::warm_up(recipe, reopen)
        }
        Ok((day, (number, recipe))) => {
            let screen = move |start| {
                view! { <Tries day number level=recipe.level start today reopen /> }.into_any()
            };
            with_puzzle(recipe, screen)
        }
        Err(reason) => view! {
            <DeadEnd
                title=t!(daily_no_puzzle)
                reason
                action=t!(daily_todays_puzzle)
                to=href("/daily#puzzle")
            />
        }
        .into_any(),
    }
}

#[component]
fn Tries(
    day: Day,
    number: u32,
    level: u8,
    start: Puzzle,
    today: Signal<Option<Day>>,
    reopen: Trigger,
) -> impl IntoView {
    let (store, start) = (StoreSignals::get(), StoredValue::new(start));
    let opened = today.get_untracked().unwrap_or(day);
    let puzzle = Memo::new(move |_| store.follow(|store| store.daily_puzzle(day, opened)));
    give_way_at_midnight(today, reopen, move || puzzle.read_untracked().is_untouched());
    // Once this one is over, its result has the way to today's.
    let other_day = Memo::new(move |_| match today.get()? {
        today if today != day => {
            (!puzzle.read().is_over()).then_some((t!(daily_todays_puzzle), today))
        }
        today => Some((
            t!(daily_finish_puzzle),
            store.follow(|store| store.puzzle_left_yesterday(today))?,
        )),
    });
    let to_other_day = move || {
        let (name, day) = other_day.get()?;
        Some(view! {
            <a class="button" href=href(&format!("/daily#puzzle-{day}"))>
                {name}
            </a>
        })
    };
    let fire = Callback::new(move |cell| {
        store.edit(|store| {
            store.play_daily_puzzle(day, opened, |tries| tries.fire(&start.read_value(), cell))
        })
    });
    let retry = move |_| {
        store.edit(|store| store.play_daily_puzzle(day, opened, store::battleship::Tries::retry));
    };
    let afterwards = move || {
        let puzzle = puzzle.get();
        if puzzle.is_over() {
            return view! { <Outcome number puzzle start today /> }.into_any();
        }
        let left = if puzzle.tries.number() == 1 {
            t!(daily_two_tries_left)
        } else {
            t!(daily_one_try_left)
        };
        view! {
            <ResultCard
                heading=view! { <h2>{t!(daily_try_failed)}</h2> }.into_any()
                account=left
                is_won=false
            >
                <button class="primary" on:click=retry>
                    {t!(daily_try_again)}
                </button>
            </ResultCard>
        }
        .into_any()
    };
    let mut details = vec![day_in_full(day), t!(daily_puzzle_level, level)];
    details.extend(puzzle.read_untracked().practice.then(|| t!(daily_practice_only).into()));
    view! {
        <PuzzleBoard
            title=t!(daily_puzzle_title, number)
            detail=details.join(" · ")
            start
            tries=Memo::new(move |_| puzzle.get().tries)
            fire
            figure=Signal::derive(move || (
                t!(daily_try),
                t!(daily_try_of, number = puzzle.read().tries.number(), total = TRIES),
            ))
            afterwards
        >
            {to_other_day}
        </PuzzleBoard>
    }
}

#[component]
fn Outcome(
    number: u32,
    puzzle: DailyPuzzle,
    start: StoredValue<Puzzle>,
    today: Signal<Option<Day>>,
) -> impl IntoView {
    let (store, day, score) = (StoreSignals::get(), puzzle.day, puzzle.score());
    store.safeguard();
    let streak = (!puzzle.practice).then(|| store.with(|store| store.streak(day)));
    let heading = score.map_or(t!(daily_puzzle_unsolved).into(), |tries| t!(daily_solved, tries));
    let labels = text::labels(start.read_value().chart().rules().size());
    let answer = start
        .read_value()
        .solutions()
        .first()
        .filter(|_| score.is_none())
        .map(|&cell| t!(daily_solution, cell = labels.cell(cell)));

    let tries = puzzle.tries.earlier.iter().chain([&puzzle.tries.shots]);
    let comparison = (!puzzle.practice).then(|| {
        let (today, tries) = (today.get_untracked(), tries.clone().cloned().collect());
        view! { <Compare kind=DailyKind::Puzzle day today tries /> }
    });
    let rows: Vec<_> = tries.map(|shots| signs(start.get_value().after(shots).reports())).collect();
    let mark = score.map_or("X".into(), |tries| tries.to_string());
    let (title, standing) = (t!(daily_share_puzzle, number), shared_standing(streak));
    let text = format!("{title}\n{mark}/{TRIES} · {standing}\n{}", rows.join("\n"));
    let parcel = move || ShareContent {
        text: text.clone(),
        ..ShareContent::link(&format!("/daily#puzzle-{day}"))
    };

    let minutes = || time::until_tomorrow().as_secs().div_ceil(60);
    let wait = RwSignal::new(minutes());
    time::every_tick(move || wait.maybe_update(|left| std::mem::replace(left, minutes()) != *left));
    let newer = Memo::new(move |_| today.get().filter(|&today| today != day));
    let account = Signal::derive(move || {
        let mut details = streak.map_or(t!(daily_practice).into(), |days| t!(daily_streak, days));
        if newer.read().is_none() {
            let duration = text::duration(Duration::from_secs(60 * wait.get()));
            details = [details, t!(daily_next_puzzle, duration)].join(" · ");
        }
        match &answer {
            Some(first) => t!(sentences, first, second = details),
            None => details,
        }
    });
    let onward = move || match newer.get() {
        Some(today) => (t!(daily_todays_puzzle), format!("/daily#puzzle-{today}")),
        None => (t!(daily_more_puzzles), "/puzzles".into()),
    };
    view! {
        <ResultCard heading=view! { <h2>{heading}</h2> }.into_any() account is_won=score.is_some()>
            <Histogram latest=(!puzzle.practice).then(|| score.map_or(TRIES, |tries| tries - 1)) />
            {comparison}
            <Share
                class="primary"
                action=[t!(daily_copy_result), t!(daily_share_result)]
                title=t!(daily_share_title)
                parcel
            />
            <a class="button" href=move || href(&onward().1)>
                {move || onward().0}
            </a>
        </ResultCard>
    }
}

/// How many daily puzzles took each number of tries.
#[component]
fn Histogram(latest: Option<usize>) -> impl IntoView {
    let results = StoreSignals::get().with(Store::puzzle_results);
    let most = results.into_iter().fold(1, usize::max);
    let bar = |(place, days): (usize, usize)| {
        let name = if place < TRIES {
            t!(daily_histogram_tries, tries = place + 1)
        } else {
            t!(daily_puzzle_unsolved).into()
        };
        view! {
            <li class:newest=latest == Some(place)>
                <span>{name}</span>
                " "
                <b style=format!("--share:{}%", 100 * days / most)>{days}</b>
            </li>
        }
    };
    view! {
        <ol class="histogram" aria-label=t!(daily_histogram)>
            {results.into_iter().enumerate().map(bar).collect_view()}
        </ol>
    }
}
