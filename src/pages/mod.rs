//! One component for each route.

mod account;
mod challenge;
mod chess;
mod daily;
mod friends;
mod leaderboard;
mod learn;
mod lobby;
mod menu;
mod not_found;
mod online;
mod play;
mod progress;
mod puzzles;
mod review;
mod rules;
mod settings;
mod words;

pub use account::Account;
pub use challenge::Challenge;
pub use chess::Chess;
pub use daily::Daily;
pub use friends::Friends;
pub use leaderboard::Leaderboard;
pub use learn::Learn;
pub use lobby::{Leaders, Lobby, PlayerPage};
pub use menu::Menu;
pub use not_found::NotFound;
pub use online::{Background, Online, OnlineGames};
pub use play::Play;
pub use progress::Progress;
pub use puzzles::Puzzles;
pub use review::Review;
pub use rules::Instructions;
pub use settings::Settings;
pub use words::Words;
