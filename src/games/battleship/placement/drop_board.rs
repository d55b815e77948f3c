//! The board that ships are laid on, and what follows the pointer over it.

use super::Editor;
use crate::{
    games::battleship::board::{
        chart_frame::{ChartFrame, cell_of},
        ship::{PlacedShip, Silhouette, angle, position_style},
    },
    text::Localised,
    ui::{Face, Square, Tip},
};
use battleship::{Cell, Direction, Ship};
use gestures::Hold;
use leptos::prelude::*;
use web_sys::{Event, MouseEvent, PointerEvent};

impl Editor {
    /// The ship being dragged, and the cell under its held segment.
    pub(super) fn dragged_over(self) -> Option<(Hold, Cell)> {
        let (hold, cell) = self.carried.get()?;
        Some((hold, cell?))
    }

    /// Where a ship would go if it were dropped, or if the cell pointed at were chosen.
    fn preview(self) -> Option<(Hold, Cell)> {
        if self.carried.read().is_some() {
            return self.dragged_over();
        }
        let cell = self.pointed()?;
        Some((self.placement.read().offer(cell)?, cell))
    }

    fn hold_under(self, event: &Event) -> Option<Hold> {
        self.placement.read().hold_at(cell_of(Square::of(event)?)?)
    }
}

#[component]
pub(super) fn DropBoard(editor: Editor) -> impl IntoView {
    let Editor { placement, draft, grid, drag, carried, labels } = editor;
    let rules = draft.read_untracked().rules();

    let faces = Signal::derive(move || {
        let draft = draft.read();
        let face = |cell| match (labels.cell(cell), draft.ship_at(cell)) {
            (cell, Some((ship, _))) => {
                let name = t!(board_cell_ship, cell, ship = ship.localised());
                Face { name, class: "handle".into(), note: None }
            }
            (cell, None) => Face { name: t!(board_cell_water, cell), ..Face::default() },
        };
        rules.size().cells().map(face).collect()
    });
    let activate = Callback::new(move |cell| {
        if !drag.take_click() {
            placement.write().tap_cell(cell);
        }
    });
    let grab = move |event: PointerEvent| {
        if let Some(hold) = editor.hold_under(&event) {
            drag.grab(&event, hold);
        }
    };
    let on_right_click = move |event: MouseEvent| {
        event.prevent_default();
        if event.button() == 2 && !drag.is_holding() {
            match editor.hold_under(&event) {
                Some(hold) => placement.write().turn(hold.ship, hold.segment),
                None => editor.rotate(),
            }
        }
    };
    let vessel = move |ship: Ship| {
        let class = Signal::derive(move || match (carried.get(), placement.read().selected()) {
            (Some((hold, _)), _) if hold.ship == ship => "moving",
            (_, Some(selected)) if selected == ship => "active",
            _ => "",
        });
        view! { <PlacedShip ship span=Memo::new(move |_| draft.read().span(ship)) class /> }
    };
    let berth = move || {
        let (hold, cell) = editor.preview()?;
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
            view! { <div class=class style=position_style(row, column, hold.direction, hold.ship.length()) /> },
        )
    };
    view! {
        <div class="harbour" on:pointerdown=grab on:contextmenu=on_right_click>
            <ChartFrame size=rules.size() grid label=t!(placement_board) faces activate>
                {rules.ships().map(vessel).collect_view()}
                <div class="clipped">{berth}</div>
            </ChartFrame>
            <Tip
                step=|learned| &mut learned.placing
                is_done=Signal::derive(move || draft.read().placed().next().is_some())
            >
                {t!(placement_tip)}
                <small class="for-mouse" inner_html=t!(placement_tip_mouse_html) />
                <small class="for-touch">{t!(placement_tip_touch)}</small>
            </Tip>
        </div>
    }
}

/// The ship in the air, with its held segment under the pointer.
#[component]
pub(super) fn Carried(editor: Editor) -> impl IntoView {
    let ship = Memo::new(move |_| editor.carried.get().map(|(hold, _)| hold.ship));
    let grip = move || {
        let (hold, _) = editor.carried.get()?;
        let (cell, angle) = (editor.grid.cell_size(), angle(hold.direction));
        Some(format!("--cell:{cell}px;--segment:{};--angle:{angle}", hold.segment))
    };
    move || {
        ship.get().map(|ship| {
            editor.drag.follow(view! {
                <div class="carried" style=grip>
                    <Silhouette ship />
                </div>
            })
        })
    }
}
