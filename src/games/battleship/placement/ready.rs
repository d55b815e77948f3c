use battleship::{Chart, Draft};
use leptos::prelude::*;
use matches::{View, Waiting, battleship::Battleship};

use crate::{
    games::battleship::{
        Handle,
        board::{Board, BoardView, chart_frame::grid_for},
    },
    play::Called,
    text::list,
    ui::Heading,
};

/// Whether the viewer has no ships to lay, while someone elsewhere has.
pub fn is_waiting(view: &View<Battleship>) -> bool {
    view.players.has_remote() && (view.is_watching() || !view.awaits(view.seat))
}

/// The viewer's fleet, if they have one, while another is laid.
#[component]
pub(super) fn Ready(play: Handle, draft: Draft) -> impl IntoView {
    let news = move || match play.view() {
        view if view.waiting == Waiting::Players => t!(placement_awaiting_friend).into(),
        view => {
            let names = list(view.to_act.iter().map(|&seat| view.called(seat)));
            t!(placement_awaiting, names, count = view.to_act.len())
        }
    };
    let board = Memo::new(move |_| BoardView::new(Chart::new(draft.rules()), draft.finish(), None));
    view! {
        <div class="ready">
            <Heading text=if play.view().is_watching() {
                t!(placement_watching_title)
            } else {
                t!(placement_ready_title)
            } />
            <p class="motto" role="status">
                {news}
            </p>
            <div class="chart">
                <Board
                    board
                    grid=grid_for(draft.rules().size())
                    label=t!(placement_board)
                    activate=Callback::new(|_| ())
                />
            </div>
        </div>
    }
}
