//! What the page and the server say to each other, as `docs/api.md` describes it.
//!
//! The JSON is stable within [`VERSION`]; this crate's Rust interface is not. A game goes online by
//! implementing [`Online`].

mod accounts;
mod bots;
mod club;
mod command;
mod daily;
mod error;
mod games;
mod lobby;
mod people;
mod push;
mod requests;
pub mod rooms;
mod socket;
mod synced_game;
mod view;

pub use accounts::{
    Confirmation, Done, EndedGame, Identity, Login, PasswordChange, Recovery, SignedIn,
    TransferCode,
};
pub use bots::{
    BOT_MARK, BotRanking, ConnectedBot, MAX_BOT_GAMES, MAX_BOT_NAME, MeanShots, RankedBot, Trial,
    TrialShot,
};
pub use club::{ClubInfo, Report};
pub use command::{Command, Phrase};
pub use daily::{Comparison, ComputerScore, DailyEntry, DailyKind, PersonScore, ScoreCount};
pub use error::{
    ApiError, BadRequest, BotError, ChallengeError, ConnectionLimit, DailyError, InviteError,
    NameError, PasswordError, Problem, PushError, RateLimit, RoomError, TooSoon, TransferError,
    Unavailable,
};
pub use games::{BattleshipState, ChessState, Online, WordsState};
#[cfg(feature = "schema")]
pub use games::{GameState, RulesSchema};
pub use lobby::{
    GameCounts, Leaders, Lobby, OpenGame, Profile, QueueAlert, QueueRules, QueueStatus, Rated,
    Rating, RatingHistory, Seek, Summary, Waiting,
};
pub use people::{Block, Challenge, LastGame, Opponent, PeopleList, Person, Score};
pub use push::{PushEndpoint, PushKey, PushKeys, PushSubscription};
pub use requests::{
    Act, Credentials, FoundInvitation, GameKind, Invitation, Join, NewGame, NewPlayer, Timing,
};
pub use socket::{ClientMessage, Greeting, PING, PONG, ServerMessage};
pub use synced_game::SyncedGame;
pub use view::{
    CallOffReason, ClockReading, Declined, GameList, GameResult, GameView, Offer, Origin, Said,
    SeatView, Status,
};

/// The version of the protocol. A page that greets the server with another is asked to reload.
pub const VERSION: u32 = 1;
/// Where the API is, on a server.
pub const ROOT: &str = "/api/v1";
/// How many signs an invitation's code has.
pub const CODE_LENGTH: usize = 8;
/// The same, for the code of a members-only club.
pub const CLUB_CODE_LENGTH: usize = 10;
/// The stored name of someone who gave none. The page shows it in the reader's language.
pub const GUEST: &str = "Guest";
/// The same, of someone whose account is deleted.
pub const FORMER_PLAYER: &str = "Former player";
/// The same, of the computer in a room's game.
pub const COMPUTER: &str = "Computer";
/// Carries a token in place of `Authorization`, which a proxy may need for a password of its own.
pub const TOKEN_HEADER: &str = "wardroom-token";

/// What follows one of the names that the server gives, as the ` 2` of `Guest 2`. None for any other name.
pub fn number_after<'a>(given: &str, name: &'a str) -> Option<&'a str> {
    name.strip_prefix(given)
        .filter(|rest| rest.trim_start().bytes().all(|digit| digit.is_ascii_digit()))
}

/// Whether a name only stands for someone who gave none.
pub fn is_unnamed(name: &str) -> bool {
    name.trim().is_empty() || number_after(GUEST, name).is_some()
}
