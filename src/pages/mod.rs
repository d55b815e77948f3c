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
mod styled;
mod tabs;

pub use menu::Menu;
pub use play::Play;

use crate::ui::lazy::lazy;

lazy!(pub Instructions() in extras = styled::Instructions);
lazy!(pub NotFound() in extras = not_found::NotFound);
lazy!(pub Leaderboard() in leaderboard = styled::Leaderboard);
lazy!(pub Settings() in extras = settings::Settings);
lazy!(Teaser() in leaderboard = leaderboard::Teaser);
lazy!(pub Review() in study = styled::Review);
lazy!(pub Daily() in study = styled::Daily);
lazy!(pub Challenge() in study = styled::Challenge);
lazy!(pub Chess() in chess_page = styled::Chess);
