use leptos::prelude::*;
use store::{
    Day, Store,
    battleship::{Daily, DailyPuzzle},
};

use crate::{
    browser::{StoreSignals, WorkerClient, kept, time},
    games::battleship::Accuracy,
    text,
    text::day_in_full,
    ui::{FIRST_ROWS, Figure, Listing, Row, href},
};

/// The daily battles and puzzles that count.
pub(super) fn dailies() -> AnyView {
    let (store, today) = (StoreSignals::get(), time::follow_today());
    let puzzles = Memo::new(move |_| store.follow(Store::finished_puzzles));
    let dailies = Memo::new(move |_| store.follow(Store::finished_dailies));
    let (limit, shots) =
        (kept::signal("dailies".into(), FIRST_ROWS), |daily: &Daily| daily.hunt.reports().len());
    Accuracy::catch_up(store, WorkerClient::new());
    let accuracies = Memo::new(move |_| store.follow(Store::accuracies));
    let accuracy = move |daily: &Daily| {
        let known = accuracies
            .read()
            .iter()
            .rfind(|accuracy| accuracy.0 == daily.date)
            .map(|accuracy| accuracy.1);
        known.map_or("–".into(), |number| t!(percent, number))
    };
    let row = move |daily: &Daily| Row {
        route: format!("/review#daily-{}", daily.attempt.day),
        cells: vec![
            shots(daily).to_string(),
            day_in_full(daily.attempt.day),
            accuracy(daily),
            text::date(daily.date),
        ],
        is_latest: Some(daily.attempt.day) == today.get(),
    };
    let streak = move || today.get().map(|today| store.follow(|store| store.streak(today)));
    let fewest = move || {
        dailies.read().iter().map(shots).min().map_or("–".into(), |fewest| fewest.to_string())
    };
    let mean = move || {
        let (total, days) = (dailies.read().iter().map(shots).sum::<usize>(), dailies.read().len());
        (total + days / 2).checked_div(days).map_or("–".into(), |mean| mean.to_string())
    };
    let days = move || {
        let (battles, puzzles) = (dailies.read(), puzzles.read());
        let has_no_puzzle = |daily: &&Daily| {
            puzzles.binary_search_by_key(&daily.attempt.day, |puzzle| puzzle.day).is_err()
        };
        puzzles.len() + battles.iter().filter(has_no_puzzle).count()
    };
    let has_puzzles = Memo::new(move |_| !puzzles.read().is_empty());
    let when_empty = Signal::derive(move || {
        let link = href("/daily");
        if has_puzzles.get() {
            t!(standings_no_daily_battles_html, link)
        } else {
            t!(standings_no_dailies_html, link)
        }
    });
    view! {
        <dl class="figures">
            <Figure name=t!(standings_days)>{days}</Figure>
            <Figure name=t!(standings_streak)>{streak}</Figure>
            <Figure name=t!(standings_average_shots)>{mean}</Figure>
            <Figure name=t!(standings_fewest_shots)>{fewest}</Figure>
        </dl>
        {move || has_puzzles.get().then(|| puzzle_table(puzzles, today))}
        <Listing
            title=t!(standings_daily_battles)
            class=["dailies", ""]
            columns=vec![
                t!(standings_column_shots),
                t!(standings_column_day),
                t!(standings_column_accuracy),
                t!(standings_column_finished),
            ]
            rows=Signal::derive(move || {
                dailies.read().iter().rev().take(limit.get()).map(row).collect()
            })
            total=Signal::derive(move || dailies.read().len())
            limit
            when_empty
        />
    }
    .into_any()
}

fn puzzle_table(puzzles: Memo<Vec<DailyPuzzle>>, today: Signal<Option<Day>>) -> impl IntoView {
    let limit = kept::signal("daily-puzzles".into(), FIRST_ROWS);
    let row = move |puzzle: &DailyPuzzle| {
        let day = puzzle.day;
        let tries =
            puzzle.score().map(|tries| t!(standings_tries, tries, total = DailyPuzzle::TRIES));
        Some(Row {
            route: format!("/daily#puzzle-{day}"),
            cells: vec![
                tries.unwrap_or(t!(standings_unsolved).into()),
                day_in_full(day),
                day.puzzle()?.level.to_string(),
                t!(standings_puzzle_number, number = day.number()?),
            ],
            is_latest: Some(day) == today.get(),
        })
    };
    view! {
        <Listing
            title=t!(standings_daily_puzzles)
            class=["dailies", ""]
            columns=vec![
                t!(standings_column_tries),
                t!(standings_column_day),
                t!(standings_column_level),
                t!(standings_column_puzzle),
            ]
            action=t!(standings_open_puzzle)
            rows=Signal::derive(move || {
                puzzles.read().iter().rev().take(limit.get()).filter_map(row).collect()
            })
            total=Signal::derive(move || puzzles.read().len())
            limit
        />
    }
}
