use battleship::{Clock, Level, Rules, Setup, Side};
use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::use_navigate};
use logbook::{Logbook, Table};

use super::Teaser;
use crate::{
    battleship::{
        Picture, Start, new_game, next_terms,
        words::{billing, manner},
    },
    browser::Book,
    ui::{Choice, Heading, Pick, href, text::count},
};

/// The front page.
#[component]
pub fn Menu() -> impl IntoView {
    let book = Book::get();
    let navigate = use_navigate();
    let refusal = RwSignal::new(None);
    let start = Callback::new(move |start| match new_game(book, book.setting(next_terms), start) {
        Ok(_) => navigate("/play", NavigateOptions::default()),
        Err(error) => refusal.set(Some(error.to_string())),
    });
    let unfinished = Memo::new(move |_| {
        book.follow(Logbook::unfinished).into_iter().find(|table| !table.is_untouched())
    });

    view! {
        <div class="menu">
            <div class="pitch">
                <Heading text="Battleship" />
                <p class="motto">"Hide your fleet. Find theirs. The computer never peeks."</p>
                {move || unfinished.get().map(|table| view! { <Continue table /> })}
                <div class="buttons starts">
                    <button class="primary" on:click=move |_| start.run(Start::Placing)>
                        "Play"
                    </button>
                    <button on:click=move |_| start.run(Start::Shuffled)>"Quick battle"</button>
                </div>
                <p class="note refusal" role="status">
                    {move || refusal.get()}
                </p>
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
                <Signpost route="/rules" name="Rules">
                    "Learn it in a minute"
                </Signpost>
                <Signpost route="/leaderboard" name="Leaderboard">
                    {if book.with(|logbook| logbook.has_history()) {
                        Teaser().into_any()
                    } else {
                        "Your best wins, and every game".into_any()
                    }}
                </Signpost>
                <Signpost route="/settings" name="Settings">
                    "Name, avatar, theme and pace"
                </Signpost>
            </nav>
        </div>
    }
}

#[component]
fn Continue(table: Table) -> impl IntoView {
    let book = Book::get();
    let progress = table
        .game()
        .map_or("placing ships".into(), |game| count(game.score(Side::Home).shots, "shot"));
    view! {
        <div class="resume card">
            <p>
                <b>"A battle is waiting"</b>
                <small>{billing(&table.terms.players, table.terms.rules)} " · " {progress}</small>
            </p>
            <a class="button" href=href("/play") on:click=move |_| book.set_current_game(table.id)>
                "Continue"
            </a>
        </div>
    }
}

#[component]
fn Options() -> impl IntoView {
    let book = Book::get();
    let level = move || book.setting(|settings| settings.level);
    let limits =
        [3, 5, 10].map(|minutes| Pick::new(Clock::Shared(minutes), format!("{minutes} min")));
    let set_clock = move |clock| {
        book.change_settings(|settings| {
            let mut setup = Setup::from(settings.rules);
            setup.clock = clock;
            settings.rules = Rules::try_from(setup).unwrap_or(settings.rules);
        });
    };
    view! {
        <Choice
            legend="Level"
            options=Level::ALL.iter().map(|&level| Pick::new(level, level.name())).collect()
            chosen=level
            choose=move |level| book.change_settings(|settings| settings.level = level)
        />
        <p class="help">{move || manner(level())}</p>
        <Choice
            legend="Clock"
            options=[Pick::new(Clock::Unlimited, "No limit")].into_iter().chain(limits).collect()
            chosen=move || book.setting(|settings| settings.rules.clock())
            choose=set_clock
        />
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
