use battleship::Side;
use leptos::prelude::*;
use store::Avatar;

use super::{MoveInput, timer::Timer};
use crate::{
    browser::StoreSignals,
    play::{Called, Opponent, Wins},
    ui::{PlayerName, Portrait},
};

/// Each side's name, hits and shots, with the clock between.
#[component]
pub(super) fn Scoreboard(input: MoveInput, computer: Option<Opponent>) -> impl IntoView {
    let near = Side::from(input.play.view().players.you().unwrap_or_default());
    view! {
        <section class="scoreboard" aria-label=t!(battle_scoreboard)>
            <PlayerScore input side=near computer=None />
            <Timer play=input.live() />
            <PlayerScore input side=near.other() computer />
        </section>
    }
}

#[component]
fn PlayerScore(input: MoveInput, side: Side, computer: Option<Opponent>) -> impl IntoView {
    let (play, score) = (input.play, Memo::new(move |_| input.battle().scores[side]));
    let picture =
        computer.map_or_else(|| avatar(input, side), |computer| computer.face().into_any());
    let is_on_last_ship = Memo::new(move |_| input.is_on_last_ship(side));
    view! {
        <div class="captain" class:firing=move || play.view().awaits(side)>
            {picture}
            <p>
                <PlayerName name=Memo::new(move |_| play.view().called(side)) />
                " "
                <small>
                    {computer.map(|computer| (computer.level(), " · "))}
                    {move || t!(battle_hits, count = score.get().hits)}
                    <span class="fired">
                        " · " {move || t!(battle_shots, count = score.get().shots)}
                    </span> <Wins play seat=side.into() />
                </small>
            </p>
            {move || {
                is_on_last_ship.get().then(|| view! { <strong>{t!(battle_last_ship)}</strong> })
            }}
            {computer.map(Opponent::line)}
        </div>
    }
}

/// The device's owner has their own picture, and the other side a different one.
fn avatar(input: MoveInput, side: Side) -> AnyView {
    let (store, play) = (StoreSignals::get(), input.play);
    let away =
        play.fact(|view| (view.is_you(Side::Away), view.players.given_name(Side::Away.into())));
    let avatar = Signal::derive(move || {
        let (is_you, name) = away.get();
        store.setting(|owner| {
            let is_away = is_you || !owner.name.is_blank() && owner.name == name;
            match owner.avatar {
                own if is_away == (side == Side::Away) => own,
                Avatar::Lighthouse => Avatar::Anchor,
                _ => Avatar::Lighthouse,
            }
        })
    });
    view! { <Portrait avatar /> }.into_any()
}
