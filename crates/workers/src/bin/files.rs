//! The worker that reads files. `src/worker.js` loads it and passes it each message.

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
/// The reply to a message, unless it makes no sense.
pub fn reply(message: &str) -> Option<String> {
    workers::files::reply(message)
}

fn main() {}
