use leptos::prelude::*;
use logbook::{Kept, Logbook};

use crate::browser::{Book, time};

/// How an unfinished game is listed.
pub struct Billing {
    pub title: String,
    pub progress: String,
    /// Names the button that opens it.
    pub action: &'static str,
}

/// The other games that are waiting, in a dialog. Starting a new one loses none of them.
#[component]
pub fn Waiting<T: Kept + Clone + Send + Sync + 'static>(
    /// Gives nothing for a game that is not worth listing.
    billing: impl Fn(&T) -> Option<Billing> + Send + Sync + 'static,
    show: Callback<T>,
) -> impl IntoView {
    let book = Book::get();
    let row = move |table: T| {
        let (Billing { title, progress, action }, (id, date)) = (billing(&table)?, table.stamp());
        let is_doomed = RwSignal::new(false);
        let discard = move |_| {
            if is_doomed.get() {
                book.edit(|logbook| logbook.discard::<T>(id));
            } else {
                is_doomed.set(true);
            }
        };
        Some(view! {
            <li>
                <p>
                    <b>{title}</b>
                    <small>{progress} " · " {time::describe(date)}</small>
                </p>
                <button on:click=move |_| show.run(table.clone())>{action}</button>
                <button
                    class=move || if is_doomed.get() { "danger" } else { "quiet" }
                    on:click=discard
                >
                    {move || if is_doomed.get() { "Really?" } else { "Discard" }}
                </button>
            </li>
        })
    };
    move || {
        let rows: Vec<_> = book.follow(Logbook::open_games).into_iter().filter_map(&row).collect();
        (!rows.is_empty()).then(|| {
            view! {
                <ul class="unfinished card" aria-label="Unfinished games">
                    {rows}
                </ul>
            }
        })
    }
}
