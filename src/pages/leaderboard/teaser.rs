use leptos::prelude::*;
use logbook::{Logbook, Standings};

use crate::{browser::Book, ui::text::count};

/// A line for the menu. Showing it also fetches the leaderboard, which then opens sooner.
#[component]
pub fn Teaser() -> impl IntoView {
    let book = Book::get();
    move || {
        let history = book.follow(Logbook::history);
        let best =
            Standings::of(&history, history.last()?.league()).shots_per_win.into_iter().min();
        let best = best.map(|shots| format!(" · best win {}", count(shots, "shot")));
        Some(count(history.len(), "game") + " played" + &best.unwrap_or_default())
    }
}
