//! Whether anyone is waiting for an opponent.

use std::time::Duration;

use leptos::{context::Provider, prelude::*, task::spawn_local};
use protocol::GameKind;

use crate::{
    browser::{
        page,
        time::{self, Alarm, uptime},
    },
    lazy::lazy,
    pages,
    play::online::{Client, Queue},
    text::Localised,
    ui::{Emblem, NavCardLabel},
};

/// The code that asks is fetched after this long, so that it holds up nothing that was wanted at once.
const FIRST_DELAY: Duration = Duration::from_secs(1);
const POLL_MILLIS: u32 = 5000;

/// The first game whose queue has someone else in it.
#[derive(Clone, Copy)]
struct Sought(RwSignal<Option<GameKind>>);

#[component]
pub(super) fn FindOpponent() -> impl IntoView {
    let (sought, is_asking, alarm) = (RwSignal::new(None), RwSignal::new(false), Alarm::new());
    if Client::get().is_some() {
        Effect::new(move || alarm.set_at(uptime() + FIRST_DELAY, move || is_asking.set(true)));
    }
    let detail = move || match sought.get() {
        None => t!(menu_stranger_detail).into(),
        Some(GameKind::Battleship) => t!(menu_stranger_waiting).into(),
        Some(game) => t!(menu_stranger_waiting_for, game = game.localised()),
    };
    let poll = lazy!(pages::WaitingPoll in online);
    view! {
        <button
            class="nav-card needs-server"
            class:waiting=move || sought.read().is_some()
            aria-description=detail
            on:click=Queue::starter(move || sought.get().unwrap_or_default())
        >
            <NavCardLabel emblem=Emblem::RADAR name=t!(menu_stranger) is_described=true>
                {detail}
            </NavCardLabel>
        </button>
        <Provider value=Sought(
            sought,
        )>{move || is_asking.get().then(|| poll.show_quietly())}</Provider>
    }
}

/// Asks the server, for as long as the front page is in sight.
#[component]
pub fn WaitingPoll() -> impl IntoView {
    let (client, Sought(sought)) = (Client::get()?, use_context()?);
    let ask = move || {
        if page::is_visible() && window().navigator().on_line() {
            spawn_local(async move {
                let waiting = client.waiting().await.unwrap_or_default();
                sought.try_set(waiting.queues.first().copied());
                if waiting.is_challenged {
                    client.keep_in_sync();
                }
            });
        }
    };
    ask();
    time::every(POLL_MILLIS, ask);
    Some(())
}
