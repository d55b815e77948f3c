//! Strangers: finding one to play, watching them, and how they rank.

mod leaders;
mod player;
mod queue;
mod summaries;

use leptos::prelude::*;

use crate::{
    browser::server::RequestError,
    play::online::{Client, Connection, failed, waiting},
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
        Some(fault) => Some(failed(fault.to_string())),
        None if connection.is_down() => Some(failed(RequestError::Unreachable.to_string())),
        None => live.read().is_none().then(waiting),
    };
    let account = Signal::derive(move || {
        client.account().map_or("Sign up to get a rating".into(), |name| {
            format!("Signed in as {}", matches::Name::isolate(&name))
        })
    });
    let watch = move || {
        live.get().map(|games| {
            view! { <Summaries title="Live games" games when_empty="No strangers are playing just now." /> }
        })
    };
    view! {
        <div class="page lobby">
            <Heading text="Lobby" />
            <QueueCard client />
            <NavCard route="/account" emblem=Emblem::KEY name="Account" detail=account />
            <NavCard
                route="/leaderboard#rated"
                emblem=Emblem::CUP
                name="Ratings"
                detail="The best players here"
            />
            {watch}
            {trouble}
        </div>
    }
    .into_any()
}

pub(super) fn no_server() -> AnyView {
    let reason = "This copy of Wardroom has no server, so friends play on one device.".into();
    view! { <DeadEnd title="No online play here" reason /> }.into_any()
}
