//! Games in and out, as PGN.

use chess::{Color, pgn};
use leptos::prelude::*;
use matches::{
    Record, View,
    chess::{Chess, Tags},
};
use store::Timestamp;
use workers::files::{File, Found, ReadPgn};

use super::{Stepped, text::sentences};
use crate::{
    browser::{StoreSignals, WorkerClient, files, time},
    play::{MatchHandle, versus},
    text::Explain,
    ui::FileButton,
};

/// The games of the file last imported, which outlast the match that shows one of them.
pub type FoundGames = RwSignal<Vec<Found>>;

#[component]
fn Import(play: MatchHandle<Chess>) -> impl IntoView {
    let (store, worker, found) =
        (StoreSignals::get(), WorkerClient::new(), expect_context::<FoundGames>());
    let (pasted, chosen) = (RwSignal::new(String::new()), StoredValue::new(0));
    let news = RwSignal::new(Ok::<_, String>(String::new()));
    let open_game = move |(tags, score): Found| {
        if let Some(game) = score.game() {
            // Only the last game imported is kept.
            store.with(|store| store.discard_if::<Chess>(|old| old.record.game.imported.is_some()));
            let tags = Tags(tags);
            let players = tags.players();
            play.begin(
                store,
                Record::new(Chess { game, control: None, imported: Some(tags) }, players),
            );
        }
    };
    let read = move |file: Result<Vec<u8>, &str>| {
        found.set(Vec::new());
        let bytes = match file {
            Ok(bytes) => bytes,
            Err(cause) => return news.set(Err(cause.into())),
        };
        news.set(Ok(t!(chess_import_reading).into()));
        worker.ask(&ReadPgn(File::new(&bytes)), move |answer| {
            let read = match answer {
                Some(Ok(read)) => read,
                Some(Err(cause)) => return news.set(Err(cause.explain())),
                None => return news.set(Err(files::no_reader())),
            };
            let (mut games, mut faults) = (Vec::new(), Vec::new());
            for game in read {
                match game {
                    Ok(game) => games.push(game),
                    Err(fault) => faults.push(fault.explain()),
                }
            }
            if games.len() == 1 && faults.is_empty() {
                return open_game(games.remove(0));
            }
            news.set(report(games.len(), &faults));
            chosen.set_value(0);
            found.set(games);
        });
    };
    let picker = move || {
        let option = |(index, (tags, _)): (usize, &Found)| {
            let tags = Tags(tags.clone());
            let about: String = ["Result", "Event", "Date"]
                .iter()
                .filter_map(|tag| tags.get(tag))
                .flat_map(|value| [" · ", value])
                .collect();
            view! {
                <option value=index>
                    {format!("{}. {}{about}", index + 1, versus(&tags.players()))}
                </option>
            }
        };
        (!found.read().is_empty()).then(|| {
            view! {
                <div class="fen">
                    <select
                        aria-label=t!(chess_import_choice)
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
                        {t!(chess_import_open)}
                    </button>
                </div>
            }
        })
    };
    view! {
        <label class="field">
            <span class="caption">{t!(chess_import_label)}</span>
            <textarea
                rows="3"
                placeholder="1. e4 e5 2. Nf3"
                spellcheck="false"
                on:input=move |event| pasted.set(event_target_value(&event))
            />
        </label>
        <div class="buttons even">
            <button on:click=move |_| read(
                Ok(pasted.get().into_bytes()),
            )>{t!(chess_import_text)}</button>
            <FileButton
                action=t!(chess_import_file)
                largest=pgn::LARGEST.try_into().unwrap_or(0)
                opened=Callback::new(read)
            />
        </div>
        <p role="status" class="note" class:refusal=move || news.read().is_err()>
            {move || {
                news.get()
                    .unwrap_or_else(|cause| {
                        t!(sentences, first = cause, second = t!(chess_import_untouched))
                    })
            }}
        </p>
        {picker}
    }
}

/// How many games were read, and what is wrong with the first few that were not.
fn report(games: usize, faults: &[String]) -> Result<String, String> {
    let (named, rest) = faults.split_at(faults.len().min(5));
    let more = (!rest.is_empty()).then(|| t!(chess_import_more_faults, faults = rest.len()));
    let named = sentences(named.iter().cloned().chain(more));
    let found = t!(chess_import_found, games);
    match (games, faults.len()) {
        (0, _) => Err(named),
        (_, 0) => Ok(found),
        (_, games) => Ok(sentences([
            found,
            t!(chess_import_unread, games),
            named,
            t!(chess_import_untouched).into(),
        ])),
    }
}

#[component]
pub(super) fn Pgn(game: Stepped, open: RwSignal<bool>) -> impl IntoView {
    let (play, store) = (game.play, StoreSignals::get());
    let date =
        store.with(|store| store.load::<Chess>(play.id)).map_or(time::now(), |saved| saved.date);
    let text = Memo::new(move |_| export(&play.view(), date));
    view! {
        <Import play />
        <label class="field">
            <span class="caption">{t!(chess_export_pgn)}</span>
            <textarea rows="4" translate="no" readonly prop:value=move || text.get() />
        </label>
        <label class="field">
            <span class="caption">{t!(chess_export_fen)}</span>
            <input translate="no" readonly prop:value=move || game.position().to_string() />
        </label>
        <div class="buttons">
            <button on:click=move |_| files::download(
                "wardroom.pgn",
                &text.read(),
            )>{t!(chess_export_download)}</button>
            <button on:click=move |_| open.set(false)>{t!(close)}</button>
        </div>
    }
}

/// It is in English, as other programs expect.
fn export(view: &View<Chess>, date: Timestamp) -> String {
    let Chess { game, control, imported } = view.game.clone();
    let own_tags = || {
        let day = time::day_of(date).map(|day| day.to_string().replace('-', "."));
        let control = control
            .map(|control| format!("{}+{}", 60 * u16::from(control.minutes), control.increment));
        let [white, black] = Color::BOTH.map(|side| {
            let is_nameless = view.is_you(side) && view.players.given_name(side.into()).is_blank();
            (!is_nameless).then(|| view.players.bare_name(side.into()).to_owned())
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
    let tags = imported.map_or_else(own_tags, |tags| tags.0);
    pgn::Record { tags, game }.to_string()
}
