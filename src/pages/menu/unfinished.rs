use battleship::Side;
use leptos::prelude::*;
use logbook::Table;

use crate::{
    battleship::words::billing,
    browser::{Book, time},
    ui::{Confirm, focus_heading, href, text::count},
};

/// The games that are waiting, last played first, to resume or discard.
#[component]
pub(super) fn Unfinished(tables: Memo<Vec<Table>>) -> impl IntoView {
    let book = Book::get();
    let (discarding, doomed) = (RwSignal::new(false), StoredValue::new(None));
    let row = move |(index, table): (usize, &Table)| {
        let (id, title) = (table.id, billing(&table.terms.players, table.terms.rules));
        let progress = table
            .game()
            .map_or("Placing ships".into(), |game| count(game.score(Side::Home).shots, "shot"));
        let open = move |_| book.set_current::<Table>(id);
        let ask = move |_| {
            doomed.set_value(Some(id));
            discarding.set(true);
        };
        view! {
            <li>
                <p>
                    <b>{title.clone()}</b>
                    <small>{progress} " · " {time::describe(table.date)}</small>
                </p>
                <a class="button" href=href("/play") on:click=open>
                    {if index == 0 { "Continue" } else { "Resume" }}
                </a>
                <button
                    class="quiet"
                    aria-label=format!("Discard {title}")
                    title="Discard"
                    on:click=ask
                >
                    "✕"
                </button>
            </li>
        }
    };
    let discard = move || {
        if let Some(id) = doomed.get_value() {
            book.edit(|logbook| logbook.discard::<Table>(id));
            // The button that had the focus is gone.
            request_animation_frame(focus_heading);
        }
    };
    view! {
        <ul class="unfinished card" aria-label="Unfinished games">
            {move || tables.read().iter().enumerate().map(row).collect_view()}
        </ul>
        <Confirm
            title="Discard this game?"
            detail="It is deleted, and counts as neither a win nor a loss."
            action="Discard"
            open=discarding
            confirmed=discard
        />
    }
}
