use battleship::{Cell, Size};
use leptos::prelude::*;

use crate::{
    text,
    ui::{Face, Grid, GridHandle, Square},
};

pub fn grid_for(size: Size) -> GridHandle {
    GridHandle::new(size.rows(), size.columns())
}

pub const fn cell_of(square: Square) -> Option<Cell> {
    Cell::new(square.row, square.column)
}

pub const fn square_of(cell: Cell) -> Square {
    Square { row: cell.row(), column: cell.column() }
}

/// A board drawn as a sea chart: its frame, its labels, and the grid on top.
#[component]
pub fn ChartFrame(
    size: Size,
    grid: GridHandle,
    #[prop(into)] label: Signal<&'static str>,
    faces: Signal<Vec<Face>>,
    activate: Callback<Cell>,
    #[prop(optional, into)] class: Signal<&'static str>,
    /// What lies on the water, under the grid.
    children: Children,
) -> impl IntoView {
    let labels = text::labels(size);
    let tick = |text: String| view! { <span>{text}</span> };
    let activate =
        Callback::new(move |square| cell_of(square).map_or((), |cell| activate.run(cell)));
    view! {
        <div
            class=move || ["sea ", class.get()].concat()
            style=format!("--rows:{};--columns:{}", size.rows(), size.columns())
        >
            <div class="numbers" translate="no" aria-hidden="true">
                {(0..size.columns()).map(|column| tick(labels.column(column))).collect_view()}
            </div>
            <div class="letters" translate="no" aria-hidden="true">
                {(0..size.rows()).map(|row| tick(labels.row(row))).collect_view()}
            </div>
            <div class="water">
                <div class="surface" aria-hidden="true">
                    {children()}
                </div>
                <Grid handle=grid label faces activate />
            </div>
        </div>
    }
}
