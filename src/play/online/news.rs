//! What has happened in the player's games that are not on screen. It is shown on any page, one piece
//! at a time, until the player opens that game or closes the notice.

use leptos::{ev, prelude::*, task::spawn_local};
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};
use protocol::{CallOffReason, Command, GameView, Origin, Status, Timing};
use store::{GameId, Membership};

use super::{Client, Connection, Queue, text};
use crate::{
    browser::{listen, notify, page},
    ui::{Toast, href, is_route},
};

/// The most pressing first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Turn,
    Rematch,
    Ended,
    Remark,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct News {
    kind: Kind,
    id: GameId,
    words: String,
}

impl News {
    fn of(view: &GameView, own: &Membership, mutes_phrases: bool) -> Option<Self> {
        let seen = own.seen.get(&view.id).copied().unwrap_or_default();
        let is_unseen = |seat, version| view.seat != Some(seat) && version > seen.version;
        let has_called_off =
            view.called_off == view.seat.map(|seat| CallOffReason::Player { seat });
        let ending = text::ending(view)
            .filter(|_| own.games.contains(&view.id) && !seen.has_ended && !has_called_off);
        let declined = view.declined.filter(|declined| {
            is_unseen(declined.seat, declined.version) && view.rematch.is_none()
        });
        let said = view.said.filter(|said| is_unseen(said.seat, said.version) && !mutes_phrases);
        let said = said.map(|said| {
            format!("{} says “{}”", text::name(view, said.seat), text::phrase(said.phrase))
        });
        let has_moved_on = view.status == Status::Playing && seen.moves != Some(view.moves);
        let turn = if view.awaits_caller() {
            has_moved_on.then_some("It is your move.")
        } else {
            (has_moved_on && seen.moves.is_none() && !view.is_joined)
                .then_some("The game has begun.")
        };
        let draw = view
            .draw_offer
            .filter(|&seat| view.seat != Some(seat) && (has_moved_on || !seen.has_draw_offer))
            .map(|seat| format!("{} offers a draw.", text::name(view, seat)));
        let rematch =
            text::asking_for_rematch(view).map(|askers| format!("{askers} would like a rematch."));
        let pieces = [
            (Kind::Ended, ending),
            (Kind::Remark, declined.map(|declined| text::declined(view, declined))),
            (Kind::Remark, said),
            (Kind::Rematch, rematch),
            (Kind::Remark, draw),
            (Kind::Turn, turn.map(String::from)),
        ];
        let (kinds, words): (Vec<_>, Vec<_>) =
            pieces.into_iter().filter_map(|(kind, words)| Some((kind, words?))).unzip();
        let names_a_rival = kinds.iter().any(|kind| matches!(kind, Kind::Rematch | Kind::Remark));
        let title = if names_a_rival { view.game.name().into() } else { text::title(view) };
        Some(Self {
            kind: kinds.into_iter().min()?,
            id: view.id,
            words: format!("{title}: {}", words.join(" ")),
        })
    }
}

fn is_live(view: &GameView) -> bool {
    view.status == Status::Playing && !matches!(view.timing, Some(Timing::Correspondence { .. }))
}

#[component]
pub(super) fn NewsNotice(client: Client) -> impl IntoView {
    let (connection, queue, location) = (Connection::get(client), Queue::get(), use_location());
    let news = Memo::new(move |_| {
        let (own, games) = (client.follow(|own| own), connection.games.read());
        let mutes_phrases = client.store.setting(|settings| settings.mutes_phrases);
        // A queue leads to its game by itself, and the front page lists whose move it is.
        let is_told = |view: &GameView, news: &News| {
            let is_front_page = is_route(&location.pathname.read(), "/");
            let is_pairing = view.origin == Origin::Queue && queue.wanted.read().is_some();
            location.hash.read().starts_with(&format!("#{}", news.id))
                || news.kind == Kind::Turn && (is_front_page || is_pairing)
        };
        // Nothing is put over a live game but that another live game awaits the player.
        let on_screen = connection.watched.get().and_then(|watched| games.get(&watched.id));
        let may_interrupt = |view: &GameView, news: &News| {
            !on_screen.is_some_and(is_live) || news.kind == Kind::Turn && is_live(view)
        };
        let untold = |view| {
            News::of(view, &own, mutes_phrases)
                .filter(|news| !is_told(view, news) && may_interrupt(view, news))
        };
        games.values().filter_map(untold).min()
    });
    let words = Memo::new(move |_| news.get().map(|news| news.words));
    let notify_if_hidden = move |news: &Option<News>, _: Option<&_>, _| {
        if let Some(news) = news.as_ref().filter(|_| !page::is_visible()) {
            if news.kind == Kind::Turn {
                notify::mark_title(Some("Your turn"));
            }
            if client.store.setting(|settings| settings.notifies) {
                notify::show(&news.words);
            }
        }
    };
    Effect::watch(move || news.get(), notify_if_hidden, false);
    listen(ev::visibilitychange, move |_| {
        if page::is_visible() {
            notify::mark_title(None);
        }
    });

    let view = move || connection.games.read_untracked().get(&news.get_untracked()?.id).cloned();
    let close = move || view().iter().for_each(|view| client.mark_seen(view));
    let (navigate, failure) = (use_navigate(), RwSignal::new(None));
    let open = Callback::new(move |id: GameId| {
        navigate(&format!("/online#{id}"), NavigateOptions::default());
    });
    Effect::watch(move || words.get(), move |_, _, _| failure.set(None), false);
    let answer = move |command: Command<'static>| {
        let Some(view) = view() else { return };
        spawn_local(async move {
            match client.act(&view, command).await {
                Ok(view) if command == Command::Rematch => {
                    client.mark_seen(&view);
                    open.run(view.rematch.unwrap_or(view.id));
                }
                Ok(view) => client.mark_seen(&view),
                Err(error) => failure.set(Some(format!(" {error}"))),
            }
        });
    };
    let is_rematch = Memo::new(move |_| news.get().is_some_and(|news| news.kind == Kind::Rematch));
    let buttons = move || {
        if is_rematch.get() {
            view! {
                <button on:click=move |_| answer(Command::Rematch)>"Accept"</button>
                <button on:click=move |_| answer(Command::NoRematch)>"Decline"</button>
            }
            .into_any()
        } else {
            view! {
                <a
                    class="button"
                    href=move || news.get().map(|news| href(&format!("/online#{}", news.id)))
                >
                    "Go to the game"
                </a>
                <button on:click=move |_| close()>"Close"</button>
            }
            .into_any()
        }
    };
    view! {
        <Toast when=Signal::derive(move || news.read().is_some())>
            <p>{move || words.get()} {move || failure.get()}</p>
            {buttons}
        </Toast>
    }
}
