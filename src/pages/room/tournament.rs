//! An arena or a knockout, between one's games or on the projector.

use leptos::prelude::*;
use protocol::rooms::{Activity, Format, Readiness, RoomGame};

use super::{Screen, Standings, bracket::Bracket, live::LiveGame};
use crate::ui::href;

#[component]
pub(super) fn Tournament(screen: Screen) -> impl IntoView {
    let Screen { room, is_personal, .. } = screen;
    let notice = room.fact(|view| match view.ends_in {
        _ if view.is_paused => Some(t!(room_is_paused)),
        Some(0) => Some(t!(room_last_games)),
        _ => None,
    });
    let cue = move || if is_personal { room.advice() } else { notice.get().map(String::from) };
    let choice = room.fact(|view| {
        let you = view.you.as_ref().filter(|you| {
            view.ends_in != Some(0) && (you.is_out || view.terms.format == Format::Arena)
        })?;
        Some((you.activity == Activity::Ready, you.is_out))
    });
    let button = move || {
        let (is_ready, is_out) = choice.get().filter(|_| is_personal)?;
        let name = match (is_ready, is_out) {
            (true, _) => t!(room_take_break),
            (false, true) => t!(room_for_fun),
            (false, false) => t!(room_ready),
        };
        Some(view! {
            <button
                class:primary=!is_ready
                on:click=move |_| room.send("ready", Readiness { is_ready: !is_ready })
            >
                {name}
            </button>
        })
    };
    let is_knockout = room.flag(|view| view.terms.format == Format::Knockout).get_untracked();
    let games = room.fact(|view| Some(view.games.clone()).filter(|games| !games.is_empty()));
    let link = |RoomGame { id, names }| {
        let [first, second] = names.map(|name| {
            name.map_or(t!(room_computer).into(), |name| matches::Name::isolate(&name))
        });
        view! {
            <li>
                <a class="button" href=href(&format!("/online#{id}"))>
                    {t!(versus, first, second)}
                </a>
            </li>
        }
    };
    let to_watch = move || {
        Some(view! {
            <section class="stack">
                <h2 class="caption">{t!(room_games)}</h2>
                <ul class="buttons">{games.get()?.into_iter().map(link).collect_view()}</ul>
            </section>
        })
    };
    view! {
        <div class="next-step">
            <p class="cue" role="status">
                {cue}
            </p>
            {button}
        </div>
        <div class="halves" class:knockout=is_knockout>
            {if is_knockout {
                view! { <Bracket screen /> }.into_any()
            } else {
                view! { <Standings screen /> }.into_any()
            }}
            {if is_personal { to_watch.into_any() } else { view! { <LiveGame room /> }.into_any() }}
        </div>
    }
}
