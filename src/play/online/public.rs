//! What only a game between strangers shows.

use leptos::prelude::*;
use protocol::{GameView, Rating};

use super::{Link, Seeking};
use crate::{
    browser::time,
    play::ending::Afterword,
    ui::{href, text::clock},
};

/// The address of an account's page.
pub fn page_of(name: &str) -> String {
    href(&format!("/player#{}", js_sys::encode_uri_component(name)))
}

/// The time left in which to begin, before the game is called off.
pub(super) fn countdown(link: Link) -> Memo<Option<String>> {
    let tick = Trigger::new();
    time::every_tick(move || tick.notify());
    let words = move |view: &GameView| {
        view.seat.filter(|_| view.is_public && !view.is_joined && !view.is_suspended)?;
        let left = clock(link.remaining(view.deadline_in?));
        tick.track();
        Some(if view.awaits_caller() {
            format!("Begin in {left}")
        } else {
            format!("They have {left}")
        })
    };
    Memo::new(move |_| link.with(words).flatten())
}

/// Has the result card tell of the rating, and offer another opponent.
pub(super) fn provide_afterword(link: Link) {
    let afterword = move || {
        let (game, news) = untrack(|| link.with(|view| Some((view.game, rating_news(view)?))))??;
        Some(view! {
            <button on:click=Seeking::starter(game)>"New opponent"</button>
            <p class="rating-news">{news}</p>
        })
    };
    provide_context(Afterword(afterword.into()));
}

fn rating_news(view: &GameView) -> Option<AnyView> {
    let seat = view.seat.filter(|_| view.is_public)?;
    let (own, rival) = (&view.players[seat], &view.players[seat.other()]);
    Some(match (&own.account, own.gain) {
        (Some(account), Some(gain)) => {
            let rating =
                Rating { points: account.rating.points + gain, games: account.rating.games + 1 };
            let doubt = if rating.is_provisional() { ", provisionally" } else { "" };
            let text = format!(" is now {} ({}){doubt}.", rating.points, super::text::signed(gain));
            view! {
                <a href=page_of(&account.name)>"Your rating"</a>
                {text}
            }
            .into_any()
        }
        (None, _) => view! {
            <a href=href("/account")>"Keep a name"</a>
            " to earn a rating."
        }
        .into_any(),
        _ if rival.account.is_none() => "A game with a guest is not rated.".into_any(),
        _ => "Not rated: you two have met five times this week.".into_any(),
    })
}
