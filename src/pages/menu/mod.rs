//! The front page.

mod friends;
mod house_rules;
mod options;
mod unfinished;

use battleship::RoomError;
use leptos::{prelude::*, task::spawn_local};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use logbook::{Logbook, Settings, Table};

use super::Teaser;
use crate::{
    battleship::{Picture, new_game, quick_battle},
    browser::Book,
    ui::{
        Heading, href,
        lazy::{NOT_LOADED, lazy},
    },
};
use options::Options;

lazy!(Unfinished(tables: Memo<Vec<Table>>) in extras = unfinished::Unfinished);

#[component]
pub fn Menu() -> impl IntoView {
    let book = Book::get();
    let navigate = use_navigate();
    let refusal = RwSignal::new(None);
    let begin = Callback::new(move |started: Option<Result<Table, RoomError>>| match started {
        Some(Ok(_)) => navigate("/play", NavigateOptions::default()),
        Some(Err(error)) => refusal.set(Some(error.to_string())),
        None => refusal.set(Some(NOT_LOADED.into())),
    });
    let play = move |_| begin.run(Some(new_game(book, book.setting(Settings::next_game))));
    let is_starting = StoredValue::new(false);
    let play_at_once = move |_| {
        // The Admiral's code may take a moment to fetch, and two presses must not make two games.
        if !std::mem::replace(&mut *is_starting.write_value(), true) {
            spawn_local(async move {
                let started = quick_battle(book, book.setting(Settings::next_game)).await;
                is_starting.try_set_value(false);
                begin.try_run(started);
            });
        }
    };
    let tables = Memo::new(move |_| {
        let mut tables = book.follow(Logbook::unfinished);
        tables.retain(|table| !table.is_untouched());
        tables
    });
    let has_games = Memo::new(move |_| !tables.read().is_empty());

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
                <p class="note refusal" role="status">
                    {move || refusal.get()}
                </p>
                {move || has_games.get().then(|| view! { <Unfinished tables /> })}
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
                    "Six levels, or a friend"
                </Signpost>
                <Signpost route="/words" name="Words">
                    "A crossword tile game"
                </Signpost>
                <Signpost route="/rules" name="Rules">
                    "Learn it in a minute"
                </Signpost>
                <Signpost route="/leaderboard" name="Leaderboard">
                    {if book.with(|logbook| logbook.has_finished::<Table>()) {
                        Teaser().into_any()
                    } else {
                        "Your best wins".into_any()
                    }}
                </Signpost>
                <Signpost route="/settings" name="Settings">
                    "Name, theme and pace"
                </Signpost>
            </nav>
        </div>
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
