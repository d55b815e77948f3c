use std::time::Duration;

use battleship::Side;
use leptos::prelude::*;
use matches::battleship::Battleship;
use store::{Standings, Store, battleship::Replay};

use super::{MoveInput, log::Log};
use crate::{
    browser::{
        StoreSignals,
        time::{Alarm, uptime},
    },
    games::battleship::{Verdict, text::rules_name},
    play::Again,
    ui::{Heading, href},
};

/// Who won, in how many shots and how long, and where to go next.
#[component]
pub(super) fn Ending(input: MoveInput) -> impl IntoView {
    let (store, play, view) = (StoreSignals::get(), input.play, input.play.view());
    let (game, is_solo) = (input.battle().finished.clone()?, view.players.computer().is_some());
    let (rules, time) = (game.rules(), game.elapsed());
    let replay = Replay { players: view.players.clone(), game, time, hinted: view.is_aided };
    let verdict = Verdict { replay: &replay, you: view.players.you().map(Side::from) };
    let (title, account) = (verdict.title(), verdict.account());

    let rank = RwSignal::new(String::new());
    // A long history takes a while to read, and the last shot must be drawn first.
    Alarm::new().set_at(uptime() + Duration::from_millis(100), move || {
        let history = store.with(Store::history::<Battleship>);
        let entry = history.iter().find(|entry| entry.id == play.id);
        match entry.and_then(|entry| Standings::of(&history, &entry.league()).rank(entry.id)) {
            Some(1) => rank.set(" · top of the leaderboard".into()),
            Some(place) => rank.set(format!(" · number {place} on the leaderboard")),
            None => {}
        }
    });
    let near = view.players.you().unwrap_or_default();
    let series =
        (!is_solo).then(|| format!(" · series {}–{}", view.wins[near], view.wins[near.other()]));
    let is_won = view.outcome.as_ref()?.winner().is_some_and(|it| view.players.is_here(it));
    Some(view! {
        <div class="ending" class:won=is_won>
            <Heading text=title />
            <p>{account} " · " {rules_name(rules)} {series} {move || rank.get()}</p>
        </div>
        <div class="buttons arms">
            <Again play />
            <a
                class="button"
                hidden=view.is_watching()
                href=href(&format!("/review#game-{}", play.id))
            >
                "Review"
            </a>
        </div>
        <div class="buttons lesser">
            <Log input />
            <a class="button" href=href("/leaderboard")>
                "See scores"
            </a>
            <a class="button" href=href("/")>
                "Change game"
            </a>
        </div>
    })
}
