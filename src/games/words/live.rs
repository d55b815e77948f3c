//! A game of Words on a projector. It never draws a rack.

use leptos::prelude::*;
use matches::{
    Seat,
    words::{Deed, Words},
};
use words::Mode;

use super::{
    board::{Board, BoardView, grid_for},
    text,
};
use crate::{
    play::online::{self, GameConnection},
    ui::{Drag, PlayerName},
};

#[component]
pub fn LiveWords() -> impl IntoView {
    let online: GameConnection = expect_context();
    let state = online.state::<Words>();
    let player = move |seat: usize| {
        let name = Signal::derive(move || {
            online.with(|view| online::text::name(view, Seat(seat))).unwrap_or_default()
        });
        let standing = move || {
            let state = state.get()?;
            let mut own = state.turns.iter().rev().filter(|turn| turn.seat == Seat(seat));
            let word = own.find_map(|turn| {
                if let Deed::Word(word) = &turn.deed { Some(text::word(word)) } else { None }
            });
            Some(view! {
                <b>{text::signed(state.seats[seat].total)}</b>
                " "
                <span translate="no">{word}</span>
            })
        };
        view! {
            <div>
                <h3>
                    <PlayerName name />
                </h3>
                <p>{standing}</p>
            </div>
        }
    };
    let board = Memo::new(move |_| {
        state
            .read()
            .as_ref()
            .map(|state| BoardView::with_rack(&state.turns, None, false))
            .unwrap_or_default()
    });
    let has_board = Memo::new(move |_| {
        state.read().as_ref().is_some_and(|state| state.table.mode == Mode::Board)
    });
    let table = move || {
        view! {
            <div class="words square-board" inert>
                <div class="field-of-play">
                    <Board
                        board
                        is_race=false
                        grid=grid_for(false)
                        drag=Drag::new(|_| (), |_, _| ())
                        on_tap=Callback::new(|_| ())
                    />
                </div>
            </div>
        }
    };
    view! {
        <div class="pair">{[0, 1].map(player)}</div>
        {move || has_board.get().then(table)}
    }
}
