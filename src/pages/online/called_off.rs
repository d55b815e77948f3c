use leptos::prelude::*;
use protocol::{Command, GameView, Origin, rooms::RoomId};

use crate::{
    play::online::{BackToRoom, GameConnection, RematchNotices, RoomConnection, text},
    ui::{Heading, href},
};

/// Why a game has no result, and the ways on. Those who had met can try again, and keep their score.
#[component]
pub(super) fn CalledOff(online: GameConnection) -> impl IntoView {
    if let Some(id) = online.fact(|view| view.room).get_untracked() {
        return Some(forfeit(online, id));
    }
    let (reason, origin, can_replay, next) = untrack(|| {
        online.with(|view| {
            let can_replay = view.seat.is_some()
                && view.challenged.is_none()
                && view.players.iter().all(|player| player.name.is_some());
            Some((text::ending(view)?, view.origin, can_replay, view.rematch))
        })
    })??;
    let (action, route) = match origin {
        Origin::Queue | Origin::Open | Origin::Challenge => (t!(online_back_to_lobby), "/lobby"),
        Origin::Invitation | Origin::Room => (t!(online_play_friend), "/friends"),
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
    Some(
        view! {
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
        }
        .into_any(),
    )
}

/// In a room, a game that never began is lost by whoever is to blame.
fn forfeit(online: GameConnection, id: RoomId) -> AnyView {
    let room = RoomConnection::of_game(online);
    let verdict = |view: &GameView| match view.seat {
        Some(seat) if view.no_shows.contains(&seat) => Some(t!(room_no_show_own).into()),
        Some(_) if !view.no_shows.is_empty() => Some(t!(room_no_show_other).into()),
        _ => text::ending(view),
    };
    view! {
        <div class="page adrift">
            <Heading text=t!(room_no_show_title) />
            <p>{untrack(|| online.with(verdict))}</p>
            <BackToRoom id room />
        </div>
    }
    .into_any()
}
