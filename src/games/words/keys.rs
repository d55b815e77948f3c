//! Typing a word, wherever on the page the focus is.

use gestures::Rack;
use leptos::{ev, prelude::*};
use words::{Cell, Letter};

use super::MoveInput;
use crate::{
    browser::{listen, listen_first},
    ui::{Square, is_plain_key, latin_key},
};

pub(super) fn listen_to(input: MoveInput) {
    // Enter makes the play however its tiles were laid, unless it has something else to press.
    listen_first(&ev::keydown, move |event| {
        let is_ready = |rack: Rack| !rack.laid().is_empty() && rack.selected().is_none();
        if event.key() == "Enter"
            && is_plain_key(&event)
            && !is_in(&event, "button, a, summary, .rack .handle")
            && input.rack.get().is_some_and(is_ready)
        {
            event.stop_propagation();
            event.prevent_default();
            input.commit();
        }
    });
    listen(ev::keydown, move |event| {
        if !is_plain_key(&event) || !input.play.view().can_act() {
            return;
        }
        let key = event.key();
        match letter_of(&event) {
            Some(letter) => input.make(|rack| rack.write(letter)),
            None if key == "Backspace" => input.edit(Rack::erase),
            None if key == "Escape" => return input.edit(Rack::recall),
            // The grid has moved its focus, and the cursor follows.
            None if event.default_prevented() && key.len() > 1 && key != "Enter" => {
                let pointed = input.grid.pointed().filter(|_| is_in(&event, ".spread"));
                if let Some(cell) = pointed.and_then(|at| Cell::new(at.row, at.column)) {
                    input.edit(|rack| rack.point_at(cell));
                }
                return;
            }
            None => return,
        }
        event.prevent_default();
        // With the focus there, Enter makes the play.
        if let Some((cell, _)) = input.rack.get().and_then(|rack| rack.next()) {
            input.grid.move_cursor(Square { row: cell.row(), column: cell.column() });
        }
        input.grid.focus();
    });
}

pub(super) fn letter_of(event: &web_sys::KeyboardEvent) -> Option<Letter> {
    latin_key(event)?.try_into().ok()
}

fn is_in(event: &web_sys::Event, selector: &str) -> bool {
    matches!(event_target::<web_sys::Element>(event).closest(selector), Ok(Some(_)))
}
