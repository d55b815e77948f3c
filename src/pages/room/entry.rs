//! Opening a room, and joining one.

use leptos::prelude::*;
use protocol::rooms::{Format, JoinRoom, ROOM_SIZE, RoomStatus, RoomTerms, RoomView};
use store::Settings;

use super::{format_about, title};
use crate::{
    pages::join::CodeForm,
    play::online::{Client, PROJECTOR, RoomConnection, form},
    text,
    ui::{Heading, NameField, href},
};

#[component]
pub(super) fn Hosting(
    client: Client,
    /// Whether the button has been pressed already, on the front page.
    is_asked: bool,
) -> impl IntoView {
    let host = form::submission(move || async move {
        let rules = Some(Settings::local(text::language().rules).rules.bare());
        let terms = RoomTerms { rules, ..RoomTerms::new(Format::AllHands) };
        client.create_room(&terms).await.map(|id| format!("/room#{id}"))
    });
    form::open_route(host, true);
    if is_asked {
        host.dispatch_local(());
    }
    view! {
        <div class="page lobby">
            <Heading text=t!(room_host) />
            <p class="motto">{t!(room_start_about, max = *ROOM_SIZE.end())}</p>
            <div class="card stack">
                <form class="stack" on:submit=form::on_submit(host)>
                    {form::button(host, t!(room_host), "primary")}
                    {form::failure(host)}
                </form>
                <CodeForm label=t!(friends_code) action=t!(online_join) />
            </div>
        </div>
    }
}

/// An invitation. Opening it changes nothing: the place is taken by a press.
#[component]
pub(super) fn JoinCard(room: RoomConnection, code: Memo<Option<String>>) -> impl IntoView {
    let projector =
        href(&format!("/room#{}-{}{PROJECTOR}", room.id, code.get().unwrap_or_default()));
    let about = |view: &RoomView| match view.status {
        _ if view.is_locked => t!(error_room_locked),
        RoomStatus::Over => t!(room_over),
        RoomStatus::Waiting | RoomStatus::Playing => format_about(view.terms.format),
    };
    view! {
        <div class="page lobby joining">
            <Heading text=room.with(title).unwrap_or_default() />
            <p class="motto">{move || room.with(about)}</p>
            <div class="card">
                <JoinForm room code />
                <p class="help" inner_html=t!(room_watch_html, link = projector) />
            </div>
        </div>
    }
}

#[component]
pub(super) fn JoinForm(room: RoomConnection, code: Memo<Option<String>>) -> impl IntoView {
    let (name, generates_names) = (room.client.name(), room.flag(|view| view.generates_names));
    let join = form::submission(move || {
        let name = Some(if generates_names.get() { matches::Name::default() } else { name.get() });
        let join =
            JoinRoom { id: None, is_room: true, invite: code.get().unwrap_or_default(), name };
        async move { room.post("join", &join).await }
    });
    let field = move || {
        if generates_names.get() {
            view! { <p>{t!(room_nickname_generated)}</p> }.into_any()
        } else {
            view! { <NameField label=t!(room_nickname) placeholder=t!(room_nickname_placeholder) kept=name /> }.into_any()
        }
    };
    view! {
        <form class="stack" on:submit=form::on_submit(join)>
            {field}
            {form::button(join, t!(online_join), "primary")}
            {form::failure(join)}
        </form>
    }
}
