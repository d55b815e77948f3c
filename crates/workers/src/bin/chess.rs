//! The chess worker. `src/worker.js` loads it and passes it each message.

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
/// The reply to a message, unless it makes no sense.
pub fn reply(message: &str) -> Option<String> {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance)]
        fn now() -> f64;
    }
    thread_local! {
        static WORKER: std::cell::RefCell<workers::chess::Worker> = std::cell::RefCell::default();
    }
    let asked = now();
    let elapsed = || std::time::Duration::from_secs_f64((now() - asked) / 1000.0);
    WORKER.with_borrow_mut(|worker| worker.reply(message, &elapsed))
}

fn main() {}
