//! Strangers: finding one to play, watching them, and how they rank.

mod leaders;
mod player;
mod queue;
mod summaries;

use leptos::prelude::*;

use crate::{
    browser::server::RequestError,
    play::online::{Client, Connection, failed, waiting},
    text::{Explain, given_name},
    ui::{DeadEnd, Emblem, Heading, NavCard},
};
pub use leaders::Leaders;
pub use player::PlayerPage;
use queue::QueueCard;
use summaries::Summaries;

#[component]
pub fn Lobby() -> impl IntoView {
    let Some(client) = Client::get() else { return no_server() };
    let connection = Connection::get(client);
    client.keep_in_sync();
    connection.follow_lobby();
    let live = Memo::new(move |_| connection.lobby.get().map(|lobby| lobby.live));
    let trouble = move || match connection.fault.get() {
        Some(fault) => Some(failed(fault.explain())),
        None if connection.is_down() => Some(failed(RequestError::Unreachable.explain())),
        None => live.read().is_none().then(waiting),
    };
    let account = Signal::derive(move || {
        client.account().map_or(t!(lobby_account_guest).into(), |name| {
            t!(lobby_account_signed_in, name = given_name(&name))
        })
    });
    let watch = move || {
        live.get().map(|games| {
            view! { <Summaries title=t!(lobby_live) games when_empty=t!(lobby_live_empty) /> }
        })
    };
    view! {
        <div class="page lobby">
            <Heading text=t!(lobby_title) />
            <QueueCard client />
            <NavCard route="/account" emblem=Emblem::KEY name=t!(lobby_account) detail=account />
            <NavCard
                route="/leaderboard#rated"
                emblem=Emblem::CUP
                name=t!(lobby_ratings)
                detail=t!(lobby_ratings_detail)
            />
            {watch}
            {trouble}
        </div>
    }
    .into_any()
}

pub(super) fn no_server() -> AnyView {
    let reason = t!(lobby_no_server).into();
    view! { <DeadEnd title=t!(lobby_no_server_title) reason /> }.into_any()
}
