use leptos::prelude::*;

use super::Client;
use crate::{
    text::given_name,
    ui::{LanguageChanges, Toast, href},
};

/// What the player must know of their standing with the server, whatever page they are on.
#[component]
pub fn Alerts(client: Client) -> impl IntoView {
    let signed_out = Memo::new(move |_| client.follow(|membership| membership.device.signed_out));
    let dismiss = move |_| client.dismiss_signed_out();
    let reason =
        move || signed_out.get().map(|name| t!(online_signed_out, name = given_name(&name)));
    LanguageChanges::follow(move || {
        view! {
            <Toast when=Signal::derive(move || signed_out.read().is_some())>
                <p>{reason}</p>
                <a class="button" href=href("/account#sign-in") on:click=dismiss>
                    {t!(account_sign_in)}
                </a>
                <button on:click=dismiss>{t!(close)}</button>
            </Toast>
            <Toast when=client.has_misread>
                <p>{t!(online_misread)}</p>
                <button data-reload="">{t!(reload)}</button>
                <button on:click=move |_| client.has_misread.set(false)>{t!(close)}</button>
            </Toast>
        }
        .into_any()
    })
}
