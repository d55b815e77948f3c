use leptos::prelude::*;
use logbook::{Players, Settings, Stage, Table};

use crate::{
    battleship::{BattleBoard, PlacementBoard, Seat, Start, new_game},
    browser::Book,
    ui::{Heading, href, remount},
};

/// This tab's game; or else the one last played; or else a new one.
#[component]
pub fn Play() -> impl IntoView {
    let book = Book::get();
    let resumed = book.with(|logbook| {
        let current = book.current_game().and_then(|id| logbook.table(id));
        current.or_else(|| logbook.unfinished().into_iter().next())
    });
    match resumed
        .map_or_else(|| new_game(book, book.setting(Settings::next_game), Start::Placing), Ok)
    {
        Ok(table) => view! { <AtTable table /> }.into_any(),
        Err(error) => view! {
            <div class="page">
                <Heading text="This game cannot start" />
                <p>{error.to_string()}</p>
                <a class="button primary" href=href("/")>
                    "Change the rules"
                </a>
            </div>
        }
        .into_any(),
    }
}

#[component]
fn AtTable(table: Table) -> impl IntoView {
    let book = Book::get();
    book.set_current_game(table.id);
    let (shown, show) = signal(table);
    remount(move || {
        let mut table = shown.get();
        // The name may have changed in Settings since the game began.
        if let (None, Players::Solo { name, .. }) = (table.outcome(), &mut table.terms.players) {
            *name = untrack(|| book.setting(|settings| settings.name.clone()));
        }
        window().scroll_to_with_x_and_y(0.0, 0.0);
        let seat = Seat::new(table.clone(), show);
        match table.stage {
            Stage::Placing(placing) => view! { <PlacementBoard seat placing /> }.into_any(),
            Stage::Battle(battle) => view! { <BattleBoard seat battle=*battle /> }.into_any(),
        }
    })
}
