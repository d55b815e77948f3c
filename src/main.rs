//! Wardroom in the browser. `docs/architecture.md` is the map.

mod app;
mod browser;
mod games;
mod lazy;
mod pages;
mod play;
mod prerender;
mod routes;
mod ui;

use browser::page;

fn main() {
    if !browser::IS_PRESENT {
        return prerender::print();
    }
    page::log_panics();
    wasm_bindgen_futures::spawn_local(async {
        // The prerendered HTML stays until there is a whole page to take its place.
        routes::page_at(&page::path()).fetch().await;
        page::remove_splash();
        leptos::mount::mount_to_body(app::App);
    });
}
