use leptos::prelude::*;
use logbook::{
    Logbook,
    words::{Standings, Table},
};
use words::{Level, Mode};

use super::listing::{FIRST_ROWS, Listing, Row};
use crate::{
    browser::{Book, time},
    ui::{Choice, Figure, Pick, href},
    words::{LEVELS, phrases},
};

#[component]
pub(super) fn WordsStandings() -> impl IntoView {
    let book = Book::get();
    let history = Memo::new(move |_| book.follow(Logbook::finished_games::<Table>));
    let latest = history.read_untracked().last().map(|table| (table.game.mode(), table.level()));
    let (mode, level) = latest.unwrap_or((Mode::default(), Some(Level::default())));
    let (mode, level) = (RwSignal::new(mode), RwSignal::new(level));
    let standings = Memo::new(move |_| Standings::of(&history.read(), mode.get(), level.get()));
    let row = move |table: &Table, first: [String; 3], word: Option<(&str, u32)>| Row {
        route: format!("/words#game-{}", table.id),
        cells: first.into_iter().chain([best(word), time::describe(table.date)]).collect(),
        is_latest: history.read().last().is_some_and(|latest| latest.id == table.id),
    };
    let (top, recent) = (RwSignal::new(FIRST_ROWS), RwSignal::new(FIRST_ROWS));
    let wins = Signal::derive(move || {
        let win = |(rank, table): (usize, &Table)| {
            let (winner, total) =
                (&table.game.players()[table.home()], table.game.total(table.home()));
            let pace =
                (mode.get() == Mode::Race).then(|| format!(" in {} turns", table.own_turns()));
            let points = phrases::signed(total) + &pace.unwrap_or_default();
            row(table, [rank.to_string(), winner.name().into(), points], winner.best_word())
        };
        (1..).zip(&standings.read().ranking).take(top.get()).map(win).collect()
    });
    let games = Signal::derive(move || {
        let game = |table: &Table| {
            let unranked = if table.is_aided { " · unranked" } else { "" };
            let about =
                format!("{} · {}{unranked}", phrases::billing(table), table.game.mode().name());
            // Where there are many, the totals must be free to wrap.
            let totals = phrases::totals(table);
            let (about, totals) = if table.game.players().len() > 2 {
                (format!("{about} · {totals}"), phrases::signed(table.game.total(table.home())))
            } else {
                (about, totals)
            };
            row(table, [result(table), about, totals], table.best_word())
        };
        history.read().iter().rev().take(recent.get()).map(game).collect()
    });
    let figures = move || {
        let Standings { played, won, best_word, .. } = standings.get();
        let best_word = best(best_word.as_ref().map(|(word, score)| (word.as_str(), *score)));
        view! {
            <Figure name="Ranked games">{played}</Figure>
            {level.get().map(|_| view! { <Figure name="Won">{won}</Figure> })}
            <Figure name="Best word">{best_word}</Figure>
        }
    };
    view! {
        <div class="leagues">
            <Choice
                legend="Level"
                options=LEVELS.picks("Friends")
                chosen=move || level.get()
                choose=move |chosen| level.set(chosen)
            />
            <Choice
                legend="Mode"
                options=Mode::ALL.iter().map(|&mode| Pick::new(mode, mode.name())).collect()
                chosen=move || mode.get()
                choose=move |chosen| mode.set(chosen)
            />
        </div>
        <dl class="figures wordy">{figures}</dl>
        <Listing
            title="Best wins"
            class="ranking wordy"
            columns=&["Rank", "Name", "Points", "Best word", "Date"]
            rows=wins
            total=Signal::derive(move || standings.read().ranking.len())
            limit=top
        >
            "No wins here yet. "
            <a href=href("/words")>"Win a game"</a>
            ", with no hint, and the top place is yours."
        </Listing>
        <Listing
            title="Every game"
            class="history wordy"
            columns=&["Result", "Game", "Points", "Best word", "Date"]
            rows=games
            total=Signal::derive(move || history.read().len())
            limit=recent
        >
            "Each game that you finish is kept here, won or lost."
        </Listing>
    }
}

fn best(word: Option<(&str, u32)>) -> String {
    word.map_or("–".into(), |(word, score)| format!("{word} {score}"))
}

fn result(table: &Table) -> String {
    match table.game.winners()[..] {
        [winner] if table.computer.is_none() => format!("{} won", table.name(winner)),
        [winner] => if table.is_person(winner) { "Won" } else { "Lost" }.into(),
        _ => "Tie".into(),
    }
}
