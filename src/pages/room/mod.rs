//! A room: the projector, the host's controls, and each player's phone.

mod all_hands;
mod bracket;
mod controls;
mod entry;
mod gathering;
mod live;
mod reports;
mod standings;
mod terms;
mod tournament;

use battleship::Lettering;
use leptos::prelude::*;
use protocol::{
    ApiError,
    rooms::{Format, RoomId, RoomStatus, RoomView},
};
use store::battleship::without_trailer;

use crate::{
    browser::{Cue, Speaker, StoreSignals, page, time},
    play::online::{Client, PROJECTOR, RoomConnection, dashed, failed, waiting},
    text::{self, Explain},
    ui::{ClockFace, DeadEnd, Reading, Toast, focus_heading, fragment, href, remount},
};
use all_hands::AllHands;
use controls::Controls;
use entry::{Hosting, JoinCard};
use gathering::Gathering;
use standings::{Podium, Standings};
use tournament::Tournament;

/// A room, and how this tab shows it.
#[derive(Clone, Copy)]
struct Screen {
    room: RoomConnection,
    /// Whether it is somebody's own, and so shows their pick and opens their games.
    is_personal: bool,
    /// Whether it shows the room to everyone, large.
    is_large: bool,
    /// The room's code, if it is known here.
    code: Memo<Option<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Invited,
    Removed,
    Inside { is_personal: bool, is_large: bool },
}

/// The fragment is a room's id, with `-` and its code in an invitation; or `new`, to open one.
#[component]
pub fn Room() -> impl IntoView {
    let Some(client) = Client::get() else { return super::lobby::no_server() };
    let fragment = fragment();
    let whole = without_trailer(&fragment);
    let address = whole.trim_end_matches(PROJECTOR);
    let (id, code) = address.split_once('-').unwrap_or((address, ""));
    match id.parse() {
        _ if matches!(id, "" | "new") => {
            view! { <Hosting client is_asked=id == "new" /> }.into_any()
        }
        Ok(id) => room(client, id, code.into(), address != whole),
        Err(_) => missing(),
    }
}

fn room(client: Client, id: RoomId, typed_code: String, is_projector: bool) -> AnyView {
    let room = RoomConnection::open(client, id, is_projector);
    let is_invited = !typed_code.is_empty() && !is_projector;
    let code = Memo::new(move |_| {
        room.with(|view| view.invite.clone())
            .flatten()
            .or_else(|| Some(typed_code.clone()).filter(|code| !code.is_empty()))
    });
    let stage = Memo::new(move |_| {
        room.with(|view| match (view.you.is_some() && !is_projector, view.is_host) {
            _ if view.is_removed && !is_projector => Stage::Removed,
            (false, false) if is_invited => Stage::Invited,
            (is_personal, is_host) => {
                Stage::Inside { is_personal, is_large: is_host || !is_personal }
            }
        })
    });
    remount(move || match stage.get() {
        None => match room.fault() {
            Some(ApiError::NoSuchRoom) => {
                client.forget_room(id);
                missing()
            }
            Some(fault) => failed(fault.explain()),
            None if room.is_down() => failed(t!(online_unreachable).into()),
            None => waiting(),
        },
        Some(Stage::Invited) => untrack(|| view! { <JoinCard room code /> }.into_any()),
        Some(Stage::Removed) => {
            view! { <DeadEnd title=t!(room_removed_title) reason=t!(error_room_removed).into() /> }
                .into_any()
        }
        Some(Stage::Inside { is_personal, is_large }) => {
            untrack(|| inside(Screen { room, is_personal, is_large, code }))
        }
    })
}

