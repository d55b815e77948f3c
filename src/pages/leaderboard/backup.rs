use leptos::{prelude::*, task::spawn_local};
use logbook::{Imported, LARGEST_IMPORT, Logbook};
use web_sys::{Event, File, HtmlInputElement};

use crate::{
    browser::{Book, files},
    ui::{Confirm, text::count},
};

/// Export, import and clear.
#[component]
pub(super) fn Backup(is_empty: Signal<bool>) -> impl IntoView {
    let book = Book::get();
    let clearing = RwSignal::new(false);
    let news = RwSignal::new(Ok::<_, String>(String::new()));

    let has_dailies = move || !book.follow(Logbook::finished_dailies).is_empty();
    let export = move |_| files::download("wardroom-games.json", &book.edit(Logbook::export));
    let choose_file = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again is noticed.
        input.set_value("");
        // The page may be gone by the time that the file is read.
        spawn_local(async move { _ = news.try_set(import(book, &file).await) });
    };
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
                <label class="button">
                    "Import"
                    <input
                        type="file"
                        accept=".json,application/json,text/plain"
                        on:change=choose_file
                    />
                </label>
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
                detail="All wins, losses and ranks are deleted from this browser, for every level; daily battles stay. Export them first to keep a copy."
                action="Clear"
                open=clearing
                confirmed=clear
            />
        </section>
    }
}

async fn import(book: Book, file: &File) -> Result<String, String> {
    // One byte over the limit is enough to refuse a file of any size.
    let bytes = files::read(file, LARGEST_IMPORT + 1)
        .await
        .ok_or("The browser could not open the file.")?;
    let Imported { added, known } =
        book.edit(|logbook| logbook.import(&bytes)).map_err(|error| error.to_string())?;
    let skipped =
        if known > 0 { format!(", and skipped {known} already here") } else { String::new() };
    Ok(format!("Imported {}{skipped}.", count(added, "game")))
}
