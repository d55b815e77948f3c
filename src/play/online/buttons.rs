use leptos::prelude::*;
use protocol::GameKind;

use super::{Client, Queue};
use crate::ui::href;

/// The ways into online play. A site with no server has none.
#[component]
pub fn OnlineButtons(
    /// The key of the game that is to be played.
    game: &'static str,
) -> impl IntoView {
    let kind = Client::get().and(game.parse::<GameKind>().ok())?;
    Some(view! {
        <div class="buttons online-buttons">
            <a class="button" href=href(&format!("/friends#{game}"))>
                {t!(online_play_friend)}
            </a>
            <button type="button" on:click=Queue::starter(move || kind)>
                {t!(online_find_opponent)}
            </button>
        </div>
    })
}
