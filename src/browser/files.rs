use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Url};

/// What to say when the worker that reads files gives no answer.
pub fn no_reader() -> String {
    t!(error_no_reader).into()
}

/// Hands the user a text file.
pub fn download(name: &str, text: &str) {
    if let Err(error) = try_download(name, text) {
        web_sys::console::error_1(&error);
    }
}

fn try_download(name: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    // With no type of its own, the browser keeps the name's extension.
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    // Some browsers read the blob only once the user has chosen where to save it.
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
    Ok(())
}

/// The start of a file, up to `limit` bytes, unless the browser cannot read it.
pub async fn read(file: &File, limit: u32) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, limit.into()).ok()?;
    let buffer = JsFuture::from(start.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}
