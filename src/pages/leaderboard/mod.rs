//! Past games: ranked and listed.

mod dailies;

use leptos::prelude::*;
use matches::{battleship::Battleship, chess::Chess, words::Words};

use crate::{
    browser::server,
    lazy::lazy,
    pages,
    play::{online::Client, standings},
    ui::{Heading, fragment, href},
};

/// Each game's name, the fragment that shows it, and its part of the page.
type Tab = (&'static str, &'static str, fn() -> AnyView);

const TABS: [Tab; 5] = [
    ("Battleship", "", standings::<Battleship>),
    ("Daily", "#daily", dailies::dailies),
    ("Chess", "#chess", standings::<Chess>),
    ("Words", "#words", standings::<Words>),
    ("Ratings", "#rated", || lazy!(pages::Leaders in online).show()),
];

#[component]
pub fn Leaderboard() -> impl IntoView {
    Client::get().into_iter().for_each(Client::keep_in_sync);
    let wanted = format!("#{}", fragment());
    // The last is the server's.
    let tabs = TABS[..TABS.len() - usize::from(server::address().is_none())].iter().copied();
    let (_, here, standings) = tabs.clone().find(|tab| tab.1 == wanted).unwrap_or(TABS[0]);
    let link = |(name, part, _): Tab| {
        view! {
            <a href=href("/leaderboard") + part aria-current=(part == here).then_some("true")>
                {name}
            </a>
        }
    };
    view! {
        <div class="page leaderboard">
            <Heading text="Leaderboard" />
            <nav class="tabs" aria-label="Games">
                {tabs.map(link).collect_view()}
            </nav>
            {standings()}
        </div>
    }
}
