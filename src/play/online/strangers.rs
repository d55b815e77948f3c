//! What only a game between strangers shows.

use leptos::prelude::*;
use protocol::{GameView, Origin, Rating};

use super::{GameConnection, Queue};
use crate::{
    browser::time,
    play::ending::ExtraActions,
    ui::{href, text::clock},
};

/// The address of an account's page.
pub fn page_of(name: &str) -> String {
    href(&format!("/player#{}", js_sys::encode_uri_component(name)))
}

/// The time left in which to begin, before the game is called off.
pub(super) fn countdown(online: GameConnection) -> Memo<Option<String>> {
    let tick = Trigger::new();
    time::every_tick(move || tick.notify());
    let words = move |view: &GameView| {
        view.seat
            .filter(|_| view.origin == Origin::Queue && !view.is_joined && !view.is_suspended)?;
        let left = clock(online.remaining(view.deadline_in?));
        tick.track();
        Some(if view.awaits_caller() {
            format!("Begin in {left}")
        } else {
            format!("They have {left}")
        })
    };
    Memo::new(move |_| online.with(words).flatten())
}

/// Has the result card tell of the rating, and offer another opponent.
pub(super) fn provide_extra_actions(online: GameConnection) {
    let extra_actions = move || {
        let (game, news) = untrack(|| online.with(|view| Some((view.game, rating_news(view)?))))??;
        Some(view! {
            <button on:click=Queue::starter(game)>"New opponent"</button>
            <p class="rating-news">{news}</p>
        })
    };
    provide_context(ExtraActions(extra_actions.into()));
}

fn rating_news(view: &GameView) -> Option<AnyView> {
    let seat = view.seat.filter(|_| view.origin == Origin::Queue)?;
    let (own, rival) = (&view.players[seat], &view.players[seat.other()]);
    Some(match (&own.account, own.gain) {
        (Some(account), Some(gain)) => {
            let rating =
                Rating { points: account.rating.points + gain, games: account.rating.games + 1 };
            let doubt = if rating.is_provisional() { ". It settles after ten games" } else { "" };
            let text = format!(" is now {} ({}){doubt}.", rating.points, super::text::signed(gain));
            view! {
                <a href=page_of(&account.name)>"Your rating"</a>
                {text}
            }
            .into_any()
        }
        (None, _) => view! {
            <a href=href("/account")>"Sign up"</a>
            " to earn a rating."
        }
        .into_any(),
        _ if rival.account.is_none() => "A game with a guest is not rated.".into_any(),
        _ => "Not rated: you two have met five times this week.".into_any(),
    })
}
