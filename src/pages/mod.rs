//! One component for each route.

mod challenge;
mod chess;
mod daily;
mod leaderboard;
mod menu;
mod not_found;
mod play;
mod review;
mod rules;
mod settings;
mod table;
mod tabs;
mod words;

pub use menu::Menu;
pub use play::Play;

use crate::ui::lazy::lazy;

lazy!(pub Instructions() in extras = rules::Instructions);
lazy!(pub NotFound() in extras = not_found::NotFound);
lazy!(pub Leaderboard() in leaderboard = leaderboard::Leaderboard, styled "leaderboard");
lazy!(pub Settings() in extras = settings::Settings);
lazy!(Teaser() in leaderboard = leaderboard::Teaser);
lazy!(pub Review() in study = review::Review, styled "leaderboard" "stepper" "study");
lazy!(pub Daily() in study = daily::Daily, styled "leaderboard" "stepper" "study");
lazy!(pub Challenge() in study = challenge::Challenge, styled "leaderboard" "stepper" "study");
lazy!(pub Chess() in chess_page = self::chess::Chess, styled "stepper" "table" "chessmen" "chessboard" "chess");
lazy!(pub Words() in words_page = self::words::Words, styled "table" "tiles" "crossword" "race" "words");
