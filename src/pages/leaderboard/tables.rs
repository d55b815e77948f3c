use battleship::{Outcome, Side};
use leptos::prelude::*;
use logbook::{Entry, GameId, Standings};

use super::listing::{FIRST_ROWS, Listing, Row};
use crate::{
    battleship::words::billing,
    browser::time,
    ui::{href, text},
};

#[component]
pub(super) fn Ranking(standings: Memo<Standings>, latest: Memo<Option<GameId>>) -> impl IntoView {
    let limit = RwSignal::new(FIRST_ROWS);
    let rows = move || {
        let (standings, latest) = (standings.read(), latest.get());
        let ranked = (1..).zip(&standings.ranking);
        let shown = ranked.filter(|&(rank, entry)| rank <= limit.get() || Some(entry.id) == latest);
        let cells = |rank: usize, entry: &Entry| {
            let winner = entry.ranked_winner().unwrap_or_default();
            vec![
                rank.to_string(),
                entry.players.name(winner).into(),
                entry.tally.shots[winner].to_string(),
                text::clock(entry.tally.time()),
                time::describe(entry.date),
            ]
        };
        shown
            .map(|(rank, entry)| Row {
                route: format!("/review#game-{}", entry.id),
                cells: cells(rank, entry),
                is_latest: Some(entry.id) == latest,
            })
            .collect()
    };
    view! {
        <Listing
            title="Best wins"
            class="ranking"
            columns=&["Rank", "Name", "Shots", "Time", "Date"]
            rows=Signal::derive(rows)
            total=Signal::derive(move || standings.read().ranking.len())
            limit
        >
            "No wins here yet. "
            <a href=href("/")>"Sink a fleet"</a>
            " and the top place is yours."
        </Listing>
    }
}

#[component]
pub(super) fn History(history: Memo<Vec<Entry>>, latest: Memo<Option<GameId>>) -> impl IntoView {
    let limit = RwSignal::new(FIRST_ROWS);
    let row = move |entry: &Entry| Row {
        route: format!("/review#game-{}", entry.id),
        cells: vec![
            result(entry),
            billing(&entry.players, entry.rules) + if entry.hinted { " · with hints" } else { "" },
            entry.tally.shots[entry.ranked_winner().unwrap_or_default()].to_string(),
            format!("{}–{}", entry.tally.hits[Side::Home], entry.tally.hits[Side::Away]),
            text::clock(entry.tally.time()),
            time::describe(entry.date),
        ],
        is_latest: Some(entry.id) == latest.get(),
    };
    view! {
        <Listing
            title="Every game"
            class="history"
            columns=&["Result", "Game", "Shots", "Hits", "Time", "Date"]
            rows=Signal::derive(move || {
                history.read().iter().rev().take(limit.get()).map(row).collect()
            })
            total=Signal::derive(move || history.read().len())
            limit
        >
            "Each game that you finish is kept here, won or lost."
        </Listing>
    }
}

fn result(entry: &Entry) -> String {
    if let (None, Some(winner)) = (entry.players.level(), entry.tally.outcome.winner()) {
        let how = match entry.tally.outcome {
            Outcome::Time(_) => " on time",
            Outcome::Resignation(_) => " by resignation",
            _ => "",
        };
        return format!("{} won{how}", entry.players.name(winner));
    }
    match entry.tally.outcome {
        Outcome::Conquest(Side::Home) | Outcome::Resignation(Side::Home) => "Won",
        Outcome::Conquest(Side::Away) => "Lost",
        Outcome::Resignation(Side::Away) => "Resigned",
        Outcome::Time(Side::Home) => "Won on time",
        Outcome::Time(Side::Away) => "Lost on time",
        _ => "Draw",
    }
    .into()
}
