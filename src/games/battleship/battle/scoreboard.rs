use battleship::Side;
use leptos::prelude::*;
use store::Avatar;

use super::{MoveInput, character::Character, timer::Timer};
use crate::{
    browser::StoreSignals,
    play::Wins,
    ui::{PlayerName, Portrait, text::count},
};

/// Each side's name, hits and shots, with the clock between.
#[component]
pub(super) fn Scoreboard(input: MoveInput) -> impl IntoView {
    let near = Side::from(input.play.view().players.you().unwrap_or_default());
    view! {
        <section class="scoreboard" aria-label="Scoreboard">
            <PlayerScore input side=near />
            <Timer play=input.live() />
            <PlayerScore input side=near.other() />
        </section>
    }
}

#[component]
fn PlayerScore(input: MoveInput, side: Side) -> impl IntoView {
    let (store, play) = (StoreSignals::get(), input.play);
    let away = play.fact(|view| view.players.given_name(Side::Away.into()));
    let avatar = Signal::derive(move || {
        store.setting(|owner| {
            let is_away = play.view().is_you(Side::Away)
                || !owner.name.is_blank() && owner.name == away.get();
            match owner.avatar {
                own if is_away == (side == Side::Away) => own,
                Avatar::Lighthouse => Avatar::Anchor,
                _ => Avatar::Lighthouse,
            }
        })
    });
    let level = play.fact(|view| view.players.level());
    let picture = move || match (side, level.get()) {
        (Side::Away, Some(level)) => Character::of(level).portrait().into_any(),
        _ => view! { <Portrait avatar /> }.into_any(),
    };
    let tally = move || {
        let score = input.battle().scores[side];
        format!("{} · {}", count(score.hits, "hit"), count(score.shots, "shot"))
    };
    view! {
        <div class="captain" class:firing=move || play.view().awaits(side)>
            {picture}
            <p>
                <PlayerName name=Signal::derive(move || play.view().name(side)) />
                " "
                <small>{tally} <Wins play seat=side.into() /></small>
            </p>

            {move || {
                input.is_on_last_ship(side).then(|| view! { <strong>"Last ship!"</strong> })
            }}

        </div>
    }
}
