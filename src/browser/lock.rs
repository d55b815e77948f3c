//! Something that only one of the browser's windows has at a time.

use js_sys::{Object, Promise, Reflect};
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::AbortController;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn request(name: &str, options: &Object, granted: &JsValue) -> Result<Promise, JsValue>;
}

/// A place in the queue for a Web Lock, or the lock itself. Dropping it gives either up.
pub struct Claim(AbortController);

impl Claim {
    /// Calls `granted` once this window has the lock, or soon if the browser has no locks to give.
    pub fn new(name: &str, granted: impl Fn() + Copy + 'static) -> Option<Self> {
        let control = AbortController::new().ok()?;
        let (options, signal) = (Object::new(), control.signal());
        Reflect::set(&options, &"signal".into(), &signal).ok()?;
        let given_up = Promise::new(&mut |settle, _| signal.set_onabort(Some(&settle)));
        let grant = move || {
            if !signal.aborted() {
                granted();
            }
        };
        let hold = Closure::once_into_js({
            let grant = grant.clone();
            move || {
                grant();
                given_up
            }
        });
        let request =
            request(name, &options, &hold).unwrap_or_else(|error| Promise::reject(&error));
        let ended = JsFuture::from(request);
        spawn_local(async move {
            _ = ended.await;
            grant();
        });
        Some(Self(control))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.0.abort();
    }
}
