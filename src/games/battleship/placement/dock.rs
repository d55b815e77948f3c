use battleship::{Direction, Ship};
use leptos::{html, prelude::*};
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::Editor;
use crate::{
    games::battleship::{board::ship::Silhouette, text::ends},
    text::Localised,
    ui::{Point, is_letter_key, is_plain_key, names_cells},
};

/// Every ship of the fleet, to drag or select.
#[component]
pub(super) fn Dock(editor: Editor) -> impl IntoView {
    let ships = editor.draft.read_untracked().rules().ships();
    view! {
        <section class="dock card" aria-label=t!(placement_dock)>
            <h2 class="caption">{t!(placement_dock)}</h2>
            <div>{ships.map(|ship| view! { <DockedShip editor ship /> }).collect_view()}</div>
        </section>
    }
}

#[component]
fn DockedShip(editor: Editor, ship: Ship) -> impl IntoView {
    let Editor { placement, draft, grid, drag, .. } = editor;
    let drawing = NodeRef::<html::Span>::new();
    let span = move || draft.read().span(ship);
    let is_selected = move || placement.read().selected() == Some(ship);

    let grab = move |event: PointerEvent| {
        let Some(bounds) = drawing.get().map(|drawing| drawing.get_bounding_client_rect()) else {
            return;
        };
        let along =
            (Point::of(&event).x - bounds.left()) / bounds.width() * f64::from(ship.length());
        let segment = (0..ship.length()).rfind(|&segment| f64::from(segment) <= along).unwrap_or(0);
        // It is drawn lying across here, and must not jump as it lifts, unless it was just turned.
        let mut hold = placement.read().hold(ship, segment);
        if !is_selected() {
            hold.direction = Direction::Across;
        }
        drag.grab(&event, hold);
    };
    let select = move |event: MouseEvent| {
        if drag.take_click() {
            return;
        }
        placement.write().tap_dock(ship);
        let by_keyboard = event.detail() == 0;
        if by_keyboard {
            grid.focus();
        }
    };
    let turn = move |event: &Event| {
        event.prevent_default();
        if !drag.is_holding() {
            event.stop_propagation();
            placement.write().turn(ship, ship.length() / 2);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        // After a click, the focus stays here while the mouse moves on to the board.
        if is_plain_key(&event)
            && is_letter_key(&event, 'r')
            && !names_cells(&event)
            && editor.pointed().is_none()
        {
            turn(&event);
        }
    };
    let place = move || match span() {
        Some(span) => ends(span, editor.labels),
        None if is_selected() && placement.read().hold(ship, 0).direction == Direction::Down => {
            t!(placement_dock_down).into()
        }
        None if is_selected() => t!(placement_dock_across).into(),
        None => t!(placement_dock_length, count = ship.length()),
    };
    view! {
        <button
            class:placed=move || span().is_some()
            aria-pressed=move || is_selected().to_string()
            on:pointerdown=grab
            on:click=select
            on:keydown=on_key
            on:contextmenu=move |event| turn(&event)
        >
            <span>
                <b>{ship.localised().text}</b>
                " "
                <small>{place}</small>
            </span>
            <span class="drawing" node_ref=drawing>
                <Silhouette ship />
            </span>
        </button>
    }
}
