//! Games in and out, as PGN.

use chess::{Color, pgn};
use leptos::prelude::*;
use logbook::chess::{Players, Table};
use workers::chess::{Found, ReadPgn};

use super::{Desk, seat, words};
use crate::{
    browser::{Book, Thinker, files, time},
    ui::{FileButton, text::count},
};

#[component]
fn Import(show: Callback<Table>) -> impl IntoView {
    let (book, thinker) = (Book::get(), Thinker::new());
    let found = expect_context::<RwSignal<Vec<Found>>>();
    let (pasted, chosen) = (RwSignal::new(String::new()), StoredValue::new(0));
    let news = RwSignal::new(Ok::<_, String>(String::new()));
    let open_game = move |(tags, score): Found| {
        if let Some(game) = score.game() {
            show.run(seat::start(book, game, Players::Imported(tags), None));
        }
    };
    let read = move |file: Result<Vec<u8>, &str>| {
        found.set(Vec::new());
        let bytes = match file {
            Ok(bytes) => bytes,
            Err(cause) => return news.set(Err(cause.into())),
        };
        news.set(Ok("Reading…".into()));
        thinker.ask(&ReadPgn::file(&bytes), move |answer| match answer {
            None => news.set(Err("The reader could not start. Check your connection.".into())),
            Some(Err(cause)) => news.set(Err(cause)),
            Some(Ok(mut games)) if games.len() == 1 => open_game(games.remove(0)),
            Some(Ok(games)) => {
                news.set(Ok(format!("{} found. Choose one.", count(games.len(), "game"))));
                chosen.set_value(0);
                found.set(games);
            }
        });
    };
    let picker = move || {
        let option = |(index, (tags, _)): (usize, &Found)| {
            let players = Players::Imported(tags.clone());
            let about: String = ["Result", "Event", "Date"]
                .iter()
                .filter_map(|tag| players.tag(tag))
                .flat_map(|value| [" · ", value])
                .collect();
            view! {
                <option value=index>
                    {format!("{}. {}{about}", index + 1, words::billing(&players, None))}
                </option>
            }
        };
        (!found.read().is_empty()).then(|| {
            view! {
                <div class="fen">
                    <select
                        aria-label="Game"
                        on:change=move |event| {
                            chosen.set_value(event_target_value(&event).parse().unwrap_or(0));
                        }
                    >
                        {found.read().iter().enumerate().map(option).collect_view()}
                    </select>
                    <button
                        class="primary"
                        on:click=move |_| {
                            open_game(found.with(|games| games[chosen.get_value()].clone()));
                        }
                    >
                        "Open game"
                    </button>
                </div>
            }
        })
    };
    view! {
        <label class="field">
            <span class="caption">"PGN to import"</span>
            <textarea
                rows="3"
                placeholder="1. e4 e5 2. Nf3"
                spellcheck="false"
                on:input=move |event| pasted.set(event_target_value(&event))
            />
        </label>
        <div class="buttons even">
            <button on:click=move |_| read(Ok(pasted.get().into_bytes()))>"Import text"</button>
            <FileButton
                action="Import file"
                accept=".pgn,text/plain"
                largest=pgn::LARGEST.try_into().unwrap_or(0)
                opened=Callback::new(read)
            />
        </div>
        <p role="status" class="note" class:refusal=move || news.read().is_err()>
            {move || news.get().unwrap_or_else(|cause| format!("{cause} Your game is untouched."))}
        </p>
        {picker}
    }
}

#[component]
pub(super) fn Pgn(desk: Desk, show: Callback<Table>, open: RwSignal<bool>) -> impl IntoView {
    let text = Memo::new(move |_| export(&desk.table()));
    view! {
        <Import show />
        <label class="field">
            <span class="caption">"This game’s PGN"</span>
            <textarea rows="4" readonly prop:value=move || text.get() />
        </label>
        <label class="field">
            <span class="caption">"This position’s FEN"</span>
            <input readonly prop:value=move || desk.position().to_string() />
        </label>
        <div class="buttons">
            <button on:click=move |_| files::download(
                "wardroom.pgn",
                &text.read(),
            )>"Download PGN"</button>
            <button on:click=move |_| open.set(false)>"Close"</button>
        </div>
    }
}

fn export(table: &Table) -> String {
    let own_tags = || {
        let day = time::day_of(table.date).map(|day| day.to_string().replace('-', "."));
        let control = table
            .control
            .map(|control| format!("{}+{}", 60 * u16::from(control.minutes), control.increment));
        let [white, black] = Color::BOTH.map(|side| {
            Some(table.players.name(side)).filter(|&name| name != "You").map(String::from)
        });
        [
            ("Event", Some("Casual game".into())),
            ("Site", Some("Wardroom".into())),
            ("Date", day),
            ("White", white),
            ("Black", black),
            ("TimeControl", control),
        ]
        .into_iter()
        .filter_map(|(tag, value)| Some((tag.to_owned(), value?)))
        .collect()
    };
    let tags = if let Players::Imported(tags) = &table.players { tags.clone() } else { own_tags() };
    pgn::Record { tags, game: table.game.clone() }.to_string()
}
