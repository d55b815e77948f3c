//! One puzzle and one fleet a day, the same for everyone.

mod battle;
mod calendar;
mod compare;
mod puzzle;
mod switch;
mod warm_up;

use battleship::{Cell, Report};
use leptos::prelude::*;
use store::{Day, battleship::without_trailer};

use crate::{browser::time, text::day_in_full, ui::fragment};
use battle::Battle;
pub use compare::DailyComparison;
use puzzle::PuzzleOfTheDay;
use switch::BattleOrPuzzle;

/// The fragment is a date, `practice-` or `puzzle-` and a date, `puzzle`, or nothing.
#[component]
pub fn Daily() -> impl IntoView {
    let (fragment, today) = (without_trailer(&fragment()).to_owned(), time::follow_today());
    let date = fragment.strip_prefix("puzzle").map(|date| date.strip_prefix('-').map(String::from));
    let is_puzzle = date.is_some();
    let game = match date {
        Some(date) => view! { <PuzzleOfTheDay date today /> }.into_any(),
        None => view! { <Battle fragment today /> }.into_any(),
    };
    view! {
        <BattleOrPuzzle today is_puzzle />
        {game}
    }
}

/// The day that an address names, unless it is yet to come.
fn read_day(date: &str, today: Day) -> Result<Day, String> {
    match date.parse::<Day>() {
        Ok(day) if day <= today => Ok(day),
        Ok(day) => Err(t!(daily_future_date, date = day_in_full(day))),
        Err(_) => Err(t!(daily_bad_date).into()),
    }
}

/// At midnight a try that is begun stays on screen, and one that is not is opened afresh.
fn give_way_at_midnight(
    today: Signal<Option<Day>>,
    reopen: Trigger,
    is_untouched: impl Fn() -> bool + 'static,
) {
    let give_way = move |_: &_, _: Option<&_>, _| {
        if is_untouched() {
            reopen.notify();
        }
    };
    Effect::watch(move || today.get(), give_way, false);
}

/// What a shared result says of its day: the streak that it made, or that it was practice.
fn shared_standing(streak: Option<usize>) -> String {
    streak.map_or(t!(daily_share_practice).into(), |days| t!(daily_share_streak, days))
}

/// A row of shots as they are shared, which gives away no position.
fn signs(reports: &[(Cell, Report)]) -> String {
    let sign = |(_, report): &(_, Report)| match report {
        Report::Miss => '🟦',
        Report::Hit(_) => '🟧',
        Report::Sunk(..) => '💥',
    };
    reports.iter().map(sign).collect()
}
