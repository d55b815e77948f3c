//! What goes on whatever page the player is on: their place in a queue, their news, their sign-outs, and a club's code.

use std::time::Duration;

use leptos::{ev, prelude::*, task::spawn_local};
use leptos_router::hooks::use_location;
use protocol::QueueStatus;

use super::{Client, Connection, Queue, club::ClubEntry, news::NewsNotice};
use crate::{
    browser::{
        Cue, Speaker, listen,
        time::{Alarm, uptime},
    },
    text::Localised,
    ui::{LanguageChanges, href, is_route, navigator},
};

const REVOKE_RETRY_DELAY: Duration = Duration::from_secs(20);

#[component]
pub fn Background() -> impl IntoView {
    let client = Client::get()?;
    let alarm = Alarm::new();
    let to_revoke = Memo::new(move |_| client.follow(|own| own.device.to_revoke.first().cloned()));
    Effect::watch(move || to_revoke.get(), move |_, _, _| revoke_token(client, alarm), true);
    listen(ev::online, move |_| revoke_token(client, alarm));
    client.keep_push_in_step();
    Some(view! {
        {LanguageChanges::follow(move || view! { <ClubEntry client /> }.into_any())}
        <QueueBanner client />
        <NewsNotice client />
    })
}

/// Tells the server of the first sign-out that it has yet to hear of, until it has.
fn revoke_token(client: Client, alarm: Alarm) {
    if let Some(token) = client.membership().device.to_revoke.into_iter().next() {
        spawn_local(async move {
            if client.revoke_token(&token).await.is_err() {
                alarm.set_at(uptime() + REVOKE_RETRY_DELAY, move || revoke_token(client, alarm));
            }
        });
    }
}

/// It also leads to the game, once an opponent is found.
#[component]
fn QueueBanner(client: Client) -> impl IntoView {
    let connection = Connection::get(client);
    let (Queue { wanted }, navigate, speaker) = (Queue::get(), navigator(), Speaker::get());
    let meet = move |status: &Option<_>, _: Option<&_>, _| {
        if let Some(Ok(QueueStatus::Paired { id })) = status {
            speaker.play(vec![Cue::Chime]);
            navigate(&format!("/online#{id}"));
            wanted.set(None);
        }
    };
    Effect::watch(move || connection.queue_status.get(), meet, true);
    let path = use_location().pathname;
    let banner = move || {
        let game = wanted.get().filter(|_| !is_route(&path.read(), "/lobby"))?;
        let state = move || {
            if connection.is_down() || matches!(*connection.queue_status.read(), Some(Err(_))) {
                t!(online_queue_reconnecting).into()
            } else {
                t!(online_queue_waiting, game = game.localised())
            }
        };
        Some(view! {
            <aside class="seeking" aria-label=t!(online_queue_label)>
                <a href=href("/lobby")>{state}</a>
                <button class="quiet" on:click=move |_| wanted.set(None)>
                    {t!(online_queue_leave)}
                </button>
            </aside>
        })
    };
    LanguageChanges::follow(move || banner.into_any())
}
