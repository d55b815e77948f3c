//! What only a game between strangers shows.

use leptos::prelude::*;
use protocol::{GameView, Origin, Rating};

use super::{GameConnection, Queue};
use crate::{browser::time, play::ending::ExtraActions, text::clock, ui::href};

/// The address of an account's page.
pub fn page_of(name: &str) -> String {
    href(&format!("/player#{}", js_sys::encode_uri_component(name)))
}

/// The time left in which to begin, before the game is called off.
pub(super) fn countdown(online: GameConnection) -> Memo<Option<String>> {
    let tick = Trigger::new();
    time::every_tick(move || tick.notify());
    let words = move |view: &GameView| {
        view.seat.filter(|_| {
            matches!(view.origin, Origin::Queue | Origin::Room)
                && !view.is_joined
                && !view.is_suspended
        })?;
        let time = clock(online.remaining(view.deadline_in?));
        tick.track();
        Some(if view.awaits_caller() {
            t!(online_countdown_own, time)
        } else {
            t!(online_countdown_other, time)
        })
    };
    Memo::new(move |_| online.with(words).flatten())
}

/// Has the result card tell of the rating, and offer another opponent.
pub(super) fn provide_extra_actions(online: GameConnection) {
    let extra_actions = move || {
        let (game, news) = untrack(|| online.with(|view| Some((view.game, rating_news(view)?))))??;
        Some(view! {
            <button on:click=Queue::starter(move || game)>{t!(online_new_opponent)}</button>
            <p class="rating-news" inner_html=news />
        })
    };
    provide_context(ExtraActions { view: extra_actions.into(), allows_rematch: true });
}

/// As HTML.
fn rating_news(view: &GameView) -> Option<String> {
    let seat = view.seat.filter(|_| view.origin == Origin::Queue)?;
    let (own, rival) = (&view.players[seat], &view.players[seat.other()]);
    Some(match (&own.account, own.gain) {
        (Some(account), Some(gain)) => {
            let rating =
                Rating { points: account.rating.points + gain, games: account.rating.games + 1 };
            let (link, points) = (page_of(&account.name), rating.points.to_string());
            let gain = super::text::signed(gain);
            if rating.is_provisional() {
                t!(online_rated_provisional_html, link, points, gain)
            } else {
                t!(online_rated_html, link, points, gain)
            }
        }
        (None, _) => t!(online_unrated_own_guest_html, link = href("/account")),
        _ if rival.account.is_none() => t!(online_unrated_other_guest_html).into(),
        _ => t!(online_unrated_too_often_html).into(),
    })
}
