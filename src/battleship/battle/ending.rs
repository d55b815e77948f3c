use battleship::{Outcome, Side};
use leptos::prelude::*;
use logbook::{Logbook, Standings};

use super::{Bridge, Rival, log::Log};
use crate::{
    battleship::words::rules_name,
    browser::{Book, time::Alarm},
    ui::{
        Heading, href,
        text::{self, count},
    },
};

/// Who won, in how many shots and how long, and where to go next.
#[component]
pub(super) fn Ending(bridge: Bridge) -> impl IntoView {
    let outcome = bridge.game().outcome()?;
    let (book, table) = (Book::get(), bridge.seat.table());
    let is_solo = matches!(bridge.rival, Rival::Computer(_));

    let rank = RwSignal::new(String::new());
    // A long history takes a while to read, and the last shot must be drawn first.
    Alarm::new().set(100, move || {
        let history = book.with(Logbook::history);
        let entry = history.iter().find(|entry| entry.id == table.id);
        match entry.and_then(|entry| Standings::of(&history, entry.league()).rank(entry.id)) {
            Some(1) => rank.set(" · top of the leaderboard".into()),
            Some(place) => rank.set(format!(" · number {place} on the leaderboard")),
            None => {}
        }
    });
    let [home, away] = table.terms.rematch(outcome).series;
    let series = (!is_solo).then(|| format!(" · series {home}–{away}"));
    let refusal = RwSignal::new(None);
    let again = move |_| refusal.set(bridge.seat.play_again().err().map(|error| error.to_string()));
    let is_won = outcome.winner().is_some_and(|winner| winner == Side::Home || !is_solo);
    Some(view! {
        <div class="ending" class:won=is_won>
            <Heading text=title(bridge, outcome, is_solo) />
            <p>
                {account(bridge, outcome, is_solo)} " · " {rules_name(table.terms.rules)} {series}
                {move || rank.get()}
            </p>
            <p class="note refusal" role="alert">
                {move || refusal.get()}
            </p>
        </div>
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
    })
}

fn title(bridge: Bridge, outcome: Outcome, is_solo: bool) -> String {
    let Some(winner) = outcome.winner() else { return "A draw".into() };
    let how = match outcome {
        Outcome::Time(_) => " on time".into(),
        Outcome::Resignation(_) if is_solo => return "You resigned".into(),
        Outcome::Resignation(_) => " by resignation".into(),
        _ if is_solo && winner == Side::Away => String::new(),
        _ => format!(" in {}", count(bridge.game().score(winner).shots, "shot")),
    };
    match (is_solo, winner) {
        (true, Side::Home) => format!("Victory{how}"),
        (true, Side::Away) => format!("Defeat{how}"),
        (false, _) => format!("{} wins{how}", bridge.name(winner)),
    }
}

fn account(bridge: Bridge, outcome: Outcome, is_solo: bool) -> String {
    let side = outcome.winner().unwrap_or_default();
    let game = bridge.game();
    let (time, shots) = (text::duration(game.elapsed()), count(game.score(side).shots, "shot"));
    let who = if is_solo && side == Side::Home { "You".into() } else { bridge.name(side) };
    let (loser, hits) =
        (bridge.name(side.other()), [side, side.other()].map(|side| game.score(side).hits));
    match outcome {
        Outcome::Conquest(_) if is_solo && side == Side::Away => {
            format!("{who} won in {shots} and {time}")
        }
        Outcome::Conquest(_) => format!("{who} won in {time} against {loser}"),
        Outcome::Draw => format!("{} each, after {shots} and {time}", count(hits[0], "hit")),
        _ => format!(
            "{who} won after {shots} and {time}, with {} to {}",
            count(hits[0], "hit"),
            hits[1]
        ),
    }
}
