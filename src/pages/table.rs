//! The page of a game that has a table to itself.

use leptos::prelude::*;
use logbook::{GameId, Kept};

use crate::{
    browser::{Book, page},
    ui::{DeadEnd, fragment, href, remount},
};

pub(super) struct TablePage<T: 'static> {
    pub route: &'static str,
    /// Names the link to a new game.
    pub invitation: &'static str,
    /// Starts a game for someone who has none.
    pub first_game: fn(Book) -> T,
    /// Draws a game. The callback puts another in its place.
    pub screen: fn(T, Callback<T>) -> AnyView,
}

impl<T: Kept + Clone + Send + Sync> TablePage<T> {
    /// The fragment is `game-ID` for a stored game, or nothing for this tab's own.
    pub fn show(self) -> AnyView {
        let book = Book::get();
        let found = match fragment().strip_prefix("game-") {
            Some(id) => GameId::try_from(id.to_owned())
                .ok()
                .and_then(|id| book.with(|logbook| logbook.game(id))),
            None => Some(book.resume().unwrap_or_else(|| (self.first_game)(book))),
        };
        let Some(table) = found else {
            return view! {
                <DeadEnd
                    title="That game is not here"
                    reason="This address names a game in the browser where it was played.".into()
                    action=self.invitation
                    to=href(self.route)
                />
            }
            .into_any();
        };
        let old_game = (!fragment().is_empty()).then_some(table.stamp().0);
        let shown = RwSignal::new(table);
        let show = Callback::new(move |table: T| {
            // The address may still name the game before.
            page::replace_address(self.route);
            shown.set(table);
        });
        remount(move || {
            let table = shown.get();
            // Looking over an old game must not take the place of the one in hand.
            if old_game != Some(table.stamp().0) {
                book.set_current::<T>(table.stamp().0);
            }
            (self.screen)(table, show)
        })
    }
}
