//! Battleship's screens.

mod battle;
mod board;
mod career;
mod character;
mod chart_frame;
mod hosting;
mod hunt;
mod launch;
mod lessons;
mod marks;
mod par;
mod picture;
mod placement;
mod plots;
mod puzzle;
mod range;
mod review;
mod roster;
mod shading;
mod ship;
mod sights;
mod spectacle;
mod spoiler;
mod standings;
pub mod text;
mod verdict;

use leptos::prelude::*;
use matches::{
    Screen, View,
    battleship::{self as game, Battleship},
};

use crate::{play::MatchHandle, ui::remount};
use battle::BattleBoard;
pub use hunt::HuntBoard;
pub use launch::Launch;
pub use lessons::Lessons;
pub use marks::Marks;
pub use par::Par;
pub use picture::{LivePicture, Picture};
pub use placement::FleetEditor;
use placement::PlacementBoard;
pub use puzzle::{PuzzleBoard, posed};
pub use review::{Contest, ReviewBoard, Shooter};
pub use ship::Silhouette;
pub use spoiler::spoiler;
pub use verdict::Verdict;

type Handle = MatchHandle<Battleship>;

/// A match, from the first ship placed to the result.
pub fn screen(play: Handle) -> AnyView {
    // Each person's placing is a screen of its own, and so is the cover before it.
    let placing = play.fact(|view| {
        view.game.battle().is_none().then_some((
            view.seat,
            view.screen == Screen::Covered,
            placement::is_waiting(view),
        ))
    });
    // Two people at one device each have a colour.
    let colour = play.fact(|view| match view.players.you() {
        None if !view.is_watching() => ["blue", "gold"][view.seat.0],
        _ => "",
    });
    let stage = remount(move || {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        match placing.get() {
            Some(_) => view! { <PlacementBoard play /> }.into_any(),
            None => view! { <BattleBoard play /> }.into_any(),
        }
    });
    view! { <div class=move || colour.get()>{stage}</div> }.into_any()
}

/// The game and its rules, in a few words.
pub fn terms(view: &View<Battleship>) -> String {
    let rules = match &view.game {
        game::View::Placing(draft) => draft.rules(),
        game::View::Battle(battle) => battle.rules(),
    };
    format!("Battleship · {}", text::rules_name(rules))
}
