use battleship::{Game, Outcome, Side};
use leptos::prelude::*;

use super::{Bridge, log::Log};
use crate::{
    battleship::words::rules_name,
    ui::{
        Heading, href,
        lazy::lazy,
        text::{self, count},
    },
};

lazy!(Rank in leaderboard = super::rank::Rank);

/// Who won, in how many shots and how long.
#[component]
pub(super) fn Ending(bridge: Bridge) -> impl IntoView {
    let (table, game) = (bridge.seat.table(), bridge.game.get_untracked());
    let (title, detail) = verdict(&game, table.terms.players.name(Side::Away));
    view! {
        <div class="ending" class:won=game.outcome().and_then(Outcome::winner) == Some(Side::Home)>
            <Heading text=title />
            <p>{detail} " · " {rules_name(game.rules())} <Rank /></p>
        </div>
    }
}

fn verdict(game: &Game, enemy: &str) -> (String, String) {
    let [own, theirs] = Side::BOTH.map(|side| game.score(side));
    let time = text::duration(game.elapsed());
    let on_time = |title: &str| {
        let hits = count(own.hits, "hit");
        (
            title.into(),
            format!(
                "{hits} to {} in {} and {time}, against {enemy}",
                theirs.hits,
                count(own.shots, "shot")
            ),
        )
    };
    match game.outcome() {
        Some(Outcome::Conquest(Side::Home)) => (
            format!("Victory in {}", count(own.shots, "shot")),
            format!("You won in {time} against {enemy}"),
        ),
        Some(Outcome::Conquest(Side::Away)) => {
            ("Defeat".into(), format!("{enemy} won in {} and {time}", count(theirs.shots, "shot")))
        }
        Some(Outcome::Time(Side::Home)) => on_time("Victory on time"),
        Some(Outcome::Time(Side::Away)) => on_time("Defeat on time"),
        Some(Outcome::Resignation(_)) => (
            "You resigned".into(),
            format!("{enemy} won after {} and {time}", count(theirs.shots, "shot")),
        ),
        _ => on_time("A draw"),
    }
}

/// Where to go once the game is over.
#[component]
pub(super) fn Onward(bridge: Bridge) -> impl IntoView {
    let again = move |_| {
        if let Err(error) = bridge.seat.play_again() {
            bridge.refuse(&error);
        }
    };
    view! {
        <div class="buttons arms">
            <button class="primary" on:click=again>
                "Play again"
            </button>
            <a class="button" href=href("/leaderboard")>
                "See scores"
            </a>
        </div>
        <div class="buttons lesser">
            <Log bridge />
            <a class="button" href=href("/")>
                "Change game"
            </a>
        </div>
    }
}
