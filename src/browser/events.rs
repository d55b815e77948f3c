use leptos::{ev::EventDescriptor, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};

use super::IS_PRESENT;

/// Listens on the window for as long as the current component lives.
pub fn listen<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    if IS_PRESENT {
        let listener = window_event_listener(event, handler);
        on_cleanup(move || listener.remove());
    }
}

/// As [`listen`], but before any element hears of the event.
pub fn listen_first<E>(event: &E, mut handler: impl FnMut(E::EventType) + 'static)
where
    E: EventDescriptor,
    E::EventType: JsCast,
{
    let handler = Box::new(move |event: web_sys::Event| handler(event.unchecked_into()));
    StoredValue::new_local(IS_PRESENT.then(|| Capture::new(event.name().into(), handler)));
}

struct Capture(String, Closure<dyn FnMut(web_sys::Event)>);

impl Capture {
    fn new(name: String, handler: Box<dyn FnMut(web_sys::Event)>) -> Self {
        let handler = Closure::wrap(handler);
        _ = window().add_event_listener_with_callback_and_bool(
            &name,
            handler.as_ref().unchecked_ref(),
            true,
        );
        Self(name, handler)
    }
}

impl Drop for Capture {
    fn drop(&mut self) {
        let Self(name, handler) = self;
        _ = window().remove_event_listener_with_callback_and_bool(
            name,
            handler.as_ref().unchecked_ref(),
            true,
        );
    }
}
