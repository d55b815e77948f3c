//! Playing a friend through the server.

mod called_off;
mod challenge;
mod join;

use leptos::prelude::*;
use leptos_router::{NavigateOptions, components::Redirect};
use matches::{View, battleship::Battleship, chess::Chess, words::Words};
use protocol::{ApiError, GameKind, Origin, Status};
use store::{GameId, battleship::without_trailer};

pub use crate::play::online::{Background, OnlineGames, PushSwitch};
use crate::{
    browser::{StoreSignals, language},
    games::{battleship, chess, words},
    lazy::{Lazy, lazy},
    play::{
        Playable,
        online::{Client, Frame, GameConnection, failed, form::Submission, handle, text, waiting},
    },
    text::{Explain, Localised},
    ui::{DeadEnd, fragment, href, remount},
};
use called_off::CalledOff;
use challenge::ChallengeCard;
use join::{JoinCard, joining};

/// The fragment is a game's id, with `-` and its code in an invitation.
#[component]
pub fn Online() -> impl IntoView {
    let fragment = fragment();
    let fragment = without_trailer(&fragment);
    let (id, code) = fragment.split_once('-').unwrap_or((fragment, ""));
    match (Client::get(), id.parse()) {
        (Some(client), Ok(id)) => game(client, id, code.into()),
        (Some(_), Err(_)) => missing(t!(online_missing_address).into()),
        (None, id) => id.ok().and_then(own_copy).unwrap_or_else(super::lobby::no_server),
    }
}

/// Builds the screen of a game afresh.
#[derive(Clone, Copy)]
struct Redraw(Trigger);

fn game(client: Client, id: GameId, code: String) -> AnyView {
    provide_context(chess::FoundGames::default());
    let (online, is_invited) = (GameConnection::open(client, id), !code.is_empty());
    let join = joining(client, id, code);
    let stage = Memo::new(move |_| {
        online.with(|view| {
            // The news that the game is full may come before the answer that the last seat is ours.
            let is_welcome = is_invited || view.origin == Origin::Open;
            let is_joining = join.pending().get() || join.value().read().is_some();
            let may_join = is_joining && is_invited
                || view.challenges_caller()
                || is_welcome && view.seat.is_none() && view.status == Status::Waiting;
            (view.game, view.seat, may_join, view.status == Status::CalledOff)
        })
    });
    let redraw = Trigger::new();
    provide_context(Redraw(redraw));
    remount(move || {
        redraw.track();
        match stage.get() {
            None => unopened(online),
            Some((.., true)) => view! { <CalledOff online /> }.into_any(),
            Some((kind, _, may_join, _)) => {
                untrack(|| any_screen(kind, client, online, may_join.then_some(join)))
            }
        }
    })
}

/// Until the server has sent the game.
fn unopened(online: GameConnection) -> AnyView {
    let fault = online.fault();
    if fault.is_none() && !online.is_down() {
        return waiting();
    }
    own_copy(online.id).unwrap_or_else(|| match fault {
        Some(fault @ ApiError::NoSuchGame) => {
            missing(t!(sentences, first = fault.explain(), second = t!(online_missing_expired)))
        }
        Some(fault @ ApiError::DamagedGame) => missing(fault.explain()),
        Some(fault) => failed(fault.explain()),
        None => failed(t!(online_unreachable).into()),
    })
}

fn any_screen(
    kind: GameKind,
    client: Client,
    online: GameConnection,
    join: Option<Submission<String>>,
) -> AnyView {
    match kind {
        GameKind::Battleship => {
            battleship::PLACEMENT.preload();
            let screen = lazy!(battleship::BattleScreen in battle);
            game_screen::<Battleship>(client, online, join, screen, battleship::terms)
        }
        GameKind::Chess => {
            let screen = lazy!(chess::ChessScreen in chess);
            game_screen::<Chess>(client, online, join, screen, |_| {
                GameKind::Chess.localised().into()
            })
        }
        GameKind::Words => {
            let screen = lazy!(words::WordsScreen in words);
            game_screen::<Words>(client, online, join, screen, |view| {
                format!(
                    "{} · {}",
                    GameKind::Words.localised(),
                    words::mode_name(view.game.table.mode)
                )
            })
        }
    }
}

/// The game itself, or with a form to `join` by, the invitation to it.
fn game_screen<G: Playable + protocol::Online>(
    client: Client,
    online: GameConnection,
    join: Option<Submission<String>>,
    screen: Lazy,
    terms: fn(&View<G>) -> String,
) -> AnyView {
    let Some(play) = handle::<G>(online) else {
        let Redraw(redraw) = expect_context();
        Effect::watch(move || online.with(|_| ()), move |_, _, _| redraw.notify(), false);
        return missing(t!(online_missing_unreadable).into());
    };
    let terms = format!(
        "{} · {}",
        terms(&play.view()),
        text::timing(online.with(|view| view.timing).flatten())
    );
    provide_context(play);
    // It arrives while an invitation is being read.
    screen.preload();
    match join {
        Some(join) if online.with(|view| view.origin) == Some(Origin::Challenge) => {
            view! { <ChallengeCard client online join terms /> }.into_any()
        }
        Some(join) => view! { <JoinCard client online join terms /> }.into_any(),
        None => view! {
            <Frame online terms is_invited=fragment().contains('-')>
                {screen.show()}
            </Frame>
        }
        .into_any(),
    }
}

/// Leads to this browser's copy of a finished game, if it has one.
fn own_copy(id: GameId) -> Option<AnyView> {
    fn route<G: Playable>(id: GameId) -> Option<&'static str> {
        StoreSignals::get().with(|store| store.load::<G>(id)).map(|_| G::ROUTE)
    }
    let route =
        route::<Battleship>(id).or_else(|| route::<Chess>(id)).or_else(|| route::<Words>(id))?;
    Some(redirect(&format!("{route}#game-{id}")))
}

fn redirect(route: &str) -> AnyView {
    let path = language::prefix() + route;
    let options = NavigateOptions { replace: true, ..NavigateOptions::default() };
    view! { <Redirect path options /> }.into_any()
}

fn missing(reason: String) -> AnyView {
    view! {
        <DeadEnd
            title=t!(online_missing_title)
            reason
            action=t!(online_play_friend)
            to=href("/friends")
        />
    }
    .into_any()
}
