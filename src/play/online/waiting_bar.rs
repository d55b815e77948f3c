//! What a player can do while a game waits for someone else.

use leptos::prelude::*;
use matches::Seat;
use protocol::{GameView, Origin, Status};

use super::{
    Client, Connection, GameConnection,
    push::{self, Offer, can_push},
    text,
};
use crate::{
    browser::page,
    text::{Localised, list},
    ui::{Share, ShareContent, href},
};

/// Offers push. In a game of days it also leads to the next game, and helps to tell the other player.
#[component]
pub(super) fn WaitingBar(online: GameConnection) -> impl IntoView {
    let client = Client::get()?;
    let (id, connection) = (online.id, Connection::get(client));
    let is_so = |read: fn(&GameView) -> bool| Memo::new(move |_| online.with(read) == Some(true));
    let is_unjoined = is_so(|view| {
        view.status == Status::Waiting && (text::is_of_days(view) || !view.awaits_caller())
    });
    let is_of_days = is_so(text::is_of_days).get_untracked();
    let is_playing = is_so(|view| view.status == Status::Playing);
    let is_awaited = is_so(GameView::awaits_caller);
    let has_moved = Memo::new(move |_| is_of_days && is_playing.get() && !is_awaited.get());
    let is_kept_waiting = Signal::derive(move || is_unjoined.get() || has_moved.get());
    let is_offered = push::offer_in(client, id, is_of_days, is_kept_waiting);
    let offer = move || {
        let question =
            || if is_unjoined.get() { t!(notify_offer_join) } else { t!(notify_offer_turn) };
        is_offered.get().then(|| view! { <Offer client question=question() /> })
    };

    let awaiting = Memo::new(move |_| {
        let games = connection.games.read();
        let awaits = |view: &&GameView| {
            view.id != id && view.status == Status::Playing && view.awaits_caller()
        };
        let mut others: Vec<_> = games.values().filter(awaits).collect();
        others.sort_by_key(|view| view.deadline_in);
        others.first().map(|first| (first.id, others.len()))
    });
    let next = move || {
        let (next, count) = awaiting.get()?;
        Some(view! {
            <a class="button primary" href=href(&format!("/online#{next}"))>
                {t!(days_next_game, count)}
            </a>
        })
    };
    // The server cannot know that a push was seen, so this is there whether or not they have push.
    let absent = online.fact(|view| {
        let is_away = |seat: &&Seat| !view.players[**seat].is_here && view.origin != Origin::Open;
        let names: Vec<_> =
            view.to_act.iter().filter(is_away).map(|&seat| text::name(view, seat)).collect();
        (!names.is_empty()).then(|| list(names))
    });
    let nudge = move || {
        let names = absent.get()?;
        let game = untrack(|| online.with(|view| view.game.localised()))?;
        let parcel = move || ShareContent {
            text: t!(days_nudge_text, names, game),
            address: page::address(&format!("/online#{id}")),
        };
        Some(view! { <Share action=[t!(days_nudge); 2] title=t!(days_nudge) parcel /> })
    };
    // Those who cannot be told here are mostly in a chat app's browser, or have yet to install the site.
    let elsewhere = (!can_push() && client.membership().account.is_none()).then_some(|| {
        view! {
            <a class="button quiet" href=href("/account#move")>
                {t!(transfer_from_game)}
            </a>
        }
    });
    let ways_on = move || {
        has_moved.get().then(|| {
            view! {
                <div class="buttons">
                    {next} {nudge} <a class="button" href=href("/")>
                        {t!(days_all_games)}
                    </a> {elsewhere}
                </div>
            }
        })
    };
    Some(view! {
        <section
            class="waiting-bar"
            class:of-days=move || is_of_days && is_playing.get()
            class:after-move=move || has_moved.get()
            aria-label=t!(days_bar_label)
            hidden=move || !is_offered.get() && !has_moved.get()
        >
            {offer}
            {ways_on}
        </section>
    })
}
