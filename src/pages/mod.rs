//! One component for each route.

mod leaderboard;
mod menu;
mod not_found;
mod play;
mod rules;
mod settings;

pub use menu::Menu;
pub use play::Play;

use crate::ui::lazy::lazy;

lazy!(pub Instructions() in extras = rules::Instructions);
lazy!(pub NotFound() in extras = not_found::NotFound);
lazy!(pub Leaderboard() in leaderboard = leaderboard::Leaderboard);
lazy!(pub Settings() in extras = settings::Settings);
lazy!(Teaser() in leaderboard = leaderboard::Teaser);
