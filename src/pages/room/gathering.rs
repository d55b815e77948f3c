//! A room before it starts: the way in, and who has come.

use leptos::prelude::*;
use protocol::{
    Done,
    rooms::{ROOM_SIZE, Removal, Standing},
};

use super::{Controls, Screen, format_about, standings::badge, terms::TermsForm};
use crate::{
    browser::page,
    play::online::{InvitationLink, RoomConnection, dashed, qr_code},
    ui::{Button, Confirm, PlayerName, open_while},
};

#[component]
pub(super) fn Gathering(screen: Screen) -> impl IntoView {
    let Screen { room, is_personal, is_large, .. } = screen;
    let (own, count) = (
        room.fact(|view| Some(view.you.as_ref()?.standing.clone())),
        room.fact(|view| Some(view.players)),
    );
    let count = move || count.get().unwrap_or(0);
    let about = move || room.with(|view| format_about(view.terms.format));
    if !is_large {
        let welcome = move || {
            own.get().map(|own| {
                view! {
                    {badge(own.number)}
                    <h2>{t!(room_you_are_in, name = matches::Name::isolate(&own.name))}</h2>
                }
            })
        };
        return view! {
            <div class="card stack welcome">
                {welcome} <p class="cue" role="status">
                    {t!(room_wait_for_host)}
                </p> <p class="help">{move || t!(room_players, count = count())}</p>
            </div>
            <p class="card">{about}</p>
        }
        .into_any();
    }
    let is_host = room.flag(|view| view.is_host).get_untracked();
    let terms = room.outgoing("terms");
    let is_short = move || count() < *ROOM_SIZE.start();
    let start = is_host.then(|| {
        let is_idle = Signal::derive(move || is_short() || terms.read().is_some());
        view! {
            <Controls screen>
                <Button
                    name=t!(room_start)
                    class="primary"
                    is_idle
                    press=move || room.send("start", Done {})
                />
            </Controls>
            <p class="help" hidden=move || !is_short()>
                {t!(room_needs_players)}
            </p>
            <TermsForm room wanted=terms />
        }
    });
    view! {
        <div class="halves gathering">
            <WayIn screen />
            <div class="stack">
                <h2 aria-live="polite">{move || t!(room_players, count = count())}</h2>
                <Players room />
                {move || {
                    own.get()
                        .filter(|_| is_personal)
                        .map(|own| view! { <p>{t!(room_you_are_in, name = own.name)}</p> })
                }}
                {start}
                {(!is_host).then(|| view! { <p class="motto">{about}</p> })}
            </div>
        </div>
    }
    .into_any()
}

/// The code, the QR code and the link.
#[component]
pub(super) fn WayIn(screen: Screen) -> impl IntoView {
    let code = screen.code.get_untracked()?;
    let (address, front_page) =
        (page::address(&format!("/room#{}-{code}", screen.room.id)), page::address(""));
    let site = front_page.split_once("//").map_or(&*front_page, |(_, site)| site);
    Some(view! {
        <section class="entrance" aria-label=t!(online_invitation_label)>
            <p inner_html=t!(room_go_to_html, site) />
            <b class="room-code" translate="no">
                {dashed(&code)}
            </b>
            <div
                class="qr"
                role="img"
                aria-label=t!(online_invitation_qr)
                inner_html=qr_code(&address)
            />
            <InvitationLink address />
        </section>
    })
}

/// Everyone, in the order that they joined. The host can remove any of them.
#[component]
pub(super) fn Players(room: RoomConnection) -> impl IntoView {
    let players = room.fact(|view| {
        let mut players: Vec<_> = view
            .standings
            .iter()
            .map(|Standing { number, name, .. }| (*number, name.clone()))
            .collect();
        players.sort_unstable();
        Some(players)
    });
    let (is_host, chosen) =
        (room.flag(|view| view.is_host).get_untracked(), RwSignal::new(None::<String>));
    let open = open_while(Memo::new(move |_| chosen.read().is_some()), move || chosen.set(None));
    let chip = move |(number, name): (usize, String)| {
        let (label, target) = (t!(room_remove_named, name), name.clone());
        let remove = view! {
            <button
                class="quiet"
                aria-label=label
                on:click=move |_| chosen.set(Some(target.clone()))
            >
                "×"
            </button>
        };
        view! { <li>{badge(number)} <PlayerName name /> {is_host.then_some(remove)}</li> }
    };
    view! {
        <ul
            class="chips"
            class:many=move || players.read().as_ref().is_some_and(|players| players.len() > 24)
            aria-label=t!(room_players_title)
            tabindex="0"
        >
            <For each=move || players.get().unwrap_or_default() key=Clone::clone children=chip />
        </ul>
        <Confirm
            title=t!(room_remove_title)
            detail=Signal::derive(move || {
                t!(room_remove_detail, name = chosen.get().unwrap_or_default())
            })
            action=t!(room_remove)
            open
            confirmed=move || {
                chosen.get().into_iter().for_each(|name| room.send("remove", Removal { name }));
            }
        />
    }
}
