//! Past games: ranked and listed.

mod dailies;

use leptos::prelude::*;
use matches::{battleship::Battleship, chess::Chess, words::Words};
use protocol::GameKind;

use crate::{
    browser::server,
    lazy::lazy,
    pages,
    play::{online::Client, standings},
    text::Localised,
    ui::{Heading, fragment, href},
};

/// Each game's name, the fragment that shows it, and its part of the page.
type Tab = (fn() -> String, &'static str, fn() -> AnyView);

const TABS: [Tab; 5] = [
    (|| GameKind::Battleship.localised().into(), "", standings::<Battleship>),
    (|| t!(standings_tab_daily).into(), "#daily", dailies::dailies),
    (|| GameKind::Chess.localised().into(), "#chess", standings::<Chess>),
    (|| GameKind::Words.localised().into(), "#words", standings::<Words>),
    (|| t!(standings_tab_ratings).into(), "#rated", || lazy!(pages::Leaders in online).show()),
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
                {name()}
            </a>
        }
    };
    view! {
        <div class="page leaderboard">
            <Heading text=t!(standings_title) />
            <nav class="tabs" aria-label=t!(standings_tabs)>
                {tabs.map(link).collect_view()}
            </nav>
            {standings()}
        </div>
    }
}
