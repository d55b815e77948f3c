//! The front page.

mod cards;
mod house_rules;
mod options;
mod rooms;
mod unfinished;
mod waiting;

use characters::HasCharacters;
use leptos::prelude::*;
use matches::battleship::Battleship;
use store::Settings;

use crate::{
    browser::StoreSignals,
    games::battleship::{Launch, LivePicture, PLACEMENT, text::terms},
    lazy::lazy,
    pages,
    play::{online::Client, portrait, versus},
    text::LevelText,
    ui::{Change, Emblem, Heading, NavCard, StorageRisk},
};
use cards::{DailyState, SmallCards};
pub(super) use options::{RuleFields, WarFields};
use rooms::{LastRoom, RoomEntrances};
use unfinished::Unfinished;
pub use waiting::ServerNews;
use waiting::{FindOpponent, Footer, Sought};

#[component]
pub fn Menu() -> impl IntoView {
    let (daily, sought) = (DailyState::follow(), Sought::default());
    let [first, last] = [true, false]
        .map(|is_first| move || (daily.get().is_waiting() == is_first).then(|| daily.get().card()));
    PLACEMENT.preload();
    view! {
        <div class="menu">
            <LivePicture />
            <div class="pitch">
                <Heading text=t!(menu_title) />
                <p class="motto">{t!(menu_motto)}</p>
                <LastRoom />
                {online_games()}
                <Unfinished />
                {first}
                <PlayCard />
                <div class="people">
                    <NavCard
                        route="/friends"
                        emblem=Emblem::FLAGS
                        name=t!(menu_friend)
                        is_described=true
                        detail=t!(menu_friend_detail)
                    />
                    <FindOpponent sought />
                </div>
                <RoomEntrances />
                {last}
            </div>
            <SmallCards />
        </div>
        <StorageRisk advice=t!(menu_storage_risk) />
        <Footer sought />
    }
}

/// The next battle, with its choices folded under one line.
#[component]
fn PlayCard() -> impl IntoView {
    let (store, launch, is_open) = (StoreSignals::get(), Launch::new(), RwSignal::new(false));
    let next = move || store.setting(Settings::next_battle);
    let summary = Signal::derive(move || {
        store.setting(|settings| {
            let who = match settings.seating {
                None => settings.level.title().into(),
                Some(_) => versus(&settings.company::<Battleship>(2)),
            };
            // Weapons have their own box, beside this.
            let mut unarmed = settings.clone();
            unarmed.arm(false);
            format!("{who} · {}", terms(unarmed.next_rules()))
        })
    });
    let opponent = Memo::new(move |_| {
        store.setting(|settings| {
            settings.seating.is_none().then(|| Battleship::character(settings.level))
        })
    });
    let emblem = move || {
        opponent.get().map_or_else(
            || Emblem::SIGHTS.view().into_any(),
            |opponent| portrait(opponent).into_any(),
        )
    };
    let options = lazy!(options::Options in battle_extras);
    view! {
        <div class="nav-card first">
            {emblem} <button class="play" on:click=move |_| launch.to_placing(next())>
                {t!(play)}
            </button> <button class="at-once" on:click=move |_| launch.to_sea(next())>
                {t!(menu_quick_battle)}
            </button> <Change summary is_open /> <label class="arm">
                <input
                    type="checkbox"
                    prop:checked=move || {
                        store.setting(|settings| settings.rules.weapons().is_some())
                    }
                    on:change=move |event| {
                        store
                            .change_settings(|settings| settings.arm(event_target_checked(&event)));
                    }
                />
                {t!(menu_weapons)}
            </label>
        </div>
        {launch.news()}
        {move || is_open.get().then(|| view! { <div class="card fields">{options.show()}</div> })}
    }
}

/// Only those who may have such games fetch the code for them. It has its room meanwhile.
fn online_games() -> Option<impl IntoView> {
    let client = Client::get()?;
    let count = Memo::new(move |_| client.follow(|own| own.games.len()));
    let has_any = Memo::new(move |_| count.get() > 0);
    let list = move || {
        view! {
            <div class="online-games" style=move || format!("--rows:{}", count.get())>
                {lazy!(pages::OnlineGames in online).show()}
            </div>
        }
    };
    Some(move || has_any.get().then(list))
}
