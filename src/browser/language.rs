//! Fetches a language, and keeps the address in step with it. `language.js` has chosen the first.

use std::cell::Cell;

use leptos::prelude::*;
use messages::Catalog;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::page;
use crate::text::{self, Language};

thread_local! {
    /// The tag that the page's addresses begin with. The default language needs none.
    static PREFIX: Cell<Option<&'static str>> = const { Cell::new(None) };
}

/// Starts the page in the document's language. Offline, the cache may give another in its place.
pub async fn start() -> Option<()> {
    let catalog = fetch(&page::attribute("html", "lang")?).await?;
    enter(catalog, split(&page::path()).0.is_some());
    Some(())
}

pub async fn fetch(tag: &str) -> Option<&'static Catalog<'static>> {
    let folder = page::attribute("meta[name=catalogs]", "content")?;
    let response = JsFuture::from(window().fetch_with_str(&[&folder, tag, ".txt"].concat())).await;
    let text = response.ok()?.unchecked_into::<Response>().text().ok()?;
    text::read(JsFuture::from(text).await.ok()?.as_string()?)
}

/// Puts all that is drawn from now on in this language.
pub fn enter(catalog: &'static Catalog<'static>, is_in_address: bool) {
    text::install(catalog);
    let is_default = catalog.tag() == text::LANGUAGES[0].tag;
    PREFIX.set((is_in_address || !is_default).then_some(catalog.tag()));
    if super::IS_PRESENT {
        document().document_element().map(|root| root.set_attribute("lang", catalog.tag()));
        page::announce("language-entered");
    }
}

/// What comes between the site's sub-path and a route: `/pl`, or nothing.
pub fn prefix() -> String {
    PREFIX.get().map(|tag| format!("/{tag}")).unwrap_or_default()
}

/// The language that a path names, and the route that follows, with no slash at its end.
pub fn split(path: &str) -> (Option<&'static Language>, &str) {
    let path = path.strip_prefix(&page::base()).unwrap_or(path).trim_end_matches('/');
    let language = path.split('/').nth(1).and_then(Language::find);
    (language, &path[language.map_or(0, |language| 1 + language.tag.len())..])
}
