//! What the page and the server say to each other, as `docs/api.md` describes it.
//!
//! The JSON is stable within [`VERSION`]; this crate's Rust interface is not. A game goes online by
//! implementing [`Online`].

mod accounts;
mod command;
mod games;
mod lobby;
mod mirror;
mod requests;
mod view;

pub use accounts::{
    Confirmation, Done, EndedGame, Identity, Login, PasswordChange, Recovery, SignedIn,
};
pub use command::{Command, Phrase};
pub use games::Online;
pub use lobby::{Career, Crowd, Leaders, Lobby, Place, Profile, Rated, Rating, Seek, Summary};
pub use mirror::Mirror;
pub use requests::{
    Act, Credentials, GameKind, Greeting, Invitation, Join, NewGame, NewPlayer, Problem, SocketAct,
    Timing,
};
pub use view::{ClockReading, GameList, GameResult, GameView, Said, SeatView, Status};

/// The version of the protocol. A page that greets the server with another is asked to reload.
pub const VERSION: u32 = 1;
/// Where the API is, on a server.
pub const ROOT: &str = "/api/v1";
/// How many signs an invitation's code has.
pub const CODE_LENGTH: usize = 8;
/// Carries a token in place of `Authorization`, which a proxy may need for a password of its own.
pub const TOKEN_HEADER: &str = "wardroom-token";
/// A client may send this on its socket at any time, and is answered with [`PONG`].
pub const PING: &str = "ping";
/// The answer to [`PING`].
pub const PONG: &str = "\"pong\"";
