//! The daily battle.

use battleship::Hunt;
use leptos::prelude::*;
use store::{Day, battleship::Attempt};

use super::{NO_DATE, calendar::Calendar, give_way_at_midnight, read_day, signs};
use crate::{
    browser::{StoreSignals, time},
    games::battleship::{Accuracy, HuntBoard, Par, RankNews},
    ui::{DeadEnd, ResultCard, Share, ShareContent, href, remount, text::count},
};

#[component]
pub(super) fn Battle(fragment: String, today: Signal<Option<Day>>) -> impl IntoView {
    let reopen = Trigger::new();
    remount(move || {
        reopen.track();
        match untrack(|| choose(&fragment, today.get())) {
            Ok(attempt) => view! { <Try attempt today reopen /> }.into_any(),
            Err(reason) => view! {
                <DeadEnd
                    title="No battle on that day"
                    reason
                    action="Today’s battle"
                    to=href("/daily")
                />
            }
            .into_any(),
        }
    })
}

fn choose(fragment: &str, today: Option<Day>) -> Result<Attempt, String> {
    let today = today.ok_or(NO_DATE)?;
    let (store, practice) = (StoreSignals::get(), fragment.strip_prefix("practice-"));
    let day = match practice.unwrap_or(fragment) {
        _ if fragment.is_empty() => store.with(|store| store.default_day(today, time::now())),
        date => read_day(date, today)?,
    };
    if practice.is_some() && day < today {
        return Ok(Attempt { day, is_ranked: false });
    }
    Ok(store.with(|store| store.attempt(day, today)))
}

#[component]
fn Try(attempt: Attempt, today: Signal<Option<Day>>, reopen: Trigger) -> impl IntoView {
    let (store, Attempt { day, is_ranked }) = (StoreSignals::get(), attempt);
    let hunt = Memo::new(move |_| store.follow(|store| store.daily(attempt)).hunt);
    let fire =
        Callback::new(move |cell| store.edit(|store| store.fire_daily(attempt, cell, time::now())));
    let par = Par::of(&day.fleet());
    let is_over = Memo::new(move |_| hunt.read().is_over());
    // A long streak takes a while to count, so it is not counted again for every shot.
    let kept = Memo::new(move |_| {
        let days = today.get().into_iter().flat_map(|today| today.and_earlier().take(2));
        store.follow(|store| days.map(|day| store.is_day_kept(day)).collect::<Vec<_>>())
    });
    let streak = Memo::new(move |_| {
        // A memo that is only tracked is never computed, and so never changes.
        _ = (is_over.get(), kept.read());
        today.get().map_or(0, |today| store.with(|store| store.streak(today)))
    });
    Effect::new(move || {
        if is_over.get() {
            store.safeguard();
        }
    });
    give_way_at_midnight(today, reopen, move || hunt.read_untracked().reports().is_empty());
    let to_today = move || {
        let today = today.get().filter(|&today| today != day)?;
        Some(view! {
            <a class="button" href=href(&format!("/daily#{today}"))>
                "Today’s battle"
            </a>
        })
    };
    let to_yesterday = move || {
        let left = store.follow(|store| store.left_yesterday(today.get()?))?.attempt.day;
        (left != day).then(|| {
            view! {
                <a class="button" href=href(&format!("/daily#{left}"))>
                    "Finish yesterday’s"
                </a>
            }
        })
    };
    let standing = match (is_ranked, Some(day) == today.get_untracked()) {
        (true, true) => "only your first try counts",
        (true, false) => "this try counts",
        (false, _) => "practice only",
    };
    let afterwards = move || {
        let shots = hunt.read_untracked().reports().len();
        let ended = move |store: &mut store::Store| is_ranked.then(|| store.daily(attempt).date);
        let marks = Accuracy::of(hunt.read_untracked().moves(), ended);
        let is_unsolved = |today| !store.with(|store| store.daily_puzzle(today, today)).is_over();
        let has_puzzle = today.get_untracked().is_some_and(is_unsolved);
        let account =
            Signal::derive(move || format!("{}{}", count(shots, "shot"), par.margin(shots)));
        view! {
            <ResultCard
                heading=view! { <h2>"All sunk"</h2> }.into_any()
                account
                is_won=true
                figures=Signal::derive(move || Accuracy::figures(&[marks]))
                legend=marks.legend()
                news=move || {
                    is_ranked
                        .then(|| {
                            view! {
                                <RankNews is_ready=Signal::derive(move || !marks.is_grading()) />
                            }
                        })
                }
            >
                {has_puzzle
                    .then(|| {
                        view! {
                            <a class="button primary" href=href("/daily#puzzle")>
                                "Today’s puzzle"
                            </a>
                        }
                    })}
                <Share
                    class=if has_puzzle { "" } else { "primary" }
                    action=["Copy result", "Share result"]
                    title="Your result"
                    parcel=move || result(
                        attempt,
                        &hunt.read(),
                        par,
                        marks,
                        store.with(|store| store.streak(day)),
                    )
                />
                <a
                    class="button"
                    href=href(
                        &format!("/review#{}-{day}", if is_ranked { "daily" } else { "practice" }),
                    )
                >
                    "Review"
                </a>
                <button
                    hidden=is_ranked
                    on:click=move |_| store.edit(|store| store.reset_practice(day))
                >
                    "Play again"
                </button>
                {move || {
                    (is_ranked && today.get() > Some(day))
                        .then(|| {
                            view! {
                                <a class="button" href=href(&format!("/daily#practice-{day}"))>
                                    "Practise"
                                </a>
                            }
                        })
                }}
            </ResultCard>
        }
    };
    view! {
        <HuntBoard
            title="Daily battle".into()
            detail=format!("{} · {standing}", day.in_full())
            hunt
            fire
            par
            streak
            afterwards
        >
            {to_today}
            {to_yesterday}
            <Calendar shown=day today refresh=is_over />
        </HuntBoard>
    }
}

/// The score, and each shot's result in order.
fn result(attempt: Attempt, hunt: &Hunt, par: Par, marks: Accuracy, streak: usize) -> ShareContent {
    let accuracy = marks.accuracy().map(|percent| format!("{} {percent}%", Accuracy::NAME));
    let rows: Vec<_> = hunt.reports().chunks(12).map(signs).chain(accuracy).collect();
    let shots = hunt.reports().len();
    let margin = par.margin(shots);
    let standing = if attempt.is_ranked { format!("streak {streak}") } else { "practice".into() };
    let (day, shots, rows) = (attempt.day, count(shots, "shot"), rows.join("\n"));
    let text = format!("Wardroom daily {day}\n{shots}{margin} · {standing}\n{rows}");
    ShareContent { text, ..ShareContent::link(&format!("/daily#{day}")) }
}
