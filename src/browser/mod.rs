//! The only code that knows the browser's storage, clock, audio, files, workers and chance.

pub mod files;
pub mod page;
mod sound;
mod storage;
mod store;
pub mod time;
mod worker;

use leptos::{ev::EventDescriptor, prelude::*};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use wasm_bindgen::JsCast;

pub use self::store::StoreSignals;
pub use sound::{Cue, Speaker};
pub use storage::WebStorage;
pub use worker::WorkerClient;

/// A generator with a fresh seed.
pub fn rng() -> Xoshiro256PlusPlus {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).expect("every browser with WebAssembly has crypto.getRandomValues");
    Xoshiro256PlusPlus::from_seed(seed)
}

/// Listens on the window for as long as the current component lives.
pub fn listen<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}
