use leptos::prelude::*;
use store::{COLLECTIONS, ImportError, Imported, MAX_IMPORT_BYTES};
use workers::files::{Decode, File};

use crate::{
    browser::{StoreSignals, WorkerClient, files},
    text::Explain,
    ui::{Button, Confirm, FileButton, StorageRisk},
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
            news.set(Err(ImportError::TooLarge.explain()));
        }
        Ok(bytes) => {
            news.set(Ok(t!(settings_importing).into()));
            worker.ask(&Decode(File::new(&bytes)), move |text| {
                news.set(text.ok_or_else(files::no_reader).and_then(|text| import(store, &text)));
            });
        }
    });
    let clear = move || {
        store.edit(|store| store.clear_history(COLLECTIONS));
        news.set(Ok(t!(settings_cleared).into()));
    };
    view! {
        <section class="card backup">
            <h2 class="caption">{t!(settings_data)}</h2>
            <p class="help">{t!(settings_data_help)}</p>
            <div class="buttons">
                <button disabled=move || !can_export() on:click=export>
                    {t!(settings_export)}
                </button>
                <FileButton action=t!(settings_import) largest=MAX_IMPORT_BYTES opened />
                <Button name=t!(settings_clear) is_idle=is_empty press=move || clearing.set(true) />
            </div>
            <p role="status" class="note" class:refusal=move || news.read().is_err()>
                {move || {
                    news.get()
                        .unwrap_or_else(|cause| {
                            t!(sentences, first = cause, second = t!(settings_not_imported))
                        })
                }}
            </p>
            <StorageRisk advice=t!(settings_storage_risk) />
            <Confirm
                title=t!(settings_clear_title)
                detail=t!(settings_clear_detail)
                action=t!(settings_clear)
                open=clearing
                confirmed=clear
            />
        </section>
    }
}

fn import(store: StoreSignals, text: &str) -> Result<String, String> {
    let Imported { added, known } =
        store.edit(|store| store.import(COLLECTIONS, text)).map_err(|error| error.explain())?;
    Ok(match known {
        0 => t!(settings_imported, added),
        _ => t!(settings_imported_and_skipped, added, known),
    })
}
