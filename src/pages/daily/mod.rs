//! One fleet a day, the same for everyone.

mod calendar;

use battleship::{Hunt, Report};
use leptos::prelude::*;
use logbook::{Attempt, Day, without_trailer};

use crate::{
    battleship::{HuntBoard, Par},
    browser::{Book, page, time},
    ui::{DeadEnd, Share, fragment, href, text::count},
};
use calendar::Calendar;

/// The fragment is a date, or nothing for today.
#[component]
pub fn Daily() -> impl IntoView {
    match choose(without_trailer(&fragment())) {
        Ok((day, today)) => {
            // Fixed from here on: a try that is open at midnight stays that day's.
            let attempt = Book::get().with(|logbook| logbook.attempt(day, today));
            view! { <Try attempt today /> }.into_any()
        }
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
}

/// The day asked for, if any, and today.
fn choose(fragment: &str) -> Result<(Option<Day>, Day), String> {
    let today = time::today().ok_or("This device’s clock shows an impossible date.")?;
    match fragment.parse::<Day>() {
        _ if fragment.is_empty() => Ok((None, today)),
        Ok(day) if day <= today => Ok((Some(day), today)),
        Ok(day) => Err(format!("The fleet of {} has not sailed yet.", day.in_full())),
        Err(_) => Err("The address must end in a real date, such as #2026-12-25.".into()),
    }
}

#[component]
fn Try(attempt: Attempt, today: Day) -> impl IntoView {
    let (book, Attempt { day, is_ranked }) = (Book::get(), attempt);
    let hunt = Memo::new(move |_| book.follow(|logbook| logbook.daily(attempt)).hunt);
    let fire = Callback::new(move |cell| {
        book.edit(|logbook| logbook.fire_daily(attempt, cell, time::now()))
    });
    let par = Par::of(&day.fleet());
    let is_over = Memo::new(move |_| hunt.read().is_over());
    // A long streak takes a while to count, so it is not counted again for every shot.
    let streak = Memo::new(move |_| {
        is_over.get();
        book.with(|logbook| logbook.streak(today))
    });
    let standing = match (is_ranked, day == today) {
        (true, true) => "one ranked try",
        (true, false) => "begun that day, so still ranked",
        (false, _) => "practice, not ranked",
    };
    let afterwards = move || {
        view! {
            <Share
                class="primary"
                action="Copy result"
                title="Your result"
                note="It gives away no position."
                text=move || result(attempt, &hunt.read(), par, streak.get())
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
                on:click=move |_| book.edit(|logbook| logbook.reset_practice(day))
            >
                "Play again"
            </button>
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
            <Calendar shown=day refresh=is_over />
            <p class="help">
                "Everyone hunts the same fleet, and a new one sails at your midnight. Par is what the Admiral needs for it."
            </p>
        </HuntBoard>
    }
}

/// The score, and each shot's result in order.
fn result(attempt: Attempt, hunt: &Hunt, par: Par, streak: usize) -> String {
    let sign = |(_, report): &(_, Report)| match report {
        Report::Miss => '🟦',
        Report::Hit(_) => '🟧',
        Report::Sunk(..) => '💥',
    };
    let rows: Vec<String> =
        hunt.reports().chunks(12).map(|row| row.iter().map(sign).collect()).collect();
    let shots = hunt.reports().len();
    let margin = par.margin(shots).map(|margin| format!(", {margin}")).unwrap_or_default();
    let standing = if attempt.is_ranked { format!("streak {streak}") } else { "practice".into() };
    format!(
        "Wardroom daily {}\n{}{margin} · {standing}\n{}\n{}",
        attempt.day,
        count(shots, "shot"),
        rows.join("\n"),
        page::address("/daily"),
    )
}
