use leptos::prelude::*;
use logbook::Seating;

use crate::{browser::Book, ui::NameField};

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
        <div class="friends">
            <NameField
                label="Player 1"
                placeholder="Name"
                read=|settings| &settings.name
                write=|settings| &mut settings.name
            />
            <NameField
                label="Player 2"
                placeholder="Name"
                read=|settings| &settings.friend
                write=|settings| &mut settings.friend
            />
        </div>
        <p class="help">{style}</p>
    }
}
