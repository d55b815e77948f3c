//! Battleship's screens.

mod battle;
mod board;
mod live;
mod placement;
mod playable;
mod progress;
mod review;
mod shared_board;
mod solo;
pub mod text;

use leptos::prelude::*;
use matches::{
    Screen, View,
    battleship::{self as game, Battleship},
};
use protocol::GameKind;

use crate::{
    lazy::{Lazy, lazy},
    play::MatchHandle,
    text::Localised,
    ui::remount,
};
use battle::BattleBoard;
pub use battle::{launch::Launch, result_text::BattleResult};
pub use board::{
    picture::{LivePicture, Picture},
    ship::Silhouette,
};
pub use live::LiveBoards;
pub use placement::FleetEditor;
pub use progress::{
    accuracy::Accuracy,
    admiral_memory::AdmiralMemory,
    ladder::Ladder,
    plots::{AccuracyPlot, ShotsPlot},
    rank::RankCard,
    rank_news::RankNews,
};
pub use review::{Contest, ReviewBoard, Shooter};
pub use shared_board::{SharedBoard, SharedView};
pub use solo::{
    hunt::HuntBoard,
    lesson_text,
    par::Par,
    puzzle::{PuzzleBoard, with_puzzle},
    spoiler::spoiler,
};

type Handle = MatchHandle<Battleship>;

/// A quick battle has no need to wait for this.
pub static PLACEMENT: Lazy = lazy!(placement::PlacementBoard in battle_extras);

/// [`screen`], for a page that fetches it only when it is needed.
#[component]
pub fn BattleScreen() -> impl IntoView {
    screen(expect_context())
}

/// A match, from the first ship placed to the result.
pub fn screen(play: Handle) -> AnyView {
    provide_context(play);
    // Each person's placing is a screen of its own, and so is the cover before it.
    let placing = play.fact(|view| {
        view.game.battle().is_none().then_some((
            view.seat,
            view.screen() == Screen::Covered,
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
            Some(_) => PLACEMENT.show(),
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
    format!("{} · {}", GameKind::Battleship.localised(), text::rules_name(rules))
}
