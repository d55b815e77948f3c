//! The front page.

mod doors;
mod house_rules;
mod options;
mod unfinished;

use leptos::prelude::*;
use matches::battleship::Battleship;
use store::Settings;

use crate::{
    browser::StoreSignals,
    games::battleship::{Launch, LivePicture, text::terms},
    lazy::lazy,
    play::{online::Client, versus},
    ui::{Change, Door, Emblem, Heading, StorageRisk},
};
use doors::SmallDoors;
use options::Options;
pub(super) use options::{RuleFields, WarFields};
use unfinished::Unfinished;

#[component]
pub fn Menu() -> impl IntoView {
    let (daily, has_streak) = doors::daily();
    let (first, last) = if has_streak { (Some(daily), None) } else { (None, Some(daily)) };
    let ways =
        Client::get().map_or("On this device, or by challenge", |_| "By link, or on this device");
    view! {
        <div class="menu">
            <LivePicture />
            <div class="pitch">
                <Heading text="Battleship" />
                <p class="motto">"Hide your fleet. Find theirs."</p>
                {online_games()}
                <Unfinished />
                {first}
                <PlayDoor />
                <Door
                    route="/friends"
                    emblem=Emblem::FLAGS
                    name="Play a friend"
                    label="Play a friend"
                    detail=ways
                />
                {last}
            </div>
            <SmallDoors />
        </div>
        <StorageRisk advice=". To be safe, export them from the leaderboard, or install Wardroom." />
    }
}

/// The next battle, with its choices folded under one line.
#[component]
fn PlayDoor() -> impl IntoView {
    let (store, launch, is_open) = (StoreSignals::get(), Launch::new(), RwSignal::new(false));
    let next = move || store.setting(Settings::next_battle);
    let summary = Signal::derive(move || {
        store.setting(|settings| {
            let who = match settings.seating {
                None => settings.level.name().into(),
                Some(_) => versus(&settings.company::<Battleship>(2)),
            };
            format!("{who} · {}", terms(settings.next_rules()))
        })
    });
    view! {
        <div class="door first">
            {Emblem::SIGHTS.view()}
            <button class="play" on:click=move |_| launch.to_placing(next())>
                "Play"
            </button> <button class="at-once" on:click=move |_| launch.to_sea(next())>
                "Quick battle"
            </button> <Change summary is_open />
        </div>
        {launch.news()}
        {move || {
            is_open
                .get()
                .then(|| {
                    view! {
                        <div class="card fields">
                            <Options />
                        </div>
                    }
                })
        }}
    }
}

/// Only those who have such games fetch the code for them. It has its room meanwhile.
fn online_games() -> Option<impl IntoView> {
    let count = Some(Client::get()?.membership().games.len()).filter(|&count| count > 0)?;
    let list = lazy!(OnlineGames in online);
    Some(view! {
        <div class="online-games" style=format!("--rows:{count}")>
            {list()}
        </div>
    })
}
