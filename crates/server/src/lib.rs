//! Wardroom's server: the site, and a referee for games between people in different places.
//!
//! `api` turns requests into calls on the [`Hall`], which changes a [`table`], writes it through
//! [`database`], and only then tells anyone. `docs/online.md` is the manual. The Rust interface is
//! for the server's own program and tests, and is not stable.

mod api;
mod database;
mod error;
mod hall;
mod listen;
mod presence;
mod secrets;
mod site;
mod table;

pub use database::Database;
pub use error::Error;
pub use hall::{Hall, Player, Watch};
pub use listen::serve;
pub use presence::Connection;
pub use site::Site;
