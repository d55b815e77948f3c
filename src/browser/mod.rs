//! The only code that knows the browser's storage, clock, audio, files, workers, network and chance.

mod analysis;
mod events;
pub mod files;
pub mod kept;
pub mod language;
mod lock;
pub mod notify;
pub mod page;
pub mod push;
pub mod server;
mod socket;
mod sound;
mod storage;
mod store;
pub mod time;
mod worker;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub use self::store::StoreSignals;
pub use analysis::Analysis;
pub use events::{listen, listen_first};
pub use lock::Claim;
pub use socket::{Socket, SocketEvent};
pub use sound::{Cue, Speaker};
pub use storage::WebStorage;
pub use worker::WorkerClient;

/// False while the build runs the page natively for its HTML. That page is a newcomer's: nothing is
/// stored, no time passes, and nothing moves.
pub const IS_PRESENT: bool = cfg!(target_arch = "wasm32");

/// A generator with a fresh seed.
pub fn rng() -> Xoshiro256PlusPlus {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).expect("every browser with WebAssembly has crypto.getRandomValues");
    Xoshiro256PlusPlus::from_seed(seed)
}
