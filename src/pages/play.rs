use leptos::prelude::*;
use logbook::{Players, Settings, Stage, Table};

use crate::{
    battleship::{BattleBoard, PlacementBoard, Seat, new_game},
    browser::Book,
    ui::{DeadEnd, remount},
};

/// This tab's game; or else the one last played; or else a new one.
#[component]
pub fn Play() -> impl IntoView {
    let book = Book::get();
    match book.resume().map_or_else(|| new_game(book, book.setting(Settings::next_game)), Ok) {
        Ok(table) => view! { <AtTable table /> }.into_any(),
        Err(error) => view! {
            <DeadEnd
                title="This game cannot start"
                reason=error.to_string()
                action="Change the rules"
            />
        }
        .into_any(),
    }
}

#[component]
fn AtTable(table: Table) -> impl IntoView {
    let book = Book::get();
    book.set_current::<Table>(table.id);
    let (shown, show) = signal(table);
    let relieved = RwSignal::new(false);
    let notice = move || {
        let dismissed = RwSignal::new(false);
        relieved.get().then(|| view! {
            <div class="notice" role="alert" hidden=move || dismissed.get()>
                <p>
                    "The Admiral could not start in this browser, so the game goes on against Hard."
                </p>
                <button on:click=move |_| dismissed.set(true)>"Dismiss"</button>
            </div>
        })
    };
    let screen = remount(move || {
        let mut table = shown.get();
        // The name may have changed in Settings since the game began.
        if let (None, Players::Solo { name, .. }) = (table.outcome(), &mut table.terms.players) {
            *name = untrack(|| book.setting(|settings| settings.name.clone()));
        }
        window().scroll_to_with_x_and_y(0.0, 0.0);
        let seat = Seat::new(table.clone(), show, relieved);
        match table.stage {
            Stage::Placing(placing) => view! { <PlacementBoard seat placing /> }.into_any(),
            Stage::Battle(battle) => view! { <BattleBoard seat battle=*battle /> }.into_any(),
        }
    });
    (notice, screen)
}
