//! One component for each route.

mod instructions;
mod leaderboard;
mod menu;
mod not_found;
mod play;
mod settings;

pub use menu::Menu;
pub use play::Play;

use crate::ui::lazy::lazy;

lazy!(pub Instructions in rules = instructions::Instructions);
lazy!(pub NotFound in rules = not_found::NotFound);
lazy!(pub Leaderboard in leaderboard = leaderboard::Leaderboard);
lazy!(pub Settings in settings = settings::Settings);
lazy!(Teaser in leaderboard = leaderboard::Teaser);
