use leptos::prelude::*;
use logbook::{Logbook, Standings};

use crate::browser::{Book, time::Alarm};

/// Where the game just finished stands on the leaderboard, if it is ranked.
#[component]
pub(super) fn Rank() -> impl IntoView {
    let (book, words) = (Book::get(), RwSignal::new(String::new()));
    // A long history takes a while to read, and the last shot must be drawn first.
    Alarm::new().set(100, move || {
        let history = book.with(Logbook::history);
        let entry = history.iter().find(|entry| Some(entry.id) == book.current_game());
        match entry.and_then(|entry| Standings::of(&history, entry.league()).rank(entry.id)) {
            Some(1) => words.set(" · top of the leaderboard".into()),
            Some(rank) => words.set(format!(" · number {rank} on the leaderboard")),
            None => {}
        }
    });
    move || words.get()
}
