//! Typing a word, wherever on the page the focus is.

use leptos::{ev, prelude::*};
use words::{Cell, Letter};

use super::{Hand, draft::Draft};
use crate::{
    browser::listen,
    ui::{Square, is_plain_key},
};

pub(super) fn listen_to(hand: Hand) {
    listen(ev::keydown, move |event| {
        if !is_plain_key(&event) || !hand.desk.can_play() {
            return;
        }
        let key = event.key();
        match key.parse().ok().and_then(|key: char| Letter::try_from(key).ok()) {
            Some(letter) => hand.write(letter),
            None if key == "Backspace" => hand.erase(),
            None if key == "Escape" => return hand.edit(Draft::recall),
            // The grid has moved its focus, and the cursor follows.
            None if event.default_prevented() && key.len() > 1 && key != "Enter" => {
                let pointed = hand.surface.pointed().filter(|_| is_in_surface(&event));
                if let Some(cell) = pointed.and_then(|at| Cell::new(at.row, at.column)) {
                    hand.point_at(cell);
                }
                return;
            }
            None => return,
        }
        event.prevent_default();
        // With the focus there, Enter makes the play.
        let next = hand.draft().next_cell(hand.desk.table().game.board());
        if let Some(cell) = next {
            hand.surface.move_cursor(Square { row: cell.row(), column: cell.column() });
        }
        hand.surface.focus();
    });
}

fn is_in_surface(event: &web_sys::Event) -> bool {
    matches!(event_target::<web_sys::Element>(event).closest(".spread"), Ok(Some(_)))
}
