//! What the server or another player puts to the viewer.

use std::time::Duration;

use leptos::prelude::*;
use protocol::{Command, GameView};

use super::{GameConnection, RematchNotices, text};
use crate::{browser::time, ui::Toast};

/// How long a claim that was put off stays out of the way.
const CLAIM_REMINDER: Duration = Duration::from_secs(60);

#[component]
pub(super) fn Notices(online: GameConnection) -> impl IntoView {
    let answer = move |name: &'static str, command: Command<'static>| {
        view! { <button on:click=move |_| _ = online.send(command)>{name}</button> }
    };
    let offerer = online.fact(|view| {
        view.draw_offer
            .filter(|&seat| view.seat == Some(seat.other()))
            .map(|seat| text::name(view, seat))
    });
    let has_offered = online.fact(|view| view.draw_offer.filter(|&seat| view.seat == Some(seat)));
    let tick = Trigger::new();
    time::every_tick(move || tick.notify());
    let can_claim = Memo::new(move |_| {
        tick.track();
        online
            .with(|view| view.claim_in)
            .flatten()
            .is_some_and(|millis| online.remaining(millis).is_zero())
    });
    let claim = online.fact(|view| Some(claim(view)));
    let (is_put_off, reminder) = (RwSignal::new(false), time::Alarm::new());
    let put_off = move |_| {
        is_put_off.set(true);
        reminder.set_at(time::uptime() + CLAIM_REMINDER, move || is_put_off.set(false));
    };
    let has_fault = move || online.fault().is_some();
    view! {
        <Toast when=Signal::derive(move || online.is_down() && !has_fault())>
            <p>
                "Reconnecting… Your game is safe. If the server is down, this time is given back."
            </p>
        </Toast>
        <Toast when=Signal::derive(has_fault)>
            <p>{move || online.fault().map(|fault| fault.to_string())}</p>
            <button data-reload="">"Reload"</button>
        </Toast>
        <Toast when=Signal::derive(move || offerer.read().is_some())>
            <p>{move || offerer.get()} " offers a draw."</p>
            {answer("Accept", Command::Draw)}
            {answer("Decline", Command::Decline)}
        </Toast>
        <Toast when=Signal::derive(move || has_offered.read().is_some())>
            <p>"You have offered a draw."</p>
        </Toast>
        <Toast when=Signal::derive(move || can_claim.get() && !is_put_off.get())>
            <p>{move || claim.get().map(|(text, _)| text)}</p>
            {move || claim.get().map(|(_, action)| answer(action, Command::Claim))}
            <button on:click=put_off>"Wait"</button>
        </Toast>
        <RematchNotices online />
    }
}

/// What ending the game would come to, and the name of the button that does it.
fn claim(view: &GameView) -> (String, &'static str) {
    let (outcome, action) = match view.claim_result.as_ref().map(|result| result.winner) {
        None => ("cancel the game, with no result".into(), "Cancel it"),
        Some(None) => ("end the game with no single winner".into(), "End the game"),
        Some(winner) if winner == view.seat => ("end the game and win".into(), "Take the win"),
        Some(Some(leader)) => {
            let leader = text::name(view, leader);
            (format!("end the game. {leader} leads, and would win"), "End the game")
        }
    };
    let absent = text::names(view, |player| !player.is_here);
    let has = if view.others().filter(|(_, player)| !player.is_here).count() > 1 {
        "have"
    } else {
        "has"
    };
    (format!("{absent} {has} been away for a while. You may wait, or {outcome}."), action)
}
