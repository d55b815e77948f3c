//! The daily battle.

use std::cmp::Ordering;

use battleship::Hunt;
use leptos::prelude::*;
use protocol::DailyKind;
use store::{Day, battleship::Attempt};

use super::{
    calendar::Calendar, compare::Compare, give_way_at_midnight, read_day, shared_standing, signs,
};
use crate::{
    browser::{StoreSignals, time},
    games::battleship::{Accuracy, HuntBoard, Par, RankNews},
    text::day_in_full,
    ui::{DeadEnd, ResultCard, Share, ShareContent, href, remount},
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
                    title=t!(daily_no_battle)
                    reason
                    action=t!(daily_todays_battle)
                    to=href("/daily")
                />
            }
            .into_any(),
        }
    })
}

fn choose(fragment: &str, today: Option<Day>) -> Result<Attempt, String> {
    let today = today.ok_or(t!(daily_bad_clock))?;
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
                {t!(daily_todays_battle)}
            </a>
        })
    };
    let to_yesterday = move || {
        let left = store.follow(|store| store.left_yesterday(today.get()?))?.attempt.day;
        (left != day).then(|| {
            view! {
                <a class="button" href=href(&format!("/daily#{left}"))>
                    {t!(daily_finish_battle)}
                </a>
            }
        })
    };
    let standing = match (is_ranked, Some(day) == today.get_untracked()) {
        (true, true) => t!(daily_first_try_counts),
        (true, false) => t!(daily_this_try_counts),
        (false, _) => t!(daily_practice_only),
    };
    let afterwards = move || {
        let shots = hunt.read_untracked().reports().len();
        let ended = move |store: &mut store::Store| is_ranked.then(|| store.daily(attempt).date);
        let marks = Accuracy::of(hunt.read_untracked().moves(), ended);
        let is_unsolved = |today| !store.with(|store| store.daily_puzzle(today, today)).is_over();
        let has_puzzle = today.get_untracked().is_some_and(is_unsolved);
        let account = Signal::derive(move || score(shots, par));
        let comparison = is_ranked.then(|| {
            let (today, tries) = (today.get_untracked(), vec![hunt.read_untracked().cells()]);
            view! { <Compare kind=DailyKind::Battle day today tries par /> }
        });
        view! {
            <ResultCard
                heading=view! { <h2>{t!(daily_all_sunk)}</h2> }.into_any()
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
                {comparison}
                {has_puzzle
                    .then(|| {
                        view! {
                            <a class="button primary" href=href("/daily#puzzle")>
                                {t!(daily_todays_puzzle)}
                            </a>
                        }
                    })}
                <Share
                    class=if has_puzzle { "" } else { "primary" }
                    action=[t!(daily_copy_result), t!(daily_share_result)]
                    title=t!(daily_share_title)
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
                    {t!(review)}
                </a>
                <button
                    hidden=is_ranked
                    on:click=move |_| store.edit(|store| store.reset_practice(day))
                >
                    {t!(play_again)}
                </button>
                {move || {
                    (is_ranked && today.get() > Some(day))
                        .then(|| {
                            view! {
                                <a class="button" href=href(&format!("/daily#practice-{day}"))>
                                    {t!(daily_practise)}
                                </a>
                            }
                        })
                }}
            </ResultCard>
        }
    };
    // Someone whose own rules keep ships apart would take that for granted.
    let expects_apart = crate::text::language().rules.preset.rules().apart();
    let contact = if expects_apart { format!(" · {}", t!(terms_touching)) } else { String::new() };
    view! {
        <HuntBoard
            title=t!(daily_battle_title).into()
            detail=format!("{} · {standing}{contact}", day_in_full(day))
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

/// So many shots, against the par once that is known.
fn score(count: usize, par: Par) -> String {
    let Some(par) = par.shots().map(usize::from) else { return t!(daily_shots, count) };
    match count.cmp(&par) {
        Ordering::Less => t!(daily_shots_under_par, count, margin = par - count),
        Ordering::Equal => t!(daily_shots_at_par, count),
        Ordering::Greater => t!(daily_shots_over_par, count, margin = count - par),
    }
}

/// The score, and each shot's result in order.
fn result(attempt: Attempt, hunt: &Hunt, par: Par, marks: Accuracy, streak: usize) -> ShareContent {
    let accuracy = marks.accuracy().map(|percent| t!(daily_share_accuracy, percent));
    let rows: Vec<_> = hunt.reports().chunks(12).map(signs).chain(accuracy).collect();
    let (day, score) = (attempt.day, score(hunt.reports().len(), par));
    let title = t!(daily_share_battle, date = day.to_string());
    let standing = shared_standing(attempt.is_ranked.then_some(streak));
    let text = format!("{title}\n{score} · {standing}\n{}", rows.join("\n"));
    ShareContent { text, ..ShareContent::link(&format!("/daily#{day}")) }
}
