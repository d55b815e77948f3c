use leptos::prelude::*;
use matches::Name;

use super::Client;
use crate::ui::{Toast, href};

/// What the player must know of their standing with the server, whatever page they are on.
#[component]
pub fn Alerts(client: Client) -> impl IntoView {
    let signed_out = Memo::new(move |_| client.follow(|membership| membership.device.signed_out));
    let dismiss = move |_| client.dismiss_signed_out();
    view! {
        <Toast when=Signal::derive(move || signed_out.read().is_some())>
            <p>
                "You have been signed out of the account "
                {move || signed_out.get().map(|name| Name::isolate(&name))} "."
            </p>
            <a class="button" href=href("/account#sign-in") on:click=dismiss>
                "Sign in"
            </a>
            <button on:click=dismiss>"Close"</button>
        </Toast>
        <Toast when=client.has_misread>
            <p>
                "The server sent something that this page cannot read. It will ask again. Reloading may help."
            </p>
            <button data-reload="">"Reload"</button>
            <button on:click=move |_| client.has_misread.set(false)>"Close"</button>
        </Toast>
    }
}
