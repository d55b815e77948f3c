//! Playing a friend through the server.

mod join;

use leptos::prelude::*;
use leptos_router::{NavigateOptions, components::Redirect};
use matches::{View, battleship::Battleship, chess::Chess, words::Words};
use protocol::{GameKind, Status};
use store::{GameId, battleship::without_trailer};

pub use crate::play::online::{OnlineGames, ResultSync};
use crate::{
    browser::StoreSignals,
    games::{battleship, chess, words},
    play::{
        MatchHandle, Playable,
        online::{Client, Errand, Frame, Link, handle, text},
    },
    ui::{DeadEnd, fragment, href, remount},
};
use join::JoinCard;

/// The fragment is a game's id, with `-` and its code in an invitation.
#[component]
pub fn Online() -> impl IntoView {
    let fragment = fragment();
    let fragment = without_trailer(&fragment);
    let (id, code) = fragment.split_once('-').unwrap_or((fragment, ""));
    match (Client::get(), id.parse()) {
        _ if fragment.is_empty() => redirect("/friends".into()),
        (Some(client), Ok(id)) => game(client, id, code.into()),
        (Some(_), Err(_)) => missing("Check that all of the address was copied.".into()),
        (None, id) => id.ok().and_then(own_copy).unwrap_or_else(super::lobby::no_server),
    }
}

/// Builds the screen of a game afresh.
#[derive(Clone, Copy)]
struct Redraw(Trigger);

fn game(client: Client, id: GameId, code: String) -> AnyView {
    provide_context(chess::FoundGames::default());
    let (link, is_invited, joining) = (Link::open(client, id), !code.is_empty(), Errand::new(true));
    let stage = Memo::new(move |_| {
        link.with(|view| {
            // The news that the game is full may come before the answer that the last seat is ours.
            let may_join = joining.is_begun()
                || is_invited && view.seat.is_none() && view.status == Status::Waiting;
            (view.game, view.seat, may_join, view.status == Status::CalledOff)
        })
    });
    let redraw = Trigger::new();
    provide_context(Redraw(redraw));
    remount(move || {
        redraw.track();
        match stage.get() {
        None => match (link.fault(), link.socket.is_down()) {
            (None, false) => view! {
                <p class="motto awaited" role="progressbar" aria-label="Loading">
                    "Hailing the server…"
                </p>
            }.into_any(),
            (fault, _) => own_copy(id).unwrap_or_else(|| match fault {
                Some(fault) if fault.error == "no_such_game" => missing(fault.message + " An invitation that nobody takes up is withdrawn."),
                fault => view! {
                    <div class="card undelivered" role="alert">
                        <p>
                            {fault
                                .map_or(
                                    "The server cannot be reached. The game will open as soon as it can."
                                        .into(),
                                    |it| it.message,
                                )}
                        </p>
                        <button data-reload="">"Reload"</button>
                    </div>
                }
                .into_any(),
            }),
        },
        Some((.., true)) => called_off(untrack(|| link.with(|view| view.is_public)) == Some(true)),
        Some((kind, _, may_join, _)) => {
            let code = may_join.then(|| (joining, code.clone()));
            untrack(|| match kind {
                GameKind::Battleship => table::<Battleship>(client, link, code, battleship::screen, battleship::terms),
                GameKind::Chess => table::<Chess>(client, link, code, chess::screen, |_| "Chess".into()),
                GameKind::Words => table::<Words>(client, link, code, words::screen, |view| format!("Words · {}", view.game.table.mode.name())),
            })
        }
    }
    })
}

/// The game itself, or with a `code` the invitation to it.
fn table<G: Playable + protocol::Online>(
    client: Client,
    link: Link,
    code: Option<(Errand, String)>,
    screen: fn(MatchHandle<G>) -> AnyView,
    terms: fn(&View<G>) -> String,
) -> AnyView {
    let Some(play) = handle::<G>(link) else {
        let Redraw(redraw) = expect_context();
        Effect::watch(move || link.with(|_| ()), move |_, _, _| redraw.notify(), false);
        return missing(
            "The server’s account of it cannot be read. It is being asked again.".into(),
        );
    };
    let terms = format!(
        "{} · {}",
        terms(&play.view()),
        text::timing(link.with(|view| view.timing).flatten())
    );
    match code {
        Some((errand, code)) => view! { <JoinCard client link errand code terms /> }.into_any(),
        None => view! {
            <Frame link terms is_invited=fragment().contains('-')>
                {screen(play)}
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
    Some(redirect(format!("{route}#game-{id}")))
}

fn redirect(path: String) -> AnyView {
    let options = NavigateOptions { replace: true, ..NavigateOptions::default() };
    view! { <Redirect path options /> }.into_any()
}

fn called_off(is_public: bool) -> AnyView {
    let (reason, action, route) = if is_public {
        (
            "A player called it off, did not begin within 90 seconds, or did not come back after the server was down. It has no result.",
            "Back to the lobby",
            "/lobby",
        )
    } else {
        (
            "It never began, or a player did not come back after the server was down. It has no result.",
            "Play a friend",
            "/friends",
        )
    };
    let reason = reason.into();
    view! { <DeadEnd title="This game was called off" reason action to=href(route) /> }.into_any()
}

fn missing(reason: String) -> AnyView {
    view! {
        <DeadEnd
            title="That game cannot be opened"
            reason
            action="Play a friend"
            to=href("/friends")
        />
    }
    .into_any()
}
