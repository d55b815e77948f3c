//! A game of chess on a projector.

use leptos::prelude::*;
use matches::{Seat, chess::Chess};

use super::board::{Board, BoardView};
use crate::{
    play::online::{GameConnection, text},
    ui::{GridHandle, PlayerName},
};

#[component]
pub fn LiveChess() -> impl IntoView {
    let online: GameConnection = expect_context();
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
                <PlayerName name=Signal::derive(move || {
                    online.with(|view| text::name(view, Seat(seat))).unwrap_or_default()
                }) />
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
