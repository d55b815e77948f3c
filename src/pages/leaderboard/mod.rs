//! Past games: ranked, plotted and listed.

mod backup;
mod dailies;

use leptos::prelude::*;
use matches::{battleship::Battleship, chess::Chess, words::Words};

use crate::{
    play::standings,
    ui::{Heading, fragment, href},
};
use backup::Backup;

/// Each game's name, the fragment that shows it, and its part of the page.
type Tab = (&'static str, &'static str, fn() -> AnyView);

const TABS: [Tab; 4] = [
    ("Battleship", "", standings::<Battleship>),
    ("Daily", "#daily", dailies::dailies),
    ("Chess", "#chess", standings::<Chess>),
    ("Words", "#words", standings::<Words>),
];

#[component]
pub fn Leaderboard() -> impl IntoView {
    let wanted = format!("#{}", fragment());
    let (_, here, standings) = TABS.into_iter().find(|tab| tab.1 == wanted).unwrap_or(TABS[0]);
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
                {TABS.map(link)}
            </nav>
            {standings()}
            <Backup />
        </div>
    }
}
