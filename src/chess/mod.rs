//! Chess's screens. They draw the engine's state and send it intents; no rule lives here.

mod board;
mod controls;
mod desk;
mod figurine;
mod hand;
mod new_game;
mod pgn;
mod score_sheet;
mod seat;
mod side;
mod sounds;
pub mod words;

use chess::{Color, Level};
use leptos::prelude::*;
use logbook::chess::Table;

use crate::ui::{GridHandle, Heading, Levels, Remark};
use board::Board;
use controls::Controls;
use desk::Desk;
pub use figurine::Figurine;
use hand::Hand;
use score_sheet::ScoreSheet;
pub use seat::first_game;
use side::Side;

pub const LEVELS: Levels<Level> =
    Levels { all: Level::ALL, name: Level::name, manner: Level::manner };

#[component]
pub fn ChessTable(
    table: Table,
    /// Puts another game on screen.
    show: Callback<Table>,
) -> impl IntoView {
    let desk = Desk::new(table);
    let (hand, grid) = (Hand::new(desk), GridHandle::new(8, 8));
    let news = Memo::new(move |_| words::news(&desk.table(), desk.ply()));
    let is_over = move || desk.table().game.outcome().is_some() && desk.is_at_end();
    view! {
        <div class="chess table" class:flipped=move || hand.is_flipped.get()>
            <div class="unseen">
                <Heading text="Chess" />
            </div>
            <Side desk color=Color::Black />
            <Board hand grid />
            <Side desk color=Color::White />
            <div class="card news" class:over=is_over role="status">
                <p class:refusal=move || {
                    matches!(*desk.remark.read(), Some(Remark::Refusal(_)))
                }>
                    {move || match desk.remark.get() {
                        Some(Remark::Advice(text) | Remark::Refusal(text)) => text,
                        None => news.get(),
                    }}
                </p>
            </div>
            <Controls hand grid show />
            <ScoreSheet desk />
        </div>
    }
}
