//! The Battleship worker. `src/worker.js` loads it and passes it each message.

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
/// The reply to a message, unless it makes no sense.
pub fn reply(message: &str) -> Option<String> {
    thread_local! {
        static WORKER: std::cell::RefCell<workers::battleship::Worker> = std::cell::RefCell::default();
    }
    WORKER.with_borrow_mut(|worker| worker.reply(message))
}

fn main() {}
