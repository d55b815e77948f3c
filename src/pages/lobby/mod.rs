//! Strangers: finding one to play, watching them, and how they rank.

mod agent;
mod leaders;
mod player;
mod queue;
mod summaries;

use leptos::prelude::*;

use crate::{
    play::online::{Client, Inquiry, Seeking},
    ui::{DeadEnd, Door, Emblem, Heading},
};
pub use leaders::Leaders;
pub use player::PlayerPage;
use queue::Queue;
use summaries::Summaries;

#[component]
pub fn Lobby() -> impl IntoView {
    let Some(client) = Client::get() else { return no_server() };
    let seeking = Seeking::get();
    client.keep_in_sync();
    if seeking.agent.read_untracked().is_none() {
        seeking.agent.set(Some(agent::agent));
    }
    let lobby = Inquiry::<protocol::Lobby>::new("/lobby".into()).every(3000);
    let is_answered = Memo::new(move |_| seeking.answer.read().is_some());
    // The player is one of those counted.
    Effect::watch(move || is_answered.get(), move |_, _, _| lobby.ask(), false);
    let crowds = Memo::new(move |_| lobby.get().map(|it| it.crowds).unwrap_or_default());
    let live = Memo::new(move |_| lobby.get().map(|it| it.live));
    let account = Signal::derive(move || {
        client.account().map_or("Keep a name, and earn a rating".into(), |name| {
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
            <Queue crowds />
            <Door route="/account" emblem=Emblem::KEY name="Account" detail=account />
            <Door
                route="/leaderboard#rated"
                emblem=Emblem::CUP
                name="Ratings"
                detail="The best on this server"
            />
            {watch}
            {lobby.news()}
        </div>
    }
    .into_any()
}

pub(super) fn no_server() -> AnyView {
    let reason = "This copy of Wardroom has no server, so friends play on one device.".into();
    view! { <DeadEnd title="No online play here" reason /> }.into_any()
}
