//! Wardroom in the browser. `docs/architecture.md` is the map.

// First, so that all the others have its macro.
#[macro_use]
mod text;

mod app;
mod browser;
mod games;
mod lazy;
mod pages;
mod play;
mod prerender;
mod routes;
mod ui;

use browser::{language, page};

fn main() {
    if !browser::IS_PRESENT {
        return prerender::print();
    }
    page::log_panics();
    wasm_bindgen_futures::spawn_local(async {
        // The prerendered HTML stays until there is a whole page to take its place.
        if language::start().await.is_none() {
            wasm_bindgen::throw_str("The page's text could not be loaded.");
        }
        routes::page_at(&page::path()).fetch().await;
        page::announce("app-mounting");
        leptos::mount::mount_to_body(app::App);
    });
}
