use leptos::prelude::*;
use matches::Input;

use super::{MatchHandle, Playable};
use crate::ui::{Heading, PlayerName};

/// Stands in for a player's secrets while the device changes hands.
#[component]
pub fn Cover<G: Playable>(play: MatchHandle<G>, #[prop(into)] detail: String) -> impl IntoView {
    let name = play.view().name(play.view().seat);
    let lift = move |_| _ = play.send(Input::Uncover);
    view! {
        <div class="cover card">
            <Heading text=format!("Pass the device to {name}") />
            <p>{detail}</p>
            <button class="primary" on:click=lift>
                <span>"I am " <PlayerName name /></span>
            </button>
        </div>
    }
}
