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
    play::online::{GameConnection, RoomConnection},
    ui::{Drag, PlayerName},
};

const RACE_WORDS: usize = 8;

#[component]
pub fn LiveWords() -> impl IntoView {
    let (online, room): (GameConnection, RoomConnection) = (expect_context(), expect_context());
    let state = online.state::<Words>();
    let player = move |seat: usize| {
        let standing = move || {
            let state = state.get()?;
            let own = state.turns.iter().rev().filter(|turn| turn.seat == Seat(seat));
            let words = own.filter_map(|turn| {
                if let Deed::Word(word) = &turn.deed { Some(text::word(word)) } else { None }
            });
            // A race has no board, so its words are all that there is to see.
            let shown = if state.table.mode == Mode::Board { 1 } else { RACE_WORDS };
            Some(view! {
                <b class="live-total">{text::signed(state.seats[seat].total)}</b>
                {words
                    .take(shown)
                    .map(|word| view! { <p translate="no">{word}</p> })
                    .collect_view()}
            })
        };
        view! {
            <div>
                <h3>
                    <PlayerName name=room.featured_name(seat) />
                </h3>
                {standing}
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
