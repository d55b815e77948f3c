//! A board that works by pointer, keyboard and screen reader alike.

use std::fmt::Write;

use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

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
    /// A figure to go with the name, which the style may also show.
    pub note: Option<String>,
}

/// Lets a [`Grid`]'s owner measure it, focus it and see where the player is pointing.
#[derive(Clone, Copy)]
pub struct GridHandle {
    rows: u8,
    columns: u8,
    node: NodeRef<html::Div>,
    /// The one cell that Tab stops at.
    cursor: StoredValue<Square>,
    pointed: RwSignal<Option<Square>>,
}

impl GridHandle {
    pub fn new(rows: u8, columns: u8) -> Self {
        Self {
            rows,
            columns,
            node: NodeRef::new(),
            cursor: StoredValue::default(),
            pointed: RwSignal::default(),
        }
    }

    /// The cell under the mouse or the keyboard's focus, whichever moved last.
    pub fn pointed(self) -> Option<Square> {
        self.pointed.get()
    }

    /// Puts the focus on the cell where it last was.
    pub fn focus(self) {
        if let Some(cell) = self.element(self.cursor.get_value()) {
            _ = cell.focus();
        }
    }

    /// Chooses the cell that has the focus when the grid next does.
    pub fn move_cursor(self, square: Square) {
        if let Some((from, to)) = self.element(self.cursor.get_value()).zip(self.element(square)) {
            from.set_tab_index(-1);
            to.set_tab_index(0);
            self.cursor.set_value(square);
        }
    }

    /// Every cell, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Square { row, column }))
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

    fn element(self, square: Square) -> Option<HtmlElement> {
        let row = self.node.get_untracked()?.children().item(square.row.into())?;
        Some(row.children().item(square.column.into())?.unchecked_into())
    }

    /// The rows and their cells.
    fn html(self, faces: &[Face]) -> String {
        let escape = |text: &str| text.replace('&', "&amp;").replace('"', "&quot;");
        let mut html = String::new();
        for (square, Face { name, class, note }) in self.squares().zip(faces) {
            let Square { row, column } = square;
            let tab = if square == self.cursor.get_value() { 0 } else { -1 };
            let name = escape(name);
            let note = note.as_ref().map(|note| format!(r#" aria-description="{}""#, escape(note)));
            _ = write!(
                html,
                r#"{}<div role=gridcell data-row={row} data-column={column} tabindex={tab} class="{class}" aria-label="{name}"{}></div>{}"#,
                if column == 0 { "<div role=row>" } else { "" },
                note.unwrap_or_default(),
                if column + 1 == self.columns { "</div>" } else { "" },
            );
        }
        html
    }

    /// Keeps every cell's face up to date. One effect that compares is several times quicker, to
    /// build and to run, than a memo and two bound attributes for each of a few hundred cells.
    fn follow(self, faces: Signal<Vec<Face>>, mut drawn: Vec<Face>) {
        Effect::new(move || {
            let faces = faces.get();
            for ((square, face), old) in self.squares().zip(&faces).zip(&drawn) {
                if old != face
                    && let Some(cell) = self.element(square)
                {
                    if old.note != face.note {
                        let note = face.note.as_deref().unwrap_or("");
                        _ = cell.set_attribute("aria-description", note);
                    }
                    cell.set_class_name(&face.class);
                    _ = cell.set_attribute("aria-label", &face.name);
                }
            }
            drawn = faces;
        });
    }

    fn point_at(self, square: Option<Square>) {
        if self.pointed.try_get_untracked().is_some_and(|pointed| pointed != square) {
            self.pointed.set(square);
        }
    }

    /// Where a key takes the focus.
    fn step(self, key: &str) -> Option<Square> {
        let Square { row, column } = self.cursor.get_value();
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
    /// Row by row. Only the cells whose faces change are touched.
    #[prop(into)]
    faces: Signal<Vec<Face>>,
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
        } else {
            activate.run(handle.cursor.get_value());
        }
        event.prevent_default();
    };
    let on_click = move |event: MouseEvent| {
        if let Some(square) = Square::of(&event) {
            activate.run(square);
        }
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
    handle.point_at(None);
    let first = faces.get_untracked();
    let html = handle.html(&first);
    handle.follow(faces, first);
    view! {
        <div
            role="grid"
            translate="no"
            aria-label=move || label.get()
            node_ref=handle.node
            on:keydown=on_key
            on:click=on_click
            on:pointermove=on_hover
            on:pointerleave=move |_| handle.point_at(None)
            on:focusin=on_focus
            on:focusout=move |_| handle.point_at(None)
            inner_html=html
        />
    }
}
