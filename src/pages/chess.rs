use leptos::prelude::*;
use logbook::{GameId, chess::Table};
use workers::chess::Found;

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
    let old_game = (!fragment().is_empty()).then_some(table.id);
    // The games of the file last imported outlast the table that shows one of them.
    provide_context(RwSignal::new(Vec::<Found>::new()));
    let shown = RwSignal::new(table);
    let show = Callback::new(move |table: Table| {
        // The address may still name the game before.
        page::replace_address("/chess");
        shown.set(table);
    });
    remount(move || {
        let table = shown.get();
        // Looking over an old game must not take the place of the one in hand.
        if old_game != Some(table.id) {
            open(&table);
        }
        view! { <ChessTable table show /> }.into_any()
    })
}
