//! The front page.

mod doors;
mod house_rules;
mod options;
mod unfinished;

use leptos::prelude::*;
use matches::battleship::Battleship;
use protocol::GameKind;
use store::Settings;

use crate::{
    browser::StoreSignals,
    games::battleship::{Launch, LivePicture, text::terms},
    lazy::lazy,
    play::{
        online::{Client, Seeking},
        versus,
    },
    ui::{Change, Door, Doorplate, Emblem, Heading, StorageRisk},
};
use doors::{DailyState, SmallDoors};
use options::Options;
pub(super) use options::{RuleFields, WarFields};
use unfinished::Unfinished;

#[component]
pub fn Menu() -> impl IntoView {
    const LIVE: &str = "Live, online";
    let daily = DailyState::follow();
    let [first, last] = [true, false]
        .map(|is_first| move || (daily.get().is_waiting() == is_first).then(|| daily.get().door()));
    let ways = Client::get().map_or("On this device, or by challenge", |_| "By link, or here");
    let find = Client::get().map(|_| {
        view! {
            <button
                class="door"
                aria-description=LIVE
                on:click=Seeking::starter(GameKind::Battleship)
            >
                <Doorplate emblem=Emblem::RADAR name="Find an opponent" is_described=true>
                    {LIVE}
                </Doorplate>
            </button>
        }
    });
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
                <div class="people">
                    <Door
                        route="/friends"
                        emblem=Emblem::FLAGS
                        name="Play a friend"
                        is_described=true
                        detail=ways
                    />
                    {find}
                </div>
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

/// Only those who may have such games fetch the code for them. It has its room meanwhile.
fn online_games() -> Option<impl IntoView> {
    let membership = Client::get()?.membership();
    let count =
        Some(membership.games.len()).filter(|&count| count > 0 || membership.account.is_some())?;
    let list = lazy!(OnlineGames in online);
    Some(view! {
        <div class="online-games" class:no-games=count == 0 style=format!("--rows:{count}")>
            {list()}
        </div>
    })
}
