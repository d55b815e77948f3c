//! The front page.

mod friends;
mod house_rules;
mod options;
mod unfinished;

use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::use_navigate};
use logbook::{Logbook, Settings, Table};

use super::Teaser;
use crate::{
    battleship::{Picture, Start, new_game},
    browser::Book,
    ui::{Heading, href, lazy::lazy},
};
use options::Options;

lazy!(Unfinished(tables: Memo<Vec<Table>>) in extras = unfinished::Unfinished);

#[component]
pub fn Menu() -> impl IntoView {
    let book = Book::get();
    let navigate = use_navigate();
    let refusal = RwSignal::new(None);
    let start = Callback::new(move |start| {
        match new_game(book, book.setting(Settings::next_game), start) {
            Ok(_) => navigate("/play", NavigateOptions::default()),
            Err(error) => refusal.set(Some(error.to_string())),
        }
    });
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
                    <button class="primary" on:click=move |_| start.run(Start::Placing)>
                        "Play"
                    </button>
                    <button on:click=move |_| start.run(Start::Shuffled)>"Quick battle"</button>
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
                <Signpost route="/rules" name="Rules">
                    "Learn it in a minute"
                </Signpost>
                <Signpost route="/leaderboard" name="Leaderboard">
                    {if book.with(|logbook| logbook.has_history()) {
                        Teaser().into_any()
                    } else {
                        "Best wins, and every game".into_any()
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
