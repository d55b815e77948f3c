use leptos::prelude::*;
use logbook::{Imported, LARGEST_IMPORT, Logbook};

use crate::{
    browser::{Book, files},
    ui::{Confirm, FileButton, text::count},
};

/// Export, import and clear.
#[component]
pub(super) fn Backup() -> impl IntoView {
    let book = Book::get();
    let is_empty = Memo::new(move |_| !book.follow(|logbook| logbook.has_history()));
    let clearing = RwSignal::new(false);
    let news = RwSignal::new(Ok::<_, String>(String::new()));

    let has_dailies = move || book.follow(Logbook::has_dailies);
    let export = move |_| files::download("wardroom-games.json", &book.edit(Logbook::export));
    let opened = Callback::new(move |file: Result<Vec<u8>, &str>| {
        news.set(file.map_err(String::from).and_then(|bytes| import(book, &bytes)));
    });
    let clear = move || {
        book.edit(Logbook::clear_history);
        news.set(Ok("Every finished game has been cleared.".into()));
    };
    view! {
        <section class="card backup">
            <h2 class="caption">"Your data"</h2>
            <p class="help">
                "Games are kept in this browser only. Export them as a backup, or to take them to another."
            </p>
            <div class="buttons">
                <button disabled=move || is_empty.get() && !has_dailies() on:click=export>
                    "Export"
                </button>
                <FileButton
                    action="Import"
                    accept=".json,application/json,text/plain"
                    largest=LARGEST_IMPORT
                    opened
                />
                <button
                    aria-disabled=move || is_empty.get().to_string()
                    on:click=move |_| clearing.set(!is_empty.get())
                >
                    "Clear"
                </button>
            </div>
            <p role="status" class="note" class:refusal=move || news.read().is_err()>
                {move || {
                    news.get().unwrap_or_else(|cause| format!("{cause} Nothing was imported."))
                }}
            </p>
            <Confirm
                title="Clear every finished game?"
                detail="All wins, losses and ranks are deleted from this browser, for every game and level; daily battles stay. Export them first to keep a copy."
                action="Clear"
                open=clearing
                confirmed=clear
            />
        </section>
    }
}

fn import(book: Book, bytes: &[u8]) -> Result<String, String> {
    let Imported { added, known } =
        book.edit(|logbook| logbook.import(bytes)).map_err(|error| error.to_string())?;
    let skipped =
        if known > 0 { format!(", and skipped {known} already here") } else { String::new() };
    Ok(format!("Imported {}{skipped}.", count(added, "game")))
}
