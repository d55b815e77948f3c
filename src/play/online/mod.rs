//! A match that a server runs. Its screens are those of any other, with a frame around them.

mod alerts;
mod client;
mod door;
mod errand;
mod frame;
mod handle;
mod inquiry;
mod invitation;
mod link;
mod list;
mod notices;
mod public;
mod results;
mod seeking;
mod sign_in;
pub mod text;

pub use alerts::Alerts;
pub use client::{Client, UNKNOWN_TOKEN};
pub use door::OnlineDoors;
pub use errand::Errand;
pub use frame::Frame;
pub use handle::handle;
pub use inquiry::Inquiry;
pub use link::Link;
pub use list::OnlineGames;
pub use public::page_of;
pub use results::ResultSync;
pub use seeking::Seeking;
