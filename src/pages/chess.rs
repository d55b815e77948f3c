use leptos::prelude::*;
use logbook::{GameId, chess::Table};

use crate::{
    browser::{Book, page},
    chess::{ChessTable, open, resume},
    ui::{DeadEnd, fragment, href, remount},
};

/// The fragment is `game-ID` for a stored game, or nothing for this tab's own.
#[component]
pub fn Chess() -> impl IntoView {
    let book = Book::get();
    let found = match fragment().strip_prefix("game-") {
        Some(id) => GameId::try_from(id.to_owned())
            .ok()
            .and_then(|id| book.with(|logbook| logbook.game(id))),
        None => Some(resume(book)),
    };
    let Some(table) = found else {
        let reason = "This address names a game in the browser where it was played. To share one, export its PGN.";
        return view! {
            <DeadEnd
                title="That game is not here"
                reason=reason.into()
                action="Play chess"
                to=href("/chess")
            />
        }
        .into_any();
    };
    let shown = RwSignal::new(table);
    let show = Callback::new(move |table: Table| {
        // The address may still name the game before.
        page::replace_address("/chess");
        shown.set(table);
    });
    remount(move || {
        let table = shown.get();
        open(&table);
        view! { <ChessTable table show /> }.into_any()
    })
}
