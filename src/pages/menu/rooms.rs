//! The front page's ways into a room.

use js_sys::encode_uri_component;
use leptos::prelude::*;
use web_sys::SubmitEvent;

use crate::{
    browser::time,
    play::online::Client,
    ui::{CodeField, Emblem, LanguageChanges, NavCardLabel, href, navigator},
};

#[component]
pub(super) fn RoomEntrances() -> impl IntoView {
    let (typed, navigate) = (LanguageChanges::carry("invitation", String::new()), navigator());
    let go_to = Callback::new(move |route: String| navigate(&route));
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        go_to.run(format!("/join#{}", encode_uri_component(&typed.get())));
    };
    view! {
        <div class="people needs-server">
            <button
                class="nav-card"
                aria-description=t!(room_host_detail)
                on:click=move |_| go_to.run("/room#new".into())
            >
                <NavCardLabel emblem=Emblem::CROWD name=t!(room_host) is_described=true>
                    {t!(room_host_detail)}
                </NavCardLabel>
            </button>
            <form class="code-box" on:submit=join>
                <CodeField typed placeholder=t!(room_code_label) label=t!(room_code_label) />
                <button>{t!(online_join)}</button>
            </form>
        </div>
    }
}

/// The way back, for a host or a player who has closed the page.
#[component]
pub(super) fn LastRoom() -> impl IntoView {
    let client = Client::get()?;
    let last = Memo::new(move |_| {
        client.follow(|own| own.room).filter(|last| last.is_recent(time::now()))
    });
    Some(move || {
        Some(view! {
            <a class="nav-card waiting" href=href(&format!("/room#{}", last.get()?.id))>
                <NavCardLabel emblem=Emblem::CROWD name=t!(room_back)>
                    {t!(room_back_detail)}
                </NavCardLabel>
            </a>
        })
    })
}
