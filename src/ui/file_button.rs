use leptos::{prelude::*, task::spawn_local};
use web_sys::{Event, HtmlInputElement};

use crate::browser::files;

/// A button that reads a file of the player's choosing. It offers files of every kind, since iOS greys
/// out any kind that it does not know.
#[component]
pub fn FileButton(
    action: &'static str,
    /// The most bytes that are of use. One more is read, which is enough to refuse any larger file.
    largest: u32,
    opened: Callback<Result<Vec<u8>, &'static str>>,
) -> impl IntoView {
    let choose = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again is noticed.
        input.set_value("");
        spawn_local(async move {
            let bytes = files::read(&file, largest + 1).await;
            // The page may be gone by now.
            opened.try_run(bytes.ok_or(t!(ui_file_unreadable)));
        });
    };
    view! { <label class="button">{action} <input type="file" on:change=choose /></label> }
}
