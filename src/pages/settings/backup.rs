use leptos::prelude::*;
use store::{COLLECTIONS, ImportError, Imported, MAX_IMPORT_BYTES};
use workers::files::{Decode, File};

use crate::{
    browser::{StoreSignals, WorkerClient, files},
    ui::{Button, Confirm, FileButton, StorageRisk, text::count},
};

/// Export, import and clear.
#[component]
pub(super) fn Backup() -> impl IntoView {
    let (store, worker) = (StoreSignals::get(), WorkerClient::new());
    let is_empty = Memo::new(move |_| !store.follow(|store| store.has_history(COLLECTIONS)));
    let clearing = RwSignal::new(false);
    let news = RwSignal::new(Ok::<_, String>(String::new()));

    let can_export = move || store.follow(|store| store.can_export(COLLECTIONS));
    let export = move |_| {
        files::download("wardroom-games.json", &store.edit(|store| store.export(COLLECTIONS)));
    };
    let opened = Callback::new(move |file: Result<Vec<u8>, &str>| match file {
        Err(cause) => news.set(Err(cause.into())),
        Ok(bytes) if bytes.len() > MAX_IMPORT_BYTES as usize => {
            news.set(Err(ImportError::TooLarge.to_string()));
        }
        Ok(bytes) => {
            news.set(Ok("Reading…".into()));
            worker.ask(&Decode(File::new(&bytes)), move |text| {
                news.set(
                    text.ok_or_else(|| files::NO_READER.into())
                        .and_then(|text| import(store, &text)),
                );
            });
        }
    });
    let clear = move || {
        store.edit(|store| store.clear_history(COLLECTIONS));
        news.set(Ok("Every finished game has been cleared. Daily battles stay.".into()));
    };
    view! {
        <section class="card backup">
            <h2 class="caption">"Your data"</h2>
            <p class="help">
                "Your games and settings are kept in this browser. Export saves them as a file. Import reads that file, here or on another device."
            </p>
            <div class="buttons">
                <button disabled=move || !can_export() on:click=export>
                    "Export"
                </button>
                <FileButton action="Import" largest=MAX_IMPORT_BYTES opened />
                <Button name="Clear" is_idle=is_empty press=move || clearing.set(true) />
            </div>
            <p role="status" class="note" class:refusal=move || news.read().is_err()>
                {move || {
                    news.get().unwrap_or_else(|cause| format!("{cause} Nothing was imported."))
                }}
            </p>
            <StorageRisk advice=" if you stay away, or if it runs short of space. To be safe, export them now and then, or install Wardroom from the browser’s menu." />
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

fn import(store: StoreSignals, text: &str) -> Result<String, String> {
    let Imported { added, known } =
        store.edit(|store| store.import(COLLECTIONS, text)).map_err(|error| error.to_string())?;
    let skipped =
        if known > 0 { format!(", and skipped {known} already here") } else { String::new() };
    Ok(format!("Imported {}{skipped}.", count(added, "game")))
}
