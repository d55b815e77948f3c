//! What is around an online game: who is there, what they say, and the call to one's turn.

use leptos::{ev, prelude::*};
use protocol::Status;

use super::{
    GameConnection, Queue,
    invitation::Invitation,
    notices::Notices,
    quick_chat::{QuickChat, last_remark},
    strangers, text,
};
use crate::{
    browser::{
        StoreSignals, listen, notify, page,
        time::{Alarm, uptime},
    },
    play::TimeForMove,
    ui::{PlayerName, Toast},
};

#[component]
pub fn Frame(
    online: GameConnection,
    terms: String,
    /// Whether the viewer came by an invitation.
    is_invited: bool,
    children: Children,
) -> impl IntoView {
    announce_turn(online);
    let is_seated = online.fact(|view| view.seat).get_untracked().is_some();
    // Nobody is to be called away from one person to another.
    if is_seated && online.fact(|view| Some(view.status.is_open())).get_untracked() == Some(true) {
        Queue::get().wanted.set(None);
    }
    strangers::provide_extra_actions(online);
    let is_shown = RwSignal::new(false);
    if untrack(|| online.with(text::is_of_days)) == Some(true) {
        provide_context(TimeForMove { left: online.fact(text::time_for_move), is_shown });
    }
    let countdown = strangers::countdown(online);
    let company = move || {
        online.with(|view| {
            let person = |(seat, player): (_, &protocol::SeatView)| {
                let state = if player.is_here { " is here" } else { " is away" };
                let rating = player.account.as_ref().map(|account| {
                    view! { <span class="rating">{format!(" ({})", text::rating(account.rating))}</span> }
                });
                view! {
                    <li class:here=player.is_here>
                        <PlayerName name=text::name(view, seat) />
                        {rating}
                        <span class="presence">{state}</span>
                    </li>
                }
            };
            view.others().filter(|(_, player)| player.name.is_some()).map(person).collect_view()
        })
    };
    let standing = online.fact(|view| match (view.seat, view.status) {
        _ if view.is_suspended => Some(text::standing(view)),
        (None, _) => Some("You are watching".into()),
        (_, Status::Waiting) => Some(text::standing(view)),
        _ => None,
    });
    let turn = online.fact(|view| text::time_for_move(view).map(|_| text::standing(view)));
    let standing = move || standing.get().or_else(|| turn.get().filter(|_| !is_shown.get()));
    let said = last_remark(online);
    let is_too_late = RwSignal::new(is_invited && !is_seated);
    view! {
        <div class="online">
            <section class="company" aria-label="Players">
                <ul class:hushed=move || {
                    said.read().is_some()
                }>
                    {company} <li class="standing">{standing}</li>
                    <li class="standing countdown">{move || countdown.get()}</li>
                </ul>
                <p class="said" aria-live="polite">
                    {move || said.get()}
                </p>
                {is_seated.then(|| view! { <QuickChat online /> })}
            </section>
            <Invitation online terms />
            {children()}
        </div>
        <Notices online />
        <Toast when=is_too_late>
            <p>"This game is full, so you are watching."</p>
            <button on:click=move |_| is_too_late.set(false)>"Close"</button>
        </Toast>
    }
}

/// A hidden tab shows in its title that it is wanted, and notifies if it was asked to.
fn announce_turn(online: GameConnection) {
    let call = online.fact(|view| match view.status {
        Status::Playing if view.awaits_caller() => Some(("Your turn", view.moves)),
        Status::Over if view.seat.is_some() => Some(("Game over", view.moves)),
        _ => None,
    });
    let (store, alarm) = (StoreSignals::get(), Alarm::new());
    let wanted =
        move || call.get_untracked().filter(|_| !page::is_visible()).map(|(words, _)| words);
    listen(ev::visibilitychange, move |_| notify::mark_title(wanted()));
    let tell = move |_: &_, _: Option<&_>, _| {
        // After the screen, which may set a title of its own.
        alarm.set_at(uptime(), move || notify::mark_title(wanted()));
        if let Some(words) = wanted().filter(|_| store.setting(|settings| settings.notifies)) {
            let game = online.with(text::title);
            notify::show(&format!("{words}: {}", game.unwrap_or_default()));
        }
    };
    Effect::watch(move || call.get(), tell, false);
}
