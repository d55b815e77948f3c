use leptos::prelude::*;
use matches::{Input, Name};

use super::{Called, MatchHandle, Playable};
use crate::ui::Heading;

/// Stands in for a player's secrets while the device changes hands.
#[component]
pub fn Cover<G: Playable>(play: MatchHandle<G>, #[prop(into)] detail: String) -> impl IntoView {
    let name = play.view().called(play.view().seat);
    // As in `PlayerName`, the message's `bdi` does the work of the isolates.
    let claim = t!(match_cover_lift_html, name = name.replace(Name::ISOLATES, ""));
    let lift = move |_| _ = play.send(Input::Uncover);
    view! {
        <div class="cover card">
            <Heading text=t!(match_cover_title, name) />
            <p>{detail}</p>
            <button class="primary" on:click=lift>
                <span inner_html=claim />
            </button>
        </div>
    }
}
