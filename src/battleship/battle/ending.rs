use battleship::Side;
use leptos::prelude::*;
use logbook::{Logbook, Standings};

use super::{Bridge, Rival, log::Log};
use crate::{
    battleship::{Verdict, words::rules_name},
    browser::{Book, time::Alarm},
    ui::{Heading, href},
};

/// Who won, in how many shots and how long, and where to go next.
#[component]
pub(super) fn Ending(
    bridge: Bridge,
    /// Whether the game ended on this screen, which happens once.
    is_fresh: bool,
) -> impl IntoView {
    let outcome = bridge.game().outcome()?;
    let (book, table) = (Book::get(), bridge.seat.table());
    let is_solo = matches!(bridge.rival, Rival::Computer(_));
    if is_fresh {
        book.with(|logbook| logbook.learn(&table));
    }
    let replay = table.replay()?;
    let verdict = Verdict { replay: &replay, is_yours: is_solo };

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
            <Heading text=verdict.title() />
            <p>
                {verdict.account()} " · " {rules_name(table.terms.rules)} {series}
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
            <a class="button" href=href(&format!("/review#game-{}", table.id))>
                "Review"
            </a>
        </div>
        <div class="buttons lesser">
            <Log bridge />
            <a class="button" href=href("/leaderboard")>
                "See scores"
            </a>
            <a class="button" href=href("/")>
                "Change game"
            </a>
        </div>
    })
}
