//! Wardroom in the browser. `docs/architecture.md` is the map.

mod app;
mod battleship;
mod browser;
mod chess;
mod lazy;
mod pages;
mod ui;
mod words;

fn main() {
    browser::page::log_panics();
    leptos::mount::mount_to_body(app::App);
    browser::page::remove_splash();
}
