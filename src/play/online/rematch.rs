//! A request for a rematch, as the players of the game on screen see it.

use leptos::prelude::*;
use protocol::{Command, Offer, Origin};

use super::{GameConnection, text};
use crate::ui::{Toast, navigator};

/// It also leads to the next game, once all have agreed.
#[component]
pub fn RematchNotices(online: GameConnection) -> impl IntoView {
    let (next, navigate) = (online.fact(|view| view.rematch), navigator());
    let follow = move |next: &Option<_>, _: Option<&_>, _| {
        if let Some(next) = next {
            navigate(&format!("/online#{next}"));
        }
    };
    Effect::watch(move || next.get(), follow, false);
    let request = online.fact(text::rematch_request);
    let awaited = online.fact(|view| {
        let has_asked = view.rematch.is_none() && view.players[view.seat?].wants_rematch;
        let has_left =
            view.origin == Origin::Queue && view.others().all(|(_, player)| !player.is_here);
        let wait = match &text::names(view, |player| !player.wants_rematch)[..] {
            [name] if has_left => t!(online_rematch_left, name),
            [name] => t!(online_rematch_awaits_one, name),
            _ => t!(online_rematch_awaits_several).into(),
        };
        has_asked.then(|| t!(sentences, first = t!(online_rematch_asked_own), second = wait))
    });
    let declined = online.fact(|view| {
        let is_settled =
            view.rematch.is_none() && view.players.iter().all(|player| !player.wants_rematch);
        let declined =
            view.declined.filter(|declined| declined.offer != Offer::Draw && is_settled)?;
        (declined.seat != view.seat?).then(|| (declined.version, text::declined(view, declined)))
    });
    let seen = RwSignal::new(online.seen_before());
    let unseen = move || declined.get().filter(|(version, _)| *version > seen.get());
    let close = move |_| seen.set(declined.get().map_or(0, |(version, _)| version));
    let refuse = move |_| _ = online.send(Command::NoRematch);
    view! {
        <Toast when=Signal::derive(move || request.read().is_some())>
            <p>{move || request.get()}</p>
            <button on:click=refuse>{t!(online_decline)}</button>
        </Toast>
        <Toast when=Signal::derive(move || awaited.read().is_some())>
            <p>{move || awaited.get()}</p>
            <button on:click=refuse>{t!(online_rematch_withdraw)}</button>
        </Toast>
        <Toast when=Signal::derive(move || unseen().is_some())>
            <p>{move || unseen().map(|(_, words)| words)}</p>
            <button on:click=close>{t!(close)}</button>
        </Toast>
    }
}
