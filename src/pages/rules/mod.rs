//! The rules page: Battleship in one screen, and the rest a press away.

mod chess;
mod variants;
mod words;

use leptos::{html, prelude::*};
use matches::battleship::Battleship;

use self::{chess::ChessRules, words::WordsRules};
use crate::{
    games::battleship::Picture,
    play::level_list,
    ui::{Heading, fragment, href},
};
use variants::{Variants, Weapons};

const FLEET: &str = "F2-F6 B2-B5 C1-E1 D3-D5 A5-A6";

#[component]
pub fn Instructions() -> impl IntoView {
    view! {
        <article class="page rules">
            <Heading text="How to play" />
            <p class="motto">"Sink all their ships before they sink yours."</p>
            <ol class="steps">
                <Step
                    title="Place your ships"
                    text="Put your five ships on your board, across or down. The other side cannot see them."
                >
                    <Picture alt="Five ships on a board" side=6 fleet=FLEET show_fleet=true />
                </Step>
                <Step
                    title="Take turns to fire"
                    text="Choose one cell of their board. A ring means a miss. A flame means a hit."
                >
                    <Picture alt="Three misses and a hit" side=6 fleet=FLEET shots="A1 C5 E3 B4" />
                </Step>
                <Step
                    title="Sink them all"
                    text="Hit every cell of a ship, and it sinks. Sink all five, and you win."
                >
                    <Picture alt="A sunk ship" side=6 fleet=FLEET shots="A1 C5 E3 B4 B5 B6 B3 B2" />
                </Step>
            </ol>
            <a class="button primary" href=href("/")>
                "Play Battleship"
            </a>
            <div class="chapters">
                <Chapter id="controls" title="Controls and clocks">
                    <div class="columns" inner_html=include_str!("controls.html") />
                </Chapter>
                <Chapter id="computer" title="The computer">
                    <p>"It never sees your ships. It knows only what its own shots have found."</p>
                    {level_list::<Battleship>()}
                </Chapter>
                <Chapter id="variants" title="Other boards and rules">
                    <Variants />
                </Chapter>
                <Chapter id="weapons" title="Weapons">
                    <Weapons />
                </Chapter>
                <Chapter id="friends" title="With friends, and online">
                    <div class="columns" inner_html=include_str!("friends.html") />
                </Chapter>
                <Chapter id="learning" title="Puzzles, reviews and rank">
                    <div class="columns" inner_html=include_str!("learning.html") />
                </Chapter>
                <Chapter id="chess" title="Chess">
                    <ChessRules />
                </Chapter>
                <Chapter id="words" title="Words">
                    <WordsRules />
                </Chapter>
            </div>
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

/// It is folded, unless the address names it. The id is on its content, so that a browser unfolds the
/// prerendered one by itself.
#[component]
fn Chapter(id: &'static str, title: &'static str, children: Children) -> impl IntoView {
    let (node, is_wanted) = (NodeRef::<html::Details>::new(), fragment() == id);
    if is_wanted {
        node.on_load(|chapter| chapter.scroll_into_view());
    }
    view! {
        <details class="card" open=is_wanted node_ref=node>
            <summary>
                <h2>{title}</h2>
            </summary>
            <div class="chapter" id=id>
                {children()}
            </div>
        </details>
    }
}
