//! A game of chess on a projector.

use leptos::prelude::*;
use matches::chess::Chess;

use super::board::{Board, BoardView};
use crate::{
    play::online::{GameConnection, RoomConnection},
    ui::{GridHandle, PlayerName},
};

#[component]
pub fn LiveChess() -> impl IntoView {
    let (online, room): (GameConnection, RoomConnection) = (expect_context(), expect_context());
    let state = online.state::<Chess>();
    let board = Memo::new(move |_| {
        state.read().as_ref().map_or(
            BoardView::still(chess::Position::default()),
            |Chess { game, .. }| BoardView {
                last: game.moves().last().copied(),
                ..BoardView::still(game.position().clone())
            },
        )
    });
    let name = move |seat| {
        view! {
            <h3>
                <PlayerName name=room.featured_name(seat) />
            </h3>
        }
    };
    view! {
        {name(1)}
        <div class="square-board" inert>
            <Board
                board
                is_flipped=false
                grid=GridHandle::new(8, 8)
                on_move=Callback::new(|_| ())
                on_touch=Callback::new(|()| ())
            />
        </div>
        {name(0)}
    }
}