fn inside(screen: Screen) -> AnyView {
    let Screen { room, is_personal, is_large, code } = screen;
    if is_personal {
        room.lead_to_game(None);
    }
    let (title, status) = (
        room.fact(|view| Some(title(view))),
        room.fact(|view| Some((view.status, view.terms.format))),
    );
    Effect::new(move || page::set_title(&title.get().unwrap_or_default()));
    request_animation_frame(focus_heading);
    let (is_over, speaker) = (room.flag(|view| view.status == RoomStatus::Over), Speaker::get());
    Effect::watch(
        move || is_over.get(),
        move |&is_over, _, _| speaker.play(Vec::from_iter(is_over.then_some(Cue::Victory))),
        false,
    );
    let (is_playing, is_locked) =
        (room.flag(|view| view.status == RoomStatus::Playing), room.flag(|view| view.is_locked));
    let way_in = move || {
        let code = code.get().filter(|_| is_large && is_playing.get());
        if is_locked.get() && is_large {
            Some(t!(room_is_locked).into())
        } else {
            code.map(|code| t!(room_join_with_html, code = dashed(&code)))
        }
    };
    // The host's form outlasts a change of format.
    let scene =
        Memo::new(move |_| status.get().filter(|(status, _)| *status != RoomStatus::Waiting));
    let store = StoreSignals::get();
    let body = remount(move || {
        let scene = scene.get();
        untrack(|| {
            let needs_pairs =
                room.with(|view| view.hunt.is_some() && view.terms.needs_pairs) == Some(true);
            text::set_lettering(
                needs_pairs
                    .then_some(Lettering::Pairs)
                    .or(store.setting(|settings| settings.lettering)),
            );
            match scene {
                None => view! { <Gathering screen /> }.into_any(),
                Some((RoomStatus::Over, _)) => view! { <Results screen /> }.into_any(),
                Some((_, Format::AllHands)) => view! { <AllHands screen /> }.into_any(),
                Some((_, Format::Arena | Format::Knockout)) => {
                    view! { <Tournament screen /> }.into_any()
                }
            }
        })
    });
    let failure = move || room.failure.get().map(|error| error.explain());
    view! {
        <div class="room" class:large=is_large>
            <header>
                <h1 tabindex="-1" dir="auto">
                    {move || title.get()}
                </h1>
                <p class="way-in" inner_html=way_in />
                <Countdown room />
                {move || is_playing.get().then(|| view! { <Controls screen /> })}
            </header>
            {body}
        </div>
        <Toast when=Signal::derive(move || room.is_down())>
            <p>{t!(online_reconnecting)}</p>
        </Toast>
        <Toast when=Signal::derive(move || room.failure.read().is_some())>
            <p>{failure}</p>
            <button on:click=move |_| room.failure.set(None)>{t!(close)}</button>
        </Toast>
        <Toast when=Signal::derive(move || room.fault().is_some())>
            <p>{move || room.fault().map(|fault| fault.explain())}</p>
            <button data-reload="">{t!(reload)}</button>
        </Toast>
    }
    .into_any()
}

#[component]
fn Countdown(room: RoomConnection) -> impl IntoView {
    let tick = Trigger::new();
    time::every_tick(move || tick.notify());
    let (is_timed, is_idle) = (
        room.flag(|view| view.ends_in.is_some()),
        room.flag(|view| view.is_paused || view.hunt.is_some() && view.round.is_none()),
    );
    let reading = Signal::derive(move || {
        tick.track();
        let left = room.remaining().unwrap_or_default();
        if is_idle.get() { Reading::Idle(left) } else { Reading::Down(left) }
    });
    move || {
        is_timed.get().then(|| {
            view! {
                <div class="timer">
                    <ClockFace label=t!(room_time_left).into() reading />
                </div>
            }
        })
    }
}

#[component]
fn Results(screen: Screen) -> impl IntoView {
    let Screen { room, is_personal, .. } = screen;
    view! {
        <div class="halves">
            <div class="stack">
                <p class="cue" role="status">
                    {move || room.advice().filter(|_| is_personal).unwrap_or(t!(room_over).into())}
                </p>
                <Podium room />
                <Controls screen />
            </div>
            <Standings screen />
        </div>
        <bracket::Bracket screen />
    }
}

fn title(view: &RoomView) -> String {
    view.terms.title.or(format_name(view.terms.format)).into()
}

fn format_name(format: Format) -> &'static str {
    match format {
        Format::AllHands => t!(room_all_hands),
        Format::Arena => t!(room_arena),
        Format::Knockout => t!(room_knockout),
    }
}

fn format_about(format: Format) -> &'static str {
    match format {
        Format::AllHands => t!(room_all_hands_about),
        Format::Arena => t!(room_arena_about),
        Format::Knockout => t!(room_knockout_about),
    }
}

fn missing() -> AnyView {
    view! {
        <DeadEnd
            title=t!(room_missing_title)
            reason=t!(room_missing_reason).into()
            action=t!(room_host)
            to=href("/room")
        />
    }
    .into_any()
}
