//! The rules page: Battleship in one screen, and the rest a press away.

mod chess;
mod glossary;
mod playing;
mod variants;
mod words;

use battleship::Rules;
use leptos::{html, prelude::*};
use matches::battleship::Battleship;
use store::Settings;

use self::{chess::ChessRules, words::WordsRules};
use crate::{
    games::battleship::{
        Picture,
        text::{board_and_fleet, house_rules},
    },
    play::level_list,
    text,
    ui::{Heading, fragment, href},
};
use playing::{Controls, Learning, WithFriends};
use variants::{Variants, Weapons};

const FLEET: &str = "F2-F6 B2-B5 C1-E1 D3-D5 A5-A6";

#[component]
pub fn Instructions() -> impl IntoView {
    view! {
        <article class="page rules">
            <Heading text=t!(rules_title) />
            <p class="motto">{t!(rules_motto)}</p>
            <ol class="steps">
                <Step title=t!(rules_place) text=t!(rules_place_text)>
                    <Picture alt=t!(rules_place_picture) side=6 fleet=FLEET show_fleet=true />
                </Step>
                <Step title=t!(rules_fire) text=t!(rules_fire_text)>
                    <Picture alt=t!(rules_fire_picture) side=6 fleet=FLEET shots="A1 C5 E3 B4" />
                </Step>
                <Step title=t!(rules_sink) text=t!(rules_sink_text)>
                    <Picture
                        alt=t!(rules_sink_picture)
                        side=6
                        fleet=FLEET
                        shots="A1 C5 E3 B4 B5 B6 B3 B2"
                    />
                </Step>
            </ol>
            {local_rules()}
            <a class="button primary" href=href("/")>
                {t!(rules_play)}
            </a>
            <div class="chapters">
                <Chapter id="controls" title=t!(rules_controls)>
                    <Controls />
                </Chapter>
                <Chapter id="computer" title=t!(rules_computer)>
                    <p>{t!(rules_computer_text)}</p>
                    {level_list::<Battleship>()}
                </Chapter>
                <Chapter id="variants" title=t!(rules_variants)>
                    <Variants />
                </Chapter>
                <Chapter id="weapons" title=t!(rules_weapons)>
                    <Weapons />
                </Chapter>
                <Chapter id="friends" title=t!(rules_friends)>
                    <WithFriends />
                </Chapter>
                <Chapter id="learning" title=t!(rules_learning)>
                    <Learning />
                </Chapter>
                <Chapter id="chess" title=t!(rules_chess)>
                    <ChessRules />
                </Chapter>
                <Chapter id="words" title=t!(rules_words)>
                    <WordsRules />
                </Chapter>
            </div>
        </article>
    }
}

/// What the language starts with, unless that is what the steps teach.
fn local_rules() -> Option<impl IntoView> {
    let (local, taught) = (Settings::local(text::language().rules).rules, Rules::default());
    (local != taught).then(|| {
        let rules = board_and_fleet(local) + &house_rules(local, taught);
        view! { <p class="help">{t!(rules_local, rules)}</p> }
    })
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
