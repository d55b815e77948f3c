//! What every match shows, and the one driver that runs a match in this tab.

mod character;
mod controls;
mod cover;
mod driver;
mod ending;
mod handle;
mod levels;
mod new_game;
pub mod online;
mod page;
mod players;
mod review;
mod standings;
mod unfinished;

use std::time::Duration;

use characters::{Character, HasCharacters, Line};
use matches::{Players, Record, Reply, Seat, Task, View};
use store::{Saved, Settings};

use crate::{
    browser::{Cue, StoreSignals, WorkerClient},
    text::LevelText,
};
pub use character::{Called, Opponent, battle_lines, name_and_level, portrait};
pub use controls::{AidButton, Resign, ThinkingError};
pub use cover::Cover;
pub use ending::{ResultActions, ResultText, TableEnding, is_won};
pub use handle::MatchHandle;
pub use levels::level_list;
pub use new_game::{Matchup, NewGameForm, Opponents, name_fields};
pub use page::match_page;
pub use players::{SeatClock, TimeForMove, Wins, versus};
pub use review::{is_coached, review_frame, review_link, review_page};
pub use standings::{Listed, plain_result, standings};
pub use unfinished::UnfinishedList;

/// What the page must know of a game to run its matches.
pub trait Playable: Saved + HasCharacters<Level: LevelText> {
    /// The page that it is played on.
    const ROUTE: &str;
    /// The least time that the computer takes over a turn, at the normal pace.
    const MIN_TURN_TIME: Duration;
    /// Whether a thought takes longer than starting the worker again, and so is worth cutting short.
    const THINKS_LONG: bool = false;

    /// Names a link that leads to a game.
    fn invitation() -> &'static str;
    /// Works a task out, unless the worker fails.
    async fn think(
        task: Task<Self>,
        worker: WorkerClient,
        store: StoreSignals,
    ) -> Option<Reply<Self>>;
    /// What is heard of the last action.
    fn cues(view: &View<Self>) -> Vec<Cue>;
    /// Who plays, and on what terms, in a few words.
    fn match_title(players: &Players<Self>, terms: Self::Terms) -> String;
    /// An unfinished match's title, and how far it has come.
    fn describe(record: &Record<Self>) -> [String; 2];

    /// What a seat is called when its player gives no name.
    fn seat_name(seat: Seat) -> String {
        t!(player_numbered, number = seat.0 + 1)
    }

    /// All that its character can say on an occasion, one remark to a line.
    fn lines(character: Character, line: Line) -> String {
        character::table_lines(character, line)
    }

    /// Keeps whatever else is learned from a match, as it ends.
    fn finish(_record: &Record<Self>, _store: StoreSignals) {}

    /// Has the menu offer this level next, if it chooses one for this game.
    fn prefer(_level: Self::Level, _settings: &mut Settings) {}

    /// Whether this seat would lose if it gave up now.
    fn loses_by_resigning(_view: &View<Self>, _seat: Seat) -> bool {
        true
    }

    /// Names the button that opens an unfinished match.
    fn resume_label(&self) -> &'static str {
        t!(resume)
    }
}
