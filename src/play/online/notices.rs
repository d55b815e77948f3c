//! What the server or another player puts to the viewer.

use std::time::Duration;

use leptos::prelude::*;
use protocol::{Command, GameView};

use super::{Link, text};
use crate::{
    browser::time,
    ui::{Toast, href, text::list},
};

/// How long a claim that was put off stays out of the way.
const CLAIM_REMINDER: Duration = Duration::from_secs(60);

#[component]
pub(super) fn Notices(link: Link) -> impl IntoView {
    let answer = move |name: &'static str, command: Command<'static>| {
        view! { <button on:click=move |_| _ = link.send(command)>{name}</button> }
    };
    let offerer = link.fact(|view| {
        view.draw_offer.filter(|&it| view.seat == Some(it.other())).map(|it| text::name(view, it))
    });
    let has_offered = link.fact(|view| view.draw_offer.filter(|&it| view.seat == Some(it)));
    let askers = link.fact(|view| {
        let is_asked = view.rematch.is_none() && !view.players[view.seat?].wants_rematch;
        Some(names(view, |player| player.wants_rematch)).filter(|it| is_asked && !it.is_empty())
    });
    let awaited = link.fact(|view| {
        let has_asked = view.rematch.is_none() && view.players[view.seat?].wants_rematch;
        let others = names(view, |player| !player.wants_rematch);
        has_asked.then(|| {
            if view.is_public && view.others().all(|(_, player)| !player.is_here) {
                format!("{others} has left.")
            } else {
                format!("Waiting for {others}.")
            }
        })
    });
    let tick = Trigger::new();
    time::every_tick(move || tick.notify());
    let can_claim = Memo::new(move |_| {
        tick.track();
        link.with(|view| view.claim_in)
            .flatten()
            .is_some_and(|millis| link.remaining(millis).is_zero())
    });
    let claim = link.fact(|view| Some(claim(view)));
    let (is_put_off, reminder) = (RwSignal::new(false), time::Alarm::new());
    let put_off = move |_| {
        is_put_off.set(true);
        reminder.set_at(time::uptime() + CLAIM_REMINDER, move || is_put_off.set(false));
    };
    let is_outdated = move || link.fault().is_some();
    view! {
        <Toast when=Signal::derive(move || link.socket.is_down() && !is_outdated())>
            <p>
                "Reconnecting… Your game is safe. If the server is down, this time is given back."
            </p>
        </Toast>
        <Toast when=Signal::derive(is_outdated)>
            <p>{move || link.fault().map(|fault| fault.message)}</p>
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
        <Toast when=Signal::derive(move || askers.read().is_some())>
            <p>{move || askers.get()} " would like a rematch."</p>
        </Toast>
        <Toast when=Signal::derive(move || awaited.read().is_some())>
            <p>"You have asked for a rematch. " {move || awaited.get()}</p>
            <a class="button" href=href("/")>
                "Leave"
            </a>
        </Toast>
    }
}

/// What ending the game would come to, and the name of the button that does it.
fn claim(view: &GameView) -> (String, &'static str) {
    let (outcome, action) = match view.claim_result.as_ref().map(|result| result.winner) {
        None => ("call the game off, with no result".into(), "Call it off"),
        Some(None) => ("end the game with no outright winner".into(), "End the game"),
        Some(winner) if winner == view.seat => ("end the game and win".into(), "Claim the win"),
        Some(Some(leader)) => {
            let leader = text::name(view, leader);
            (format!("end the game. {leader} leads, and would win"), "End the game")
        }
    };
    let absent = names(view, |player| !player.is_here);
    let has = if view.others().filter(|(_, player)| !player.is_here).count() > 1 {
        "have"
    } else {
        "has"
    };
    (format!("{absent} {has} been away for a while. You may wait, or {outcome}."), action)
}

/// Those of the other players who are so.
fn names(view: &GameView, are_so: fn(&protocol::SeatView) -> bool) -> String {
    list(view.others().filter(|(_, player)| are_so(player)).map(|(seat, _)| text::name(view, seat)))
}
