use battleship::{Level, Side};
use leptos::prelude::*;

use logbook::Avatar;

use super::{Bridge, Rival, timer::Timer};
use crate::{
    browser::Book,
    ui::{Portrait, text::count},
};

/// Each side's name, hits and shots, with the clock between.
#[component]
pub(super) fn Scoreboard(bridge: Bridge) -> impl IntoView {
    view! {
        <section class="scoreboard" aria-label="Scoreboard">
            <Captain bridge side=Side::Home />
            <Timer bridge />
            <Captain bridge side=Side::Away />
        </section>
    }
}

#[component]
fn Captain(bridge: Bridge, side: Side) -> impl IntoView {
    let book = Book::get();
    let avatar = Signal::derive(move || match (side, book.setting(|settings| settings.avatar)) {
        (Side::Home, own) => own,
        (Side::Away, Avatar::Lighthouse) => Avatar::Anchor,
        (Side::Away, _) => Avatar::Lighthouse,
    });
    let picture = match (side, bridge.rival) {
        (Side::Away, Rival::Computer(level)) => view! { <Insignia level /> }.into_any(),
        _ => view! { <Portrait avatar /> }.into_any(),
    };
    let terms = bridge.seat.terms();
    let wins = move || {
        let series =
            bridge.game().outcome().map_or(terms.series, |outcome| terms.rematch(outcome).series);
        (series != [0; 2])
            .then(|| view! { <span class="wins">" · " {count(series[side], "win")}</span> })
    };
    let tally = move || {
        let score = bridge.game().score(side);
        format!("{} · {}", count(score.hits, "hit"), count(score.shots, "shot"))
    };
    view! {
        <div class="captain" class:to-move=move || bridge.game().to_move() == Some(side)>
            {picture}
            <p>
                <bdi>{bridge.name(side)}</bdi>
                " "
                <small>{tally} {wins}</small>
            </p>
        </div>
    }
}

/// The computer's badge: a chevron for each level.
#[component]
fn Insignia(level: Level) -> impl IntoView {
    let rank = Level::ALL.iter().filter(|&&other| other <= level).count();
    let chevrons: Vec<_> =
        (0..rank).map(|index| format!("M11 {}l9-5 9 5", 26 + 6 * index - 3 * rank)).collect();
    view! {
        <svg class="portrait insignia" viewBox="0 0 40 40" aria-hidden="true">
            <rect width="40" height="40" rx="7" />
            <path d=chevrons.concat() />
        </svg>
    }
}
