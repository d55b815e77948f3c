//! What has happened in the player's games that are not on screen. It is shown on any page, one piece
//! at a time, until the player opens that game or closes the notice.

use std::collections::BTreeMap;

use leptos::{ev, prelude::*, task::spawn_local};
use leptos_router::hooks::use_location;
use matches::Seat;
use protocol::{CallOffReason, Command, Declined, GameView, Join, Origin, Said, Status};
use store::{GameId, Membership};

use super::{Client, Connection, Queue, text};
use crate::{
    browser::{listen, notify, page, server::RequestError},
    text::{Explain, Localised},
    ui::{LanguageChanges, Toast, href, is_route, navigator},
};

/// The most pressing first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Turn,
    Challenge,
    Rematch,
    Ended,
    Remark,
}

#[derive(Clone, Copy, PartialEq)]
enum Event {
    Ended,
    Declined(Declined),
    Said(Said),
    Challenged,
    RematchAsked,
    DrawOffered(Seat),
    Turn,
    Begun,
}

impl Event {
    const fn kind(self) -> Kind {
        match self {
            Self::Turn | Self::Begun => Kind::Turn,
            Self::Challenged => Kind::Challenge,
            Self::RematchAsked => Kind::Rematch,
            Self::Ended => Kind::Ended,
            Self::Declined(_) | Self::Said(_) | Self::DrawOffered(_) => Kind::Remark,
        }
    }

    fn words(self, view: &GameView) -> Option<String> {
        Some(match self {
            Self::Ended => text::ending(view)?,
            Self::Declined(declined) => text::declined(view, declined),
            Self::Said(Said { seat, phrase, .. }) => {
                t!(online_news_said, name = text::name(view, seat), phrase = text::phrase(phrase))
            }
            Self::Challenged => {
                let name = text::name(view, view.seat?.other());
                t!(people_challenge_news, name, timing = text::timing(view.timing))
            }
            Self::RematchAsked => text::rematch_request(view)?,
            Self::DrawOffered(seat) => t!(online_draw_offered, name = text::name(view, seat)),
            Self::Turn => t!(online_news_turn).into(),
            Self::Begun => t!(online_news_begun).into(),
        })
    }
}

/// It holds no text, since it outlasts a change of language.
#[derive(Clone, PartialEq)]
struct News {
    kind: Kind,
    id: GameId,
    events: Vec<Event>,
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
        let has_moved_on = view.status == Status::Playing && seen.moves != Some(view.moves);
        let turn = if view.awaits_caller() {
            has_moved_on.then_some(Event::Turn)
        } else {
            (has_moved_on && seen.moves.is_none() && !view.is_joined).then_some(Event::Begun)
        };
        let draw = view
            .draw_offer
            .filter(|&seat| view.seat != Some(seat) && (has_moved_on || !seen.has_draw_offer));
        let events = [
            ending.and(Some(Event::Ended)),
            declined.map(Event::Declined),
            said.map(Event::Said),
            view.challenges_caller().then_some(Event::Challenged),
            text::rematch_request(view).and(Some(Event::RematchAsked)),
            draw.map(Event::DrawOffered),
            turn,
        ];
        let events: Vec<_> = events.into_iter().flatten().collect();
        Some(Self { kind: events.iter().map(|event| event.kind()).min()?, id: view.id, events })
    }

    fn words(&self, games: &BTreeMap<GameId, GameView>) -> Option<String> {
        let view = games.get(&self.id)?;
        let names_a_rival = self
            .events
            .iter()
            .any(|event| matches!(event.kind(), Kind::Challenge | Kind::Rematch | Kind::Remark));
        let title = if names_a_rival { view.game.localised().into() } else { text::title(view) };
        let sentences = self.events.iter().filter_map(|event| event.words(view));
        let news = sentences.reduce(|first, second| t!(sentences, first, second))?;
        Some(t!(online_news, title, news))
    }
}

fn is_live(view: &GameView) -> bool {
    view.status == Status::Playing && !text::is_of_days(view)
}

