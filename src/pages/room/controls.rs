//! What the host can do.

use leptos::prelude::*;
use protocol::{
    Done,
    rooms::{RoomSettings, RoomStatus, RoomView},
};

use super::{
    Screen,
    entry::JoinForm,
    gathering::{Players, WayIn},
};
use crate::{
    browser::files,
    play::online::ProjectorLink,
    text,
    ui::{Confirm, Dialog, More},
};

/// Nothing, for anyone but the host.
#[component]
pub(super) fn Controls(
    screen: Screen,
    /// The main button, if this has none of its own.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let Screen { room, is_personal, code, .. } = screen;
    let status = untrack(|| room.with(|view| view.is_host.then_some(view.status)))??;
    let switch = move |is_on: Memo<bool>,
                       [off, on]: [&'static str; 2],
                       set: fn(&mut RoomSettings) -> &mut Option<bool>| {
        let press = move |_| {
            let mut settings = RoomSettings::default();
            *set(&mut settings) = Some(!is_on.get());
            room.send("settings", settings);
        };
        view! { <button on:click=press>{move || if is_on.get() { on } else { off }}</button> }
    };
    let [is_ending, is_resetting, is_joining, shows_players] =
        [(); 4].map(|()| RwSignal::new(false));
    let opener = |name: &'static str, class: &'static str, open: RwSignal<bool>| {
        view! {
            <button class=class on:click=move |_| open.set(true)>
                {name}
            </button>
        }
    };
    let main = match status {
        RoomStatus::Waiting => children.map(|children| children()).into_any(),
        RoomStatus::Playing => {
            switch(room.flag(|view| view.is_paused), [t!(room_pause), t!(room_resume)], |set| {
                &mut set.is_paused
            })
            .into_any()
        }
        RoomStatus::Over => view! {
            {opener(t!(play_again), "primary", is_resetting)}
            <button on:click=move |_| _ = room.with(download)>{t!(room_download)}</button>
        }
        .into_any(),
    };
    let may_join = room.flag(|view| view.you.is_none());
    Some(view! {
        <div class="buttons controls">
            {main}
            <More>
                {(status != RoomStatus::Waiting)
                    .then(|| opener(t!(room_players_title), "", shows_players))}
                {switch(
                    room.flag(|view| view.is_locked),
                    [t!(room_lock), t!(room_unlock)],
                    |set| &mut set.is_locked,
                )}
                {switch(
                    room.flag(|view| view.generates_names),
                    [t!(room_generate), t!(room_generate_off)],
                    |set| &mut set.generates_names,
                )}
                {switch(
                    room.flag(|view| view.admits_bots),
                    [t!(room_admit_bots), t!(room_refuse_bots)],
                    |set| &mut set.admits_bots,
                )} {move || may_join.get().then(|| opener(t!(room_play_too), "", is_joining))}
                {is_personal.then(|| view! { <ProjectorLink id=room.id class="button" /> })}
                {(status == RoomStatus::Playing).then(|| opener(t!(room_end), "", is_ending))}
            </More>
        </div>
        <Confirm
            title=t!(room_end_title)
            detail=t!(room_end_detail)
            action=t!(room_end)
            open=is_ending
            confirmed=move || room.send("end", Done {})
        />
        <Confirm
            title=t!(room_again_title)
            detail=t!(room_again_detail)
            action=t!(play_again)
            class="primary"
            open=is_resetting
            confirmed=move || room.send("again", Done {})
        />
        <Dialog title=t!(room_play_too) open=is_joining>
            <p>{t!(room_play_too_help)}</p>
            <ProjectorLink id=room.id class="button" />
            <JoinForm room code />
            <button on:click=move |_| is_joining.set(false)>{t!(close)}</button>
        </Dialog>
        <Dialog title=t!(room_players_title) open=shows_players>
            <Players room />
            <WayIn screen />
            <div class="buttons">
                <button on:click=move |_| shows_players.set(false)>{t!(close)}</button>
            </div>
        </Dialog>
    })
}

fn download(view: &RoomView) {
    let headings = [
        t!(room_place),
        t!(room_name),
        t!(room_points),
        t!(room_wins),
        t!(room_draws),
        t!(room_losses),
    ];
    // Where a comma is the decimal mark, a spreadsheet expects semicolons.
    let separator = if text::decimal_mark() == "," { ';' } else { ',' };
    files::download("wardroom-results.csv", &view.to_csv(headings, separator));
}
