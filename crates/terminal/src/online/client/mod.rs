//! Talking to a server.
//!
//! Moves go by HTTP and the socket only listens, since two quick bots would exceed a socket's
//! limit on messages.

mod api;
mod retry;
mod socket;
mod url;

pub use api::{Api, RequestError};
pub use retry::retry;
pub use socket::{Heard, Listener, Topic};
pub use url::ServerUrl;
