//! The rules page.

mod chess;
mod variants;
mod words;

use battleship::{Level, Rules, Ship};
use leptos::{html, prelude::*};

use self::{chess::ChessRules, words::WordsRules};
use crate::{
    games::battleship::{Picture, Silhouette},
    play::level_list,
    ui::{Heading, fragment, href},
};
use variants::Variants;

#[component]
pub fn Instructions() -> impl IntoView {
    let ship = |ship: Ship| {
        view! {
            <li>
                <Silhouette ship />
                <span>
                    <b>{ship.to_string()}</b>
                    " · "
                    {ship.length()}
                </span>
            </li>
        }
    };
    view! {
        <article class="page rules">
            <Heading text="How to play" />
            <p class="motto">
                "Two hidden fleets, one shot a turn. Sink all of theirs before they sink yours. "
                <a href=href("/rules#chess")>"Chess"</a> " and "
                <a href=href("/rules#words")>"Words"</a> " are further down."
            </p>
            <ol class="steps">
                <Step
                    title="Place your ships"
                    text="Each lies across or down, inside the board. Ships may touch, but never overlap."
                >
                    <Picture
                        alt="Three ships on a board; two of them touch"
                        side=6
                        fleet="B2-B5 C2-E2 E5-E6"
                        show_fleet=true
                    />
                </Step>
                <Step
                    title="Fire at a cell"
                    text="You go first. A ring is a miss, a flame is a hit. Trying a cell twice costs nothing."
                >
                    <Picture
                        alt="Three misses and a hit"
                        side=6
                        fleet="B2-B5 C2-E2 E5-E6"
                        shots="A1 D4 F3 B4"
                    />
                </Step>
                <Step
                    title="Sink them all"
                    text="Hit every cell of a ship and it sinks: you learn its name and length, and see where it lay."
                >
                    <Picture
                        alt="A sunk Battleship, shown as a wreck"
                        side=6
                        fleet="B2-B5 C2-E2 E5-E6"
                        shots="A1 D4 F3 B4 B5 B6 B3 B2"
                    />
                </Step>
            </ol>
            <div class="columns">
                <section class="card">
                    <h2>"The fleet"</h2>
                    <p>
                        "Each side has these five, on a board of rows A to J and columns 1 to 10."
                    </p>
                    <ul class="fleet">{Rules::default().ships().map(ship).collect_view()}</ul>
                </section>
                <section class="card">
                    <h2>"The levels"</h2>
                    <p>
                        "The computer knows only what its own shots have told it. All but the Admiral lay their fleets at random."
                    </p>
                    {level_list::<Level>()}
                </section>
            </div>
            <div class="columns" inner_html=include_str!("controls.html") />
            <Variants />
            <ChessRules />
            <WordsRules />
            <a class="button primary" href=href("/")>
                "To your ship"
            </a>
        </article>
    }
}

#[component]
fn Step(title: &'static str, text: &'static str, children: Children) -> impl IntoView {
    view! {
        <li class="card">
            {children()} <div>
                <h2>{title}</h2>
                <p>{text}</p>
            </div>
        </li>
    }
}

/// The heading of another game's rules.
#[component]
fn Chapter(id: &'static str, title: &'static str, motto: &'static str) -> impl IntoView {
    // It is drawn too late for the browser to find it by the address.
    let (heading, wanted) = (NodeRef::<html::H2>::new(), fragment());
    heading.on_load(move |_| {
        if let Some(chapter) = document().get_element_by_id(&wanted) {
            chapter.scroll_into_view();
        }
    });
    view! {
        <h2 class="game" id=id node_ref=heading>
            {title}
        </h2>
        <p class="motto">{motto}</p>
    }
}
