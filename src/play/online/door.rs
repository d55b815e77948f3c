use leptos::prelude::*;
use protocol::GameKind;

use super::{Client, Seeking};
use crate::ui::href;

/// The ways into online play. A site with no server has none.
#[component]
pub fn OnlineDoors(
    /// The key of the game that is to be played.
    game: &'static str,
) -> impl IntoView {
    let kind = Client::get().and(GameKind::from_key(game))?;
    Some(view! {
        <div class="buttons online-doors">
            <a class="button" href=href(&format!("/friends#{game}"))>
                "Play a friend"
            </a>
            <button type="button" on:click=Seeking::starter(kind)>
                "Find an opponent"
            </button>
        </div>
    })
}
