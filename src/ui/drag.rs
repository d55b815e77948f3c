//! Dragging by mouse, pen or finger. Pointer Events, unlike native drag and drop, work by touch and
//! leave the keyboard free.

use leptos::{ev, prelude::*};
use web_sys::{Element, MouseEvent, PointerEvent};

use crate::browser::listen;

/// A place in the viewport, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn of(event: &MouseEvent) -> Self {
        Self { x: event.client_x().into(), y: event.client_y().into() }
    }

    /// The larger of the distances across and down.
    pub fn distance(self, other: Self) -> f64 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// What a press here would land on.
    #[expect(clippy::cast_possible_truncation, reason = "the points of a viewport are small")]
    pub fn element(self) -> Option<Element> {
        document().element_from_point(self.x as f32, self.y as f32)
    }

    /// Whether what is here lies in an element that matches `selector`.
    pub fn is_over(self, selector: &str) -> bool {
        self.element().is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
    }
}

#[derive(Clone, Copy)]
struct Grip<T> {
    load: T,
    pointer: i32,
    is_mouse: bool,
    from: Point,
    at: Point,
    /// Whether it has moved too far to be a tap.
    lifted: bool,
}

/// Carries one `T` at a time. A cancelled drag simply ends, with no drop.
#[derive(Clone, Copy)]
pub struct Drag<T: 'static> {
    grip: RwSignal<Option<Grip<T>>>,
    just_lifted: StoredValue<bool>,
}

impl<T: Copy + Send + Sync + 'static> Drag<T> {
    /// `turn` is what a right-click or a second finger does to the load.
    pub fn new(turn: fn(&mut T), on_drop: impl Fn(T, Point) + 'static) -> Self {
        let drag = Self { grip: RwSignal::new(None), just_lifted: StoredValue::new(false) };
        let held_by = move |event: &PointerEvent| {
            drag.grip.get_untracked().filter(|grip| grip.pointer == event.pointer_id())
        };
        listen(ev::pointerdown, move |event| match drag.grip.get_untracked() {
            Some(grip) if grip.pointer != event.pointer_id() => _ = drag.change(turn),
            _ => drag.just_lifted.set_value(false),
        });
        listen(ev::pointermove, move |event| {
            if let Some(grip) = held_by(&event) {
                drag.move_to(grip, Point::of(&event));
            }
        });
        listen(ev::pointerup, move |event| {
            if let Some(grip) = held_by(&event) {
                drag.grip.set(None);
                if grip.lifted {
                    on_drop(grip.load, Point::of(&event));
                }
            }
        });
        listen(ev::pointercancel, move |event| {
            if held_by(&event).is_some() {
                drag.grip.set(None);
            }
        });
        listen(ev::contextmenu, move |event| {
            let Some(grip) = drag.grip.get_untracked() else { return };
            event.prevent_default();
            // A finger that rests asks for the menu too, and means nothing by it.
            if grip.is_mouse {
                drag.change(turn);
            }
        });
        listen(ev::keydown, move |event| match drag.grip.get_untracked() {
            Some(_) if event.key() == "Escape" => drag.grip.set(None),
            Some(_) => {}
            None => drag.just_lifted.set_value(false),
        });
        // WebKit selects text along a drag, whatever the style says.
        listen(ev::selectstart, move |event| {
            if drag.grip.read_untracked().is_some() {
                event.prevent_default();
            }
        });
        listen(ev::blur, move |_| drag.grip.set(None));
        // The pointer is over something else now, though it has not moved.
        listen(ev::scroll, move |_| drag.grip.notify());
        drag
    }

    /// Takes hold of `load`, on a `pointerdown`. It lifts once the pointer moves.
    pub fn grab(self, event: &PointerEvent, load: T) {
        if event.button() == 0 && event.is_primary() {
            let (at, is_mouse) = (Point::of(event), event.pointer_type() == "mouse");
            self.grip.set(Some(Grip {
                load,
                pointer: event.pointer_id(),
                is_mouse,
                from: at,
                at,
                lifted: false,
            }));
        }
    }

    /// What is in the air, and where the pointer is.
    pub fn carried(self) -> Option<(T, Point)> {
        self.grip.get().filter(|grip| grip.lifted).map(|grip| (grip.load, grip.at))
    }

    /// Hangs a picture of the load from the pointer.
    pub fn follow(self, picture: impl IntoView + 'static) -> impl IntoView {
        let place =
            move || self.carried().map(|(_, at)| format!("translate:{}px {}px", at.x, at.y));
        view! {
            <div class="pointer" style=place>
                {picture}
            </div>
        }
    }

    /// Whether anything is held, lifted or not.
    pub fn is_holding(self) -> bool {
        self.grip.read().is_some()
    }

    /// Lifts and changes what is held, and tells whether anything is.
    pub fn change(self, change: fn(&mut T)) -> bool {
        let Some(mut grip) = self.grip.get_untracked() else { return false };
        change(&mut grip.load);
        self.lift(grip);
        true
    }

    /// Whether the `click` being handled is only the end of a drag.
    pub fn take_click(self) -> bool {
        std::mem::take(&mut self.just_lifted.write_value())
    }

    fn move_to(self, grip: Grip<T>, at: Point) {
        let slop = if grip.is_mouse { 4.0 } else { 10.0 };
        if grip.lifted || at.distance(grip.from) > slop {
            self.lift(Grip { at, ..grip });
        }
    }

    fn lift(self, grip: Grip<T>) {
        self.just_lifted.set_value(true);
        self.grip.set(Some(Grip { lifted: true, ..grip }));
    }
}
