//! Finding someone to play, watching strangers, and how they rank.

mod alert;
mod bots;
mod leaders;
mod open_games;
mod people;
mod player;
mod queue;
mod summaries;

use leptos::{context::Provider, prelude::*};
use protocol::GameKind;

use crate::{
    browser::server::RequestError,
    lazy::lazy,
    pages::{self, friends::Offer},
    play::online::{Client, ClubLine, Connection, failed, waiting},
    text::{Explain, given_name},
    ui::{DeadEnd, Emblem, Heading, NavCard, remount},
};
use bots::ConnectedBots;
pub use leaders::Leaders;
use open_games::OpenGames;
use people::People;
pub use player::PlayerPage;
use queue::QueueCard;
use summaries::Summaries;

/// The fragment may name the game whose queue is shown.
#[component]
pub fn Lobby() -> impl IntoView {
    let Some(client) = Client::get() else { return no_server() };
    let connection = Connection::get(client);
    client.keep_in_sync();
    connection.follow_lobby();
    let live = Memo::new(move |_| connection.lobby.get().map(|lobby| lobby.live));
    let fault = Memo::new(move |_| connection.fault.get());
    let trouble = move || {
        if connection.is_down() {
            Some(failed(RequestError::Unreachable.explain()))
        } else {
            live.read().is_none().then(waiting)
        }
    };
    let account = Signal::derive(move || {
        client.account().map_or(t!(lobby_account_guest).into(), |name| {
            t!(lobby_account_signed_in, name = given_name(&name))
        })
    });
    let watch = move || {
        live.get().map(|games| {
            view! { <Summaries title=t!(lobby_live) games when_empty=t!(lobby_live_empty) /> }
        })
    };
    let lobby = move || {
        if let Some(fault) = fault.get() {
            return failed(fault.explain());
        }
        view! {
            <QueueCard client />
            <OpenGames client />
            <ConnectedBots client />
            <People client />
            <NavCard route="/account" emblem=Emblem::KEY name=t!(lobby_account) detail=account />
            <NavCard
                route="/leaderboard#rated"
                emblem=Emblem::CUP
                name=t!(lobby_ratings)
                detail=t!(lobby_ratings_detail)
            />
            {watch}
            {trouble}
        }
        .into_any()
    };
    view! {
        <div class="page lobby">
            <Heading text=t!(lobby_title) />
            {remount(lobby)}
            <ClubLine />
        </div>
    }
    .into_any()
}

/// The form for a game of one's own choosing, whose code is fetched when it is first unfolded.
fn offer_form(offer: Offer) -> AnyView {
    let form = lazy!(pages::OfferForm in extras);
    view! { <Provider value=offer>{form.show()}</Provider> }.into_any()
}

fn emblem(game: GameKind) -> impl IntoView {
    match game {
        GameKind::Battleship => Emblem::SIGHTS,
        GameKind::Chess => Emblem::ROOK,
        GameKind::Words => Emblem::LETTER,
    }
    .view()
}

pub(super) fn no_server() -> AnyView {
    let reason = t!(lobby_no_server).into();
    view! { <DeadEnd title=t!(lobby_no_server_title) reason /> }.into_any()
}
