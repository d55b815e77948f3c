//! A match that a server runs. Its screens are those of any other, with a frame around them.
//!
//! Every page has `client`, `queue` and `alerts`. The rest is fetched only by those who play online.

mod alerts;
mod api;
mod background;
mod buttons;
mod client;
mod club;
mod connection;
pub mod form;
mod frame;
mod game_connection;
mod game_list;
mod handle;
mod invitation;
mod loading;
mod news;
mod notices;
mod push;
mod queue;
mod quick_chat;
mod rematch;
mod report;
mod results;
mod room;
mod seen;
mod sign_in;
mod strangers;
pub mod text;
mod waiting_bar;

pub use alerts::Alerts;
pub use background::Background;
pub use buttons::OnlineButtons;
pub use client::Client;
pub use club::ClubLine;
pub use connection::Connection;
pub use frame::Frame;
pub use game_connection::GameConnection;
pub use game_list::OnlineGames;
pub use handle::handle;
pub use invitation::{InvitationLink, dashed, qr_code};
pub use loading::{failed, loading, waiting};
pub use push::{PushFailure, PushSwitch, can_push};
pub use queue::Queue;
pub use rematch::RematchNotices;
pub use report::ReportButton;
pub use room::{BackToRoom, PROJECTOR, ProjectorLink, RoomConnection};
pub use strangers::page_of;