#[component]
pub(super) fn NewsNotice(client: Client) -> impl IntoView {
    let (connection, queue, location) = (Connection::get(client), Queue::get(), use_location());
    let news = Memo::new(move |_| {
        let (own, games) = (client.follow(|own| own), connection.games.read());
        let mutes_phrases = client.store.setting(|settings| settings.mutes_phrases);
        // A queue or a room leads to its game by itself, and the front page lists whose move it is.
        let is_told = |view: &GameView, news: &News| {
            let is_front_page = is_route(&location.pathname.read(), "/");
            let is_pairing = view.origin == Origin::Queue && queue.wanted.read().is_some();
            let is_followed = connection.room.get().is_some_and(|room| Some(room.id) == view.room);
            is_followed
                || location.hash.read().starts_with(&format!("#{}", news.id))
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
        games.values().filter_map(untold).min_by_key(|news| (news.kind, news.id))
    });
    let notify_if_hidden = move |news: &Option<News>, _: Option<&_>, _| {
        if let Some(news) = news.as_ref().filter(|_| !page::is_visible()) {
            if news.kind == Kind::Turn {
                notify::mark_title(Some(t!(online_tab_turn)));
            }
            if client.store.setting(|settings| settings.notifies)
                && let Some(words) = news.words(&connection.games.read_untracked())
            {
                notify::show(news.id, &words);
            }
        }
    };
    Effect::watch(move || news.get(), notify_if_hidden, false);
    listen(ev::visibilitychange, move |_| {
        if page::is_visible() {
            notify::mark_title(None);
        }
    });
    toast(client, news)
}

/// The news, and the ways to answer it.
fn toast(client: Client, news: Memo<Option<News>>) -> AnyView {
    let connection = Connection::get(client);
    let view = move || connection.games.read_untracked().get(&news.get_untracked()?.id).cloned();
    let close = move || view().iter().for_each(|view| client.mark_seen(view));
    let (navigate, failure) = (navigator(), RwSignal::new(None::<RequestError>));
    let open = Callback::new(move |id: GameId| navigate(&format!("/online#{id}")));
    Effect::watch(move || news.track(), move |(), _, _| failure.set(None), false);
    let answer = move |command: Command<'static>| {
        let Some(view) = view() else { return };
        spawn_local(async move {
            match client.act(&view, command).await {
                Ok(view) if command == Command::Rematch => {
                    client.mark_seen(&view);
                    open.run(view.rematch.unwrap_or(view.id));
                }
                Ok(view) => client.mark_seen(&view),
                Err(error) => failure.set(Some(error)),
            }
        });
    };
    let accept = move |_| {
        let Some(GameView { id, .. }) = view() else { return };
        spawn_local(async move {
            match client.join_game(id, &Join::default()).await {
                Ok(()) => open.run(id),
                Err(error) => failure.set(Some(error)),
            }
        });
    };
    let link = move |name: &'static str| {
        let address = move || news.get().map(|news| href(&format!("/online#{}", news.id)));
        view! {
            <a class="button" href=address>
                {name}
            </a>
        }
    };
    let question = Memo::new(move |_| {
        news.get()
            .map(|news| news.kind)
            .filter(|kind| matches!(kind, Kind::Challenge | Kind::Rematch))
    });
    let buttons = move || match question.get() {
        Some(Kind::Challenge) => view! {
            <button on:click=accept>{t!(online_accept)}</button>
            <button on:click=move |_| answer(Command::Decline)>{t!(online_decline)}</button>
            {link(t!(people_challenge_details))}
        }
        .into_any(),
        Some(_) => view! {
            <button on:click=move |_| answer(Command::Rematch)>{t!(online_accept)}</button>
            <button on:click=move |_| answer(Command::NoRematch)>{t!(online_decline)}</button>
        }
        .into_any(),
        None => view! {
            {link(t!(online_news_open))}
            <button on:click=move |_| close()>{t!(close)}</button>
        }
        .into_any(),
    };
    let words = move || {
        let words = news.get()?.words(&connection.games.read())?;
        Some(match failure.get() {
            Some(error) => t!(sentences, first = words, second = error.explain()),
            None => words,
        })
    };
    LanguageChanges::follow(move || {
        view! {
            <Toast when=Signal::derive(move || news.read().is_some())>
                <p>{words}</p>
                {buttons}
            </Toast>
        }
        .into_any()
    })
}
