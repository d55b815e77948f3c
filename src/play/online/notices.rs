//! What the server or another player puts to the viewer.

use std::time::Duration;

use leptos::prelude::*;
use protocol::{Command, GameView};

use super::{GameConnection, RematchNotices, text};
use crate::{
    browser::time,
    text::{Explain, list},
    ui::Toast,
};

/// How long a claim that was put off stays out of the way.
const CLAIM_REMINDER: Duration = Duration::from_secs(60);

#[component]
pub(super) fn Notices(online: GameConnection) -> impl IntoView {
    let answer = move |name: &'static str, command: Command<'static>| {
        view! { <button on:click=move |_| _ = online.send(command)>{name}</button> }
    };
    let offer = online.fact(|view| {
        view.draw_offer
            .filter(|&seat| view.seat == Some(seat.other()))
            .map(|seat| t!(online_draw_offered, name = text::name(view, seat)))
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
            <p>{t!(online_reconnecting)}</p>
        </Toast>
        <Toast when=Signal::derive(has_fault)>
            <p>{move || online.fault().map(|fault| fault.explain())}</p>
            <button data-reload="">{t!(reload)}</button>
        </Toast>
        <Toast when=Signal::derive(move || offer.read().is_some())>
            <p>{move || offer.get()}</p>
            {answer(t!(online_accept), Command::Draw)}
            {answer(t!(online_decline), Command::Decline)}
        </Toast>
        <Toast when=Signal::derive(move || has_offered.read().is_some())>
            <p>{t!(online_draw_offered_own)}</p>
        </Toast>
        <Toast when=Signal::derive(move || can_claim.get() && !is_put_off.get())>
            <p>{move || claim.get().map(|(text, _)| text)}</p>
            {move || claim.get().map(|(_, action)| answer(action, Command::Claim))}
            <button on:click=put_off>{t!(online_claim_wait)}</button>
        </Toast>
        <RematchNotices online />
    }
}

/// What ending the game would come to, and the name of the button that does it.
fn claim(view: &GameView) -> (String, &'static str) {
    let (choice, action) = match view.claim_result.as_ref().map(|result| result.winner) {
        None => (t!(online_claim_no_result).into(), t!(online_claim_cancel)),
        Some(None) => (t!(online_claim_no_winner).into(), t!(online_claim_end)),
        Some(winner) if winner == view.seat => {
            (t!(online_claim_own_win).into(), t!(online_claim_win))
        }
        Some(Some(leader)) => {
            (t!(online_claim_other_win, name = text::name(view, leader)), t!(online_claim_end))
        }
    };
    let absent = text::names(view, |player| !player.is_here);
    let absence = t!(online_claim_absent, count = absent.len(), names = list(absent));
    (t!(sentences, first = absence, second = choice), action)
}
