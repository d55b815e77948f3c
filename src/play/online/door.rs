use leptos::prelude::*;

use super::Client;
use crate::ui::href;

/// The way into online play. A site with no server has none.
#[component]
pub fn PlayAFriend(
    /// The game that is to be chosen at first.
    game: &'static str,
) -> impl IntoView {
    Client::get().map(|_| {
        view! {
            <a class="button" href=href(&format!("/friends#{game}"))>
                "Play a friend"
            </a>
        }
    })
}
