//! What the front page asks the server: whether anyone is waiting for an opponent, and which club this is.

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
    play::online::{Client, ClubLine, Queue},
    text::Localised,
    ui::{Emblem, NavCardLabel},
};

/// The code that asks is fetched after this long, so that it holds up nothing that was wanted at once.
const FIRST_DELAY: Duration = Duration::from_secs(1);
const POLL_MILLIS: u32 = 5000;

/// The first game whose queue has someone else in it.
#[derive(Clone, Copy, Default)]
pub(super) struct Sought(RwSignal<Option<GameKind>>);

/// It is the last thing on the page, so what it brings moves nothing.
#[component]
pub(super) fn Footer(sought: Sought) -> impl IntoView {
    let (is_asking, alarm) = (RwSignal::new(false), Alarm::new());
    if Client::get().is_some() {
        Effect::new(move || alarm.set_at(uptime() + FIRST_DELAY, move || is_asking.set(true)));
    }
    let news = lazy!(pages::ServerNews in online);
    view! { <Provider value=sought>{move || is_asking.get().then(|| news.show_quietly())}</Provider> }
}

#[component]
pub(super) fn FindOpponent(sought: Sought) -> impl IntoView {
    let Sought(sought) = sought;
    let detail = move || match sought.get() {
        None => t!(menu_stranger_detail).into(),
        Some(GameKind::Battleship) => t!(menu_stranger_waiting).into(),
        Some(game) => t!(menu_stranger_waiting_for, game = game.localised()),
    };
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
    }
}

/// Asks the server, for as long as the front page is in sight. A visitor to a members-only club asks nothing more.
#[component]
pub fn ServerNews() -> impl IntoView {
    let (client, Sought(sought)) = (Client::get()?, use_context()?);
    let info = client.club_info();
    let may_ask = Memo::new(move |_| {
        client.follow(|own| own.token.is_some())
            || info.get().is_some_and(|club| !club.is_members_only)
    });
    let ask = move || {
        if may_ask.get_untracked() && page::is_visible() && window().navigator().on_line() {
            spawn_local(async move {
                let waiting = client.waiting().await.unwrap_or_default();
                sought.try_set(waiting.queues.first().copied());
                if waiting.is_challenged {
                    client.keep_in_sync();
                }
            });
        }
    };
    Effect::watch(move || may_ask.get(), move |_, _, _| ask(), true);
    time::every(POLL_MILLIS, ask);
    Some(view! { <ClubLine /> })
}
