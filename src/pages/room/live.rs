//! The closest game, on the projector.

use leptos::prelude::*;
use protocol::GameKind;

use super::format_about;
use crate::{
    games::{battleship, chess, words},
    lazy::lazy,
    play::online::{GameConnection, RoomConnection},
    ui::remount,
};

#[component]
pub(super) fn LiveGame(room: RoomConnection) -> impl IntoView {
    let featured = room.fact(|view| Some((view.featured?, view.terms.game)));
    remount(move || {
        let Some((id, game)) = featured.get() else {
            let about = untrack(|| room.with(|view| format_about(view.terms.format)));
            return view! { <p class="cue">{about}</p> }.into_any();
        };
        untrack(|| {
            provide_context(GameConnection::open(room.client, id));
            provide_context(room);
            let boards = match game {
                GameKind::Battleship => battleship::LiveBoards().into_any(),
                GameKind::Chess => lazy!(chess::LiveChess in chess).show(),
                GameKind::Words => lazy!(words::LiveWords in words).show(),
            };
            view! {
                <section class="stack live-game" aria-label=t!(room_closest)>
                    <h2 class="caption">{t!(room_closest)}</h2>
                    {boards}
                </section>
            }
            .into_any()
        })
    })
}
