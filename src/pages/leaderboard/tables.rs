use battleship::{Outcome, Side};
use leptos::prelude::*;
use logbook::{Entry, GameId, Standings};

use crate::{
    battleship::words::billing,
    browser::time,
    ui::{href, text},
};

/// How many rows a table starts with. Thousands at once would stall the page.
const FIRST_ROWS: usize = 10;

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
                id: entry.id,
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
        id: entry.id,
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

#[derive(Clone)]
struct Row {
    id: GameId,
    cells: Vec<String>,
    is_latest: bool,
}

/// A table that grows on request.
#[component]
fn Listing(
    title: &'static str,
    class: &'static str,
    columns: &'static [&'static str],
    rows: Signal<Vec<Row>>,
    total: Signal<usize>,
    limit: RwSignal<usize>,
    /// Shown when there are no rows.
    children: ChildrenFn,
) -> impl IntoView {
    let is_empty = Memo::new(move |_| total.get() == 0);
    let cell = |text: String| {
        view! {
            <td>
                <bdi>{text}</bdi>
            </td>
        }
    };
    let row = move |Row { id, cells, is_latest }| {
        let current = is_latest.then_some("true");
        view! {
            <tr aria-current=current>
                {cells.into_iter().map(cell).collect_view()} <td>
                    <a href=href(&format!("/review#game-{id}"))>"Review"</a>
                </td>
            </tr>
        }
    };
    let table = move || {
        view! {
            <table aria-label=title>
                <thead>
                    <tr>
                        {columns
                            .iter()
                            .map(|&name| view! { <th scope="col">{name}</th> })
                            .collect_view()} <th scope="col">
                            <span class="unseen">"Shots graded"</span>
                        </th>
                    </tr>
                </thead>
                <tbody>{move || rows.get().into_iter().map(row).collect_view()}</tbody>
            </table>
        }
    };
    let is_long = Memo::new(move |_| total.get() > FIRST_ROWS);
    let is_whole = move || limit.get() >= total.get();
    let more = move || {
        is_long.get().then(|| view! {
            <button
                class="quiet"
                on:click=move |_| limit.set(if is_whole() { FIRST_ROWS } else { limit.get() * 4 })
            >
                {move || {
                    if is_whole() {
                        "Show fewer".into()
                    } else {
                        format!("Show more of {}", total.get())
                    }
                }}
            </button>
        })
    };
    view! {
        <section class=format!("card listing {class}")>
            <h2 class="caption">{title}</h2>
            {move || {
                if is_empty.get() {
                    view! { <p class="help">{children()}</p> }.into_any()
                } else {
                    table().into_any()
                }
            }}
            {more}
        </section>
    }
}
