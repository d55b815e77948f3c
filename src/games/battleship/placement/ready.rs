use battleship::{Chart, Draft};
use leptos::prelude::*;
use matches::{View, Waiting, battleship::Battleship};

use crate::{
    games::battleship::{
        Handle,
        board::{Board, BoardView, chart_frame::grid_for},
    },
    ui::{Heading, text::list},
};

/// Whether the viewer has no ships to lay, while someone elsewhere has.
pub fn is_waiting(view: &View<Battleship>) -> bool {
    view.players.has_remote() && (view.is_watching() || !view.awaits(view.seat))
}

/// The viewer's fleet, if they have one, while another is laid.
#[component]
pub(super) fn Ready(play: Handle, draft: Draft) -> impl IntoView {
    let news = move || match play.view() {
        view if view.waiting == Waiting::Players => {
            "The battle starts once your friend has joined, and placed their ships.".into()
        }
        view => format!(
            "Waiting for {} to place their ships.",
            list(view.to_act.iter().map(|&seat| view.name(seat)))
        ),
    };
    let board = Memo::new(move |_| BoardView::new(Chart::new(draft.rules()), draft.finish(), None));
    view! {
        <div class="ready">
            <Heading text=if play.view().is_watching() {
                "The players are placing their ships"
            } else {
                "Your fleet is ready"
            } />
            <p class="motto" role="status">
                {news}
            </p>
            <div class="chart">
                <Board
                    board
                    grid=grid_for(draft.rules().size())
                    label="Your fleet"
                    activate=Callback::new(|_| ())
                />
            </div>
        </div>
    }
}
