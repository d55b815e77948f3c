//! One press does one thing. A press that is repeated at once is meant for what was there before, so
//! it is dropped if a dialog, a cover or another player's turn has taken that place.

use std::time::Duration;

use leptos::{ev, prelude::*};
use web_sys::{Element, Event, MouseEvent};

use super::Point;
use crate::browser::{listen_first, time::uptime};

/// The longest gap in a double tap.
const DOUBLE_TAP_WINDOW: Duration = Duration::from_millis(600);
/// The time that it takes to notice that the boards have turned to someone else.
const TURN_CHANGE_WINDOW: Duration = Duration::from_millis(1500);
const CONTROLS: &str = "button, a, label, input, [role=gridcell], .pause";

struct Press {
    control: Element,
    text: Option<String>,
    at: Point,
    /// Until when a press there is a repeat.
    until: Duration,
}

/// Watches every press on the page.
#[derive(Clone, Copy)]
pub struct Presses(StoredValue<Option<Press>, LocalStorage>);

impl Presses {
    pub fn provide() {
        let (presses, is_mouse) = (Self(StoredValue::new_local(None)), StoredValue::new(true));
        listen_first(&ev::pointerdown, move |event| {
            is_mouse.set_value(event.pointer_type() == "mouse");
        });
        listen_first(&ev::click, move |event| presses.judge(&event, is_mouse.get_value()));
        listen_first(&ev::popstate, move |_| presses.0.set_value(None));
        listen_first(&ev::keydown, |event| {
            let is_typing = event_target::<Element>(&event).matches("input, textarea") == Ok(true);
            if event.repeat() && (event.key() == "Enter" || event.key() == " " && !is_typing) {
                drop_event(&event);
            }
        });
        provide_context(presses);
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// The device has turned to another player with no cover between.
    pub fn turn_changed(self) {
        self.0.write_value().iter_mut().for_each(|last| last.until = uptime() + TURN_CHANGE_WINDOW);
    }

    fn judge(self, event: &MouseEvent, is_mouse: bool) {
        // A key, or a screen reader, presses what it means to.
        if event.detail() == 0 {
            return;
        }
        let mut last = self.0.write_value();
        if last.as_ref().is_some_and(|last| last.is_echoed_by(event, is_mouse)) {
            return drop_event(event);
        }
        let target: Element = event_target(event);
        let control = target.closest(CONTROLS).ok().flatten().unwrap_or(target);
        let (text, at, until) =
            (control.text_content(), Point::of(event), uptime() + DOUBLE_TAP_WINDOW);
        // Choosing an option opens nothing.
        let is_field = control.matches("label, input") == Ok(true);
        *last = (!is_field).then_some(Press { control, text, at, until });
    }
}

impl Press {
    fn is_echoed_by(&self, event: &MouseEvent, is_mouse: bool) -> bool {
        let is_near = self.at.distance(Point::of(event)) <= if is_mouse { 4.0 } else { 24.0 };
        let is_gone = || !self.control.contains(self.at.element().as_deref());
        if event.detail() > 1 {
            is_gone() || is_near && self.text != self.control.text_content()
        } else {
            // A button that has only changed its name, as Pause does, may well be pressed again so soon.
            is_near && uptime() < self.until && is_gone()
        }
    }
}

fn drop_event(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}
