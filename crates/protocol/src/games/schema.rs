//! Schemas for the JSON of types in the game crates, which do not depend on `utoipa`.

#![expect(dead_code, reason = "these types only describe others")]

use serde::Serialize;
use utoipa::ToSchema;

use super::{BattleshipState, ChessState, WordsState};

/// The boards, as far as the caller may know them. The view's `game` says which this is.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum GameState {
    /// In Battleship.
    Battleship(Box<BattleshipState>),
    /// In chess.
    Chess(ChessState),
    /// In Words.
    Words(WordsState),
}

/// The rules of Battleship. What is left out is as in Classic.
#[derive(ToSchema)]
#[schema(
    as = BattleshipRules,
    examples(json!({"rows": 7, "columns": 7, "fleet": [4, 3, 2], "firing": "salvo"})),
)]
pub struct RulesSchema {
    /// The board's height. Rows are lettered from `A`.
    #[schema(required = false, minimum = 4, maximum = 12, default = 10)]
    rows: u8,
    /// The board's width. Columns are numbered from 1.
    #[schema(required = false, minimum = 4, maximum = 12, default = 10)]
    columns: u8,
    /// The length of each ship, from 1 to 6.
    #[schema(required = false, min_items = 1, max_items = 10)]
    fleet: Vec<u32>,
    /// Whether ships may not touch, even at corners.
    #[schema(required = false)]
    apart: bool,
    /// How many shots make a turn.
    #[schema(required = false)]
    firing: Firing,
    /// Whether every hit says which ship it struck.
    #[schema(required = false)]
    named_hits: bool,
    /// How special weapons are earned, if they are in play.
    weapons: Option<Earning>,
    /// How many special weapons each seat holds from the start, from 0 to 3.
    #[schema(required = false, min_items = 2, max_items = 2)]
    stock: Vec<u32>,
    /// The server sets it from the game's `clock`.
    #[schema(required = false, read_only)]
    clock: Clock,
}

/// `single` is one shot, `streak` another after each hit, `salvo` one for each ship afloat, and `three`
/// three. A turn never takes more shots than there are cells left.
#[derive(ToSchema)]
#[schema(rename_all = "lowercase")]
enum Firing {
    Single,
    Streak,
    Salvo,
    Three,
}

/// What earns a special weapon in Battleship.
#[derive(ToSchema)]
#[schema(as = WeaponEarning)]
struct Earning {
    /// This many shots in a row without a new hit earn a weapon.
    #[schema(minimum = 1)]
    misses: u8,
    /// So does falling this many hits behind; then twice as many, and so on.
    #[schema(minimum = 1)]
    behind: u8,
}

/// The time limit in the rules of Battleship.
#[derive(ToSchema)]
#[schema(as = BattleClock)]
struct Clock {
    /// The minutes of both seats together.
    split: u8,
}

/// A special weapon of Battleship.
#[derive(ToSchema)]
#[schema(as = Weapon, rename_all = "lowercase")]
pub enum WeaponSchema {
    Missile,
    Blitz,
    Nuke,
}

/// The clocks of chess.
#[derive(ToSchema)]
#[schema(as = ChessControl)]
pub struct ControlSchema {
    /// The time that each side starts with.
    minutes: u8,
    /// The seconds that a move adds.
    increment: u8,
}

/// How a game of chess ended. A colour is the winner's, and the rest are draws.
#[derive(ToSchema)]
#[schema(as = ChessEnding, rename_all = "lowercase")]
pub enum ChessEndingSchema {
    Checkmate(Color),
    Resignation(Color),
    Time(Color),
    Stalemate,
    Repetition,
    FiftyMoves,
    InsufficientMaterial,
    Agreement,
    TimeAndNoMaterial,
    ResignationAndNoMaterial,
    DeadPosition,
}

/// A side in chess.
#[derive(ToSchema)]
#[schema(as = ChessColor, rename_all = "lowercase")]
pub enum Color {
    White,
    Black,
}

/// How a game of Words ended.
#[derive(ToSchema)]
#[schema(as = WordsEnding, rename_all = "lowercase")]
pub enum WordsEndingSchema {
    /// This seat played its last tile, with the bag empty.
    Out(u8),
    /// This seat passed 100 points in a race.
    Finish(u8),
    /// Six turns in a row scored nothing.
    Scoreless,
    /// This seat gave up, left, or ran out of time.
    Resignation(u8),
}
