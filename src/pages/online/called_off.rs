use leptos::prelude::*;
use protocol::{Command, Origin};

use crate::{
    play::online::{GameConnection, RematchNotices, text},
    ui::{Heading, href},
};

/// Why a game has no result, and the ways on. Those who had met can try again, and keep their score.
#[component]
pub(super) fn CalledOff(online: GameConnection) -> impl IntoView {
    let (reason, origin, can_replay, next) = untrack(|| {
        online.with(|view| {
            let can_replay =
                view.seat.is_some() && view.players.iter().all(|player| player.name.is_some());
            Some((text::ending(view)?, view.origin, can_replay, view.rematch))
        })
    })??;
    let (action, route) = match origin {
        Origin::Queue => (t!(online_back_to_lobby), "/lobby"),
        Origin::Invitation => (t!(online_play_friend), "/friends"),
    };
    let rematch = can_replay.then(|| match next {
        Some(next) => view! {
            <a class="button" href=href(&format!("/online#{next}"))>
                {t!(online_rematch)}
            </a>
        }
        .into_any(),
        None => {
            view! { <button on:click=move |_| _ = online.send(Command::Rematch)>{t!(online_rematch)}</button> }
                .into_any()
        }
    });
    Some(view! {
        <div class="page adrift">
            <Heading text=t!(online_called_off_title) />
            <p>{t!(sentences, first = reason, second = t!(online_called_off_no_result))}</p>
            <a class="button primary" href=href(route)>
                {action}
            </a>
            {rematch}
            <p class="note refusal" aria-live="polite">
                {move || online.refusal()}
            </p>
        </div>
        <RematchNotices online />
    })
}
