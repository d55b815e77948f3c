//! A request for a rematch, as the players of the game on screen see it.

use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::use_navigate};
use protocol::{Command, Offer, Origin};

use super::{GameConnection, text};
use crate::ui::Toast;

/// It also leads to the next game, once all have agreed.
#[component]
pub fn RematchNotices(online: GameConnection) -> impl IntoView {
    let (next, navigate) = (online.fact(|view| view.rematch), use_navigate());
    let follow = move |next: &Option<_>, _: Option<&_>, _| {
        if let Some(next) = next {
            navigate(&format!("/online#{next}"), NavigateOptions::default());
        }
    };
    Effect::watch(move || next.get(), follow, false);
    let askers = online.fact(text::asking_for_rematch);
    let awaited = online.fact(|view| {
        let has_asked = view.rematch.is_none() && view.players[view.seat?].wants_rematch;
        let others = text::names(view, |player| !player.wants_rematch);
        has_asked.then(|| {
            if view.origin == Origin::Queue && view.others().all(|(_, player)| !player.is_here) {
                format!("{others} has left.")
            } else if view.others().filter(|(_, player)| !player.wants_rematch).count() > 1 {
                "Waiting for the others.".into()
            } else {
                format!("Waiting for {others}.")
            }
        })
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
        <Toast when=Signal::derive(move || askers.read().is_some())>
            <p>{move || askers.get()} " would like a rematch."</p>
            <button on:click=refuse>"Decline"</button>
        </Toast>
        <Toast when=Signal::derive(move || awaited.read().is_some())>
            <p>"You have asked for a rematch. " {move || awaited.get()}</p>
            <button on:click=refuse>"Withdraw"</button>
        </Toast>
        <Toast when=Signal::derive(move || unseen().is_some())>
            <p>{move || unseen().map(|(_, words)| words)}</p>
            <button on:click=close>"Close"</button>
        </Toast>
    }
}
