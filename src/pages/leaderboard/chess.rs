use chess::{Level, Outcome};
use leptos::prelude::*;
use logbook::{
    Logbook,
    chess::{Entry, Standings},
};

use super::listing::{FIRST_ROWS, Listing, Row};
use crate::{
    browser::{Book, time},
    chess::{
        LEVELS,
        words::{billing, how},
    },
    ui::{Choice, Figure, href},
};

#[component]
pub(super) fn ChessStandings() -> impl IntoView {
    let book = Book::get();
    let history = Memo::new(move |_| book.follow(Logbook::chess_history));
    let level =
        RwSignal::new(history.read_untracked().last().map_or(Some(Level::default()), Entry::level));
    let standings = Memo::new(move |_| Standings::of(&history.read(), level.get()));
    let row = move |entry: &Entry, first: [String; 2], detail: String| {
        let last = [entry.moves.to_string(), detail, time::describe(entry.date)];
        Row {
            route: format!("/chess#game-{}", entry.id),
            cells: first.into_iter().chain(last).collect(),
            is_latest: history.read().last().is_some_and(|latest| latest.id == entry.id),
        }
    };
    let (top, recent) = (RwSignal::new(FIRST_ROWS), RwSignal::new(FIRST_ROWS));
    let mates = Signal::derive(move || {
        let mate = |(rank, entry): (usize, &Entry)| {
            let winner = entry.outcome.winner().unwrap_or(entry.home());
            row(
                entry,
                [rank.to_string(), entry.players.name(winner).into()],
                ["White", "Black"][winner].into(),
            )
        };
        (1..).zip(&standings.read().ranking).take(top.get()).map(mate).collect()
    });
    let games = Signal::derive(move || {
        let game = |entry: &Entry| {
            let unranked = if entry.is_ranked { "" } else { " · unranked" };
            let about = format!(
                "{} · {}{unranked}",
                billing(&entry.players, entry.control),
                how(entry.outcome)
            );
            row(
                entry,
                [result(entry), about],
                Outcome::result(entry.outcome).replace("1/2", "½").replace('-', "–"),
            )
        };
        history.read().iter().rev().take(recent.get()).map(game).collect()
    });
    let figures = move || {
        let Standings { won, drawn, lost, .. } = *standings.read();
        let names = if level.get().is_some() {
            ["Won", "Drawn", "Lost"]
        } else {
            ["White won", "Drawn", "Black won"]
        };
        let figures = [("Ranked games", won + drawn + lost)]
            .into_iter()
            .chain(names.into_iter().zip([won, drawn, lost]));
        figures.map(|(name, games)| view! { <Figure name>{games}</Figure> }).collect_view()
    };
    view! {
        <Choice
            legend="Level"
            options=LEVELS.picks("Two players")
            chosen=move || level.get()
            choose=move |chosen| level.set(chosen)
        />
        <dl class="figures">{figures}</dl>
        <Listing
            title="Best wins"
            class="ranking"
            columns=&["Rank", "Name", "Moves", "Side", "Date"]
            rows=mates
            total=Signal::derive(move || standings.read().ranking.len())
            limit=top
        >
            "No mates here yet. "
            <a href=href("/chess")>"Give mate"</a>
            ", with no undo or hint, and the top place is yours."
        </Listing>
        <Listing
            title="Every game"
            class="history"
            columns=&["Result", "Game", "Moves", "Score", "Date"]
            rows=games
            total=Signal::derive(move || history.read().len())
            limit=recent
        >
            "Each game that you finish is kept here, won or lost."
        </Listing>
    }
}

fn result(entry: &Entry) -> String {
    match entry.outcome.winner() {
        None => "Draw".into(),
        Some(winner) if entry.level().is_none() => format!("{} won", entry.players.name(winner)),
        Some(winner) => if winner == entry.home() { "Won" } else { "Lost" }.into(),
    }
}
