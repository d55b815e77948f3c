//! Wardroom in the browser. `docs/architecture.md` is the map.

mod app;
mod browser;
mod games;
mod lazy;
mod pages;
mod play;
mod ui;

fn main() {
    browser::page::log_panics();
    leptos::mount::mount_to_body(app::App);
    browser::page::remove_splash();
}
