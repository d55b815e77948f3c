//! The front page.

mod house_rules;
mod options;
mod unfinished;

use std::error::Error;

use battleship::Rules;
use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::use_navigate};
use matches::{Record, battleship::Battleship};
use store::{Settings, Store};

use crate::{
    browser::StoreSignals,
    games::battleship::{Picture, quick_battle, text::rules_name},
    lazy::lazy,
    play::online::{Client, PlayAFriend},
    ui::{
        Heading, StorageRisk, href,
        text::{count, score},
    },
};
use options::Options;
pub(super) use options::WarFields;
use unfinished::Unfinished;

#[component]
pub fn Menu() -> impl IntoView {
    let (store, navigate, refusal) = (StoreSignals::get(), use_navigate(), RwSignal::new(None));
    let begin =
        Callback::new(move |record: Result<Record<Battleship>, Box<dyn Error>>| match record {
            Ok(record) => {
                store.begin(record);
                navigate("/play", NavigateOptions::default());
            }
            Err(error) => refusal.set(Some(error.to_string())),
        });
    let play = move |_| begin.run(store.setting(Settings::next_battle).map_err(Into::into));
    let play_at_once = move |_| begin.run(quick_battle(store));
    view! {
        <div class="menu">
            <div class="pitch">
                <Heading text="Battleship" />
                <p class="motto">"Hide your fleet. Find theirs. The computer never peeks."</p>

                <div class="buttons starts">
                    <button class="primary" on:click=play>
                        "Play"
                    </button>
                    <button on:click=play_at_once>"Quick battle"</button>
                </div>
                <PlayAFriend game="battleship" />
                <p class="note refusal" role="status">
                    {move || refusal.get()}
                </p>
                {online_games()}
                <Unfinished />
                <Options />
            </div>
            <Picture
                alt="A battle under way on a sea chart: one ship sunk, another hit twice"
                side=10
                fleet="B2-B6 D9-G9 I2-I4 E4-G4 J7-J8"
                shots="E6 H7 D2 C8 F4 E4 D4 G4 G2 I6 A9 F7 C5 B4 B5"
                show_fleet=true
            />
            <nav class="signposts" aria-label="More">
                <Signpost route="/daily" name="Daily battle">
                    "One fleet for everyone"
                </Signpost>
                <Signpost route="/challenge" name="Challenge">
                    "Send a friend your fleet"
                </Signpost>
                <Signpost route="/chess" name="Chess">
                    {move || series(store, "chess").unwrap_or("Six levels, or a friend".into())}
                </Signpost>
                <Signpost route="/words" name="Words">
                    {move || series(store, "words").unwrap_or("A crossword tile game".into())}
                </Signpost>
                <Signpost route="/rules" name="Rules">
                    "Learn it in a minute"
                </Signpost>
                <Signpost route="/leaderboard" name="Leaderboard">
                    {move || record(store).unwrap_or("Your best wins".into())}
                </Signpost>
                <Signpost route="/settings" name="Settings">
                    "Name, theme and pace"
                </Signpost>
            </nav>
        </div>
        <StorageRisk>
            <a href=href("/leaderboard")>"export them"</a>
        </StorageRisk>
    }
}

#[component]
fn Signpost(route: &'static str, name: &'static str, children: Children) -> impl IntoView {
    view! {
        <a class="card" href=href(route)>
            <b>{name}</b>
            " "
            <small>{children()}</small>
        </a>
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

/// The score of a series that is waiting in another game.
fn series(store: StoreSignals, game: &str) -> Option<String> {
    Some(format!(
        "Your series stands at {}",
        score(&store.follow(|store| store.open_series(game))?)
    ))
}

/// `12 games played · best win 41 shots`, once there are any.
fn record(store: StoreSignals) -> Option<String> {
    let history = store.follow(Store::history::<Battleship>);
    let own_wins =
        history.iter().filter(|it| it.players.level().is_some() && it.ranked_winner().is_some());
    let best = own_wins.min_by_key(|win| win.figures.shots[0]).map(|win| {
        let rules = Some(win.league().terms).filter(|&rules| rules != Rules::default());
        let rules = rules.map(|rules| format!(" ({})", rules_name(rules))).unwrap_or_default();
        format!(" · best win {}{rules}", count(win.figures.shots[0], "shot"))
    });
    (!history.is_empty())
        .then(|| count(history.len(), "game") + " played" + &best.unwrap_or_default())
}
