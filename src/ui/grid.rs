//! A board that works by pointer, keyboard and screen reader alike.

use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, PointerEvent};

use super::Point;

/// A cell of a grid, counted from zero at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

impl Square {
    /// The cell that an event happened in.
    pub fn of(event: &Event) -> Option<Self> {
        let cell = event.target()?.dyn_into::<Element>().ok()?;
        let (row, column) = (cell.get_attribute("data-row")?, cell.get_attribute("data-column")?);
        Some(Self { row: row.parse().ok()?, column: column.parse().ok()? })
    }
}

/// How a cell is named and drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Face {
    pub name: String,
    pub class: String,
}

/// Lets a [`Grid`]'s owner measure it, focus it and see where the player is pointing.
#[derive(Clone, Copy)]
pub struct GridHandle {
    rows: u8,
    columns: u8,
    node: NodeRef<html::Div>,
    /// The one cell that Tab stops at.
    cursor: RwSignal<Square>,
    pointed: RwSignal<Option<Square>>,
}

impl GridHandle {
    pub fn new(rows: u8, columns: u8) -> Self {
        Self {
            rows,
            columns,
            node: NodeRef::new(),
            cursor: RwSignal::default(),
            pointed: RwSignal::default(),
        }
    }

    /// The cell under the mouse or the keyboard's focus, whichever moved last.
    pub fn pointed(self) -> Option<Square> {
        self.pointed.get()
    }

    /// Puts the focus on the cell where it last was.
    pub fn focus(self) {
        let Square { row, column } = self.cursor.get_untracked();
        let selector = format!("[data-row='{row}'][data-column='{column}']");
        if let Some(cell) =
            self.node.get_untracked().and_then(|grid| grid.query_selector(&selector).ok()?)
        {
            _ = cell.unchecked_into::<HtmlElement>().focus();
        }
    }

    /// Chooses the cell that has the focus when the grid next does.
    pub fn move_cursor(self, square: Square) {
        if square.row < self.rows && square.column < self.columns {
            self.cursor.set(square);
        }
    }

    /// The side of a cell, in CSS pixels.
    pub fn cell_size(self) -> f64 {
        let width =
            self.node.get_untracked().map_or(0.0, |grid| grid.get_bounding_client_rect().width());
        width / f64::from(self.columns)
    }

    /// The cell at a point. It measures afresh, so it holds through scrolling and zooming.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "checked to be in range"
    )]
    pub fn square_at(self, point: Point) -> Option<Square> {
        let bounds = self.node.get_untracked()?.get_bounding_client_rect();
        let index = |share: f64, count: u8| {
            (0.0..1.0).contains(&share).then(|| (share * f64::from(count)) as u8)
        };
        Some(Square {
            row: index((point.y - bounds.top()) / bounds.height(), self.rows)?,
            column: index((point.x - bounds.left()) / bounds.width(), self.columns)?,
        })
    }

    fn point_at(self, square: Option<Square>) {
        if self.pointed.try_get_untracked().is_some_and(|pointed| pointed != square) {
            self.pointed.set(square);
        }
    }

    /// Where a key takes the focus.
    fn step(self, key: &str) -> Option<Square> {
        let Square { row, column } = self.cursor.get_untracked();
        let (bottom, right) = (self.rows - 1, self.columns - 1);
        let (row, column) = match key {
            "ArrowUp" => (row.saturating_sub(1), column),
            "ArrowDown" => (bottom.min(row + 1), column),
            "ArrowLeft" => (row, column.saturating_sub(1)),
            "ArrowRight" => (row, right.min(column + 1)),
            "Home" => (row, 0),
            "End" => (row, right),
            "PageUp" => (0, column),
            "PageDown" => (bottom, column),
            _ => return None,
        };
        Some(Square { row, column })
    }
}

#[component]
pub fn Grid(
    handle: GridHandle,
    #[prop(into)] label: Signal<&'static str>,
    /// Runs again for a cell when the signals that it reads change; the cell is redrawn only if its
    /// face differs.
    face: Callback<Square, Face>,
    /// A click, a tap, Enter or Space.
    activate: Callback<Square>,
) -> impl IntoView {
    let on_key = move |event: KeyboardEvent| {
        let key = event.key();
        if event.alt_key() || event.meta_key() {
            return;
        } else if let Some(square) = handle.step(&key) {
            handle.move_cursor(square);
            handle.focus();
            handle.point_at(Some(square));
        } else if key != "Enter" && key != " " {
            return;
        } else if !event.repeat() {
            activate.run(handle.cursor.get_untracked());
        }
        event.prevent_default();
    };
    let on_hover = move |event: PointerEvent| {
        if event.pointer_type() != "touch" {
            handle.point_at(Square::of(&event));
        }
    };
    let on_focus = move |event: web_sys::FocusEvent| {
        let Some(square) = Square::of(&event) else { return };
        handle.move_cursor(square);
        if event_target::<Element>(&event).matches(":focus-visible") == Ok(true) {
            handle.point_at(Some(square));
        }
    };
    let cell = move |square: Square| {
        let face = Memo::new(move |_| face.run(square));
        view! {
            <div
                role="gridcell"
                data-row=square.row
                data-column=square.column
                class=move || face.read().class.clone()
                aria-label=move || face.read().name.clone()
                tabindex=move || if handle.cursor.get() == square { "0" } else { "-1" }
            />
        }
    };
    let row = move |row| {
        view! {
            <div role="row">
                {(0..handle.columns).map(|column| cell(Square { row, column })).collect_view()}
            </div>
        }
    };
    view! {
        <div
            role="grid"
            aria-label=move || label.get()
            node_ref=handle.node
            on:keydown=on_key
            on:click=move |event| Square::of(&event).map_or((), |square| activate.run(square))
            on:pointermove=on_hover
            on:pointerleave=move |_| handle.point_at(None)
            on:focusin=on_focus
            on:focusout=move |_| handle.point_at(None)
        >
            {(0..handle.rows).map(row).collect_view()}
        </div>
    }
}
