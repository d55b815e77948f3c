//! The board that ships are laid on, and what follows the pointer over it.

use battleship::{Cell, Direction, Ship};
use leptos::prelude::*;
use web_sys::{Event, MouseEvent, PointerEvent};

use super::{
    Bench,
    yard::{Hold, Note},
};
use crate::{
    battleship::{
        sea::{Sea, cell_of},
        vessel::{Silhouette, Vessel, angle, lie},
        words::ends,
    },
    ui::{Face, Square},
};

impl Bench {
    /// The ship being dragged, and the cell under its held segment.
    fn dragged_over(self) -> Option<(Hold, Cell)> {
        let (hold, cell) = self.carried.get()?;
        Some((hold, cell?))
    }

    /// Where a ship would go if it were dropped, or if the cell pointed at were chosen.
    fn preview(self) -> Option<(Hold, Cell)> {
        if self.carried.read().is_some() {
            return self.dragged_over();
        }
        let cell = self.pointed()?;
        Some((self.yard.read().offer(cell)?, cell))
    }

    fn hold_under(self, event: &Event) -> Option<Hold> {
        self.yard.read().hold_at(cell_of(Square::of(event)?)?)
    }
}

#[component]
pub(super) fn Harbour(bench: Bench) -> impl IntoView {
    let Bench { yard, draft, grid, drag, carried } = bench;
    let rules = draft.read_untracked().rules();

    let face = Callback::new(move |cell| match draft.read().ship_at(cell) {
        Some((ship, _)) => {
            Face { name: format!("{cell}, {ship}"), class: "handle".into(), note: None }
        }
        None => Face { name: format!("{cell}, water"), ..Face::default() },
    });
    let activate = Callback::new(move |cell| {
        if !drag.take_click() {
            yard.write().tap_cell(cell);
        }
    });
    let grab = move |event: PointerEvent| {
        if let Some(hold) = bench.hold_under(&event) {
            drag.grab(&event, hold);
        }
    };
    let on_right_click = move |event: MouseEvent| {
        event.prevent_default();
        if event.button() == 2 && !drag.is_holding() {
            match bench.hold_under(&event) {
                Some(hold) => yard.write().turn(hold.ship, hold.segment),
                None => bench.rotate(),
            }
        }
    };
    let vessel = move |ship: Ship| {
        let class = Signal::derive(move || match (carried.get(), yard.read().selected()) {
            (Some((hold, _)), _) if hold.ship == ship => "lifted",
            (_, Some(selected)) if selected == ship => "selected",
            _ => "",
        });
        view! { <Vessel ship span=Memo::new(move |_| draft.read().span(ship)) class /> }
    };
    let berth = move || {
        let (hold, cell) = bench.preview()?;
        let (row, column, behind) =
            (i16::from(cell.row()), i16::from(cell.column()), i16::from(hold.segment));
        let (row, column) = match hold.direction {
            Direction::Across => (row, column - behind),
            Direction::Down => (row - behind, column),
        };
        let class = if hold.over(cell, &draft.read()).is_ok() {
            "lying berth"
        } else {
            "lying berth illegal"
        };
        Some(
            view! { <div class=class style=lie(row, column, hold.direction, hold.ship.length()) /> },
        )
    };
    view! {
        <div class="harbour" on:pointerdown=grab on:contextmenu=on_right_click>
            <Sea size=rules.size() grid label="Your fleet" face activate>
                {rules.ships().map(vessel).collect_view()}
                <div class="clipped">{berth}</div>
            </Sea>
        </div>
    }
}

/// The ship in the air, with its held segment under the pointer.
#[component]
pub(super) fn Carried(bench: Bench) -> impl IntoView {
    let ship = Memo::new(move |_| bench.carried.get().map(|(hold, _)| hold.ship));
    let grip = move || {
        let (hold, _) = bench.carried.get()?;
        let (cell, angle) = (bench.grid.cell_size(), angle(hold.direction));
        Some(format!("--cell:{cell}px;--segment:{};--angle:{angle}", hold.segment))
    };
    move || {
        ship.get().map(|ship| {
            bench.drag.follow(view! {
                <div class="carried" style=grip>
                    <Silhouette ship />
                </div>
            })
        })
    }
}

/// Says what a drop would do while dragging, and otherwise what last happened.
#[component]
pub(super) fn Status(bench: Bench) -> impl IntoView {
    let note = Memo::new(move |_| match bench.dragged_over() {
        None => bench.yard.read().note().clone(),
        Some((hold, cell)) => match hold.over(cell, &bench.draft.read()) {
            Ok(span) => Note {
                text: format!("{} at {}: clear water.", hold.ship, ends(span)),
                is_refusal: false,
            },
            Err(error) => Note { text: error.to_string(), is_refusal: true },
        },
    });
    view! {
        <p role="status" class="note" class:refusal=move || note.read().is_refusal>
            {move || note.read().text.clone()}
        </p>
    }
}
