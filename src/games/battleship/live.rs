//! A battle on a projector. It is never given a fleet, even if the viewer has one there.

use battleship::Side;
use leptos::prelude::*;
use matches::{Seat, battleship::Battleship};

use super::board::{Board, BoardView, chart_frame::grid_for};
use crate::{
    play::online::{GameConnection, RoomConnection},
    text::Localised,
    ui::PlayerName,
};

/// Each player's name, over the board that they fire at.
#[component]
pub fn LiveBoards() -> impl IntoView {
    let (online, room): (GameConnection, RoomConnection) = (expect_context(), expect_context());
    let state = online.state::<Battleship>();
    let side = move |side: Side| {
        let now = move || {
            Some(match state.get()? {
                matches::battleship::View::Placing(draft) => {
                    BoardView::new(battleship::Chart::new(draft.rules()), None, None)
                }
                matches::battleship::View::Battle(battle) => {
                    BoardView::after(&battle.turns, side.other(), battle.chart(side), None)
                }
            })
        };
        let first = untrack(now)?;
        let (rules, board) =
            (first.rules(), Memo::new(move |_| now().unwrap_or_else(|| first.clone())));
        let news = move || {
            let board = board.read();
            let count = rules.ships().filter(|&ship| !board.is_sunk(ship)).count();
            match board.just_sunk() {
                Some(ship) => t!(battle_event_sunk, ship = ship.localised()),
                None => t!(room_ships_to_go, count),
            }
        };
        Some(view! {
            <div>
                <h3>
                    <PlayerName name=room.featured_name(Seat::from(side).0) />
                </h3>
                <p class="help" class:has-hit=move || board.read().just_sunk().is_some()>
                    {news}
                </p>
                <div class="chart" inert>
                    <Board
                        board
                        grid=grid_for(rules.size())
                        label=t!(room_closest)
                        activate=Callback::new(|_| ())
                    />
                </div>
            </div>
        })
    };
    let has_arrived = Memo::new(move |_| state.read().is_some());
    move || has_arrived.get().then(|| view! { <div class="pair">{Side::BOTH.map(side)}</div> })
}
