use leptos::prelude::*;
use logbook::Seating;

use crate::{browser::Book, ui::FriendNames};

/// The names of two people who share the device.
#[component]
pub(super) fn Friends() -> impl IntoView {
    let book = Book::get();
    let style = move || match book.setting(|settings| settings.seating) {
        Some(Seating::Together) => {
            "Place in private, then share the screen with both fleets hidden."
        }
        _ => "Each sees their own fleet, with a cover between turns.",
    };
    view! {
        <FriendNames labels=["Player 1", "Player 2"] />
        <p class="help">{style}</p>
    }
}
