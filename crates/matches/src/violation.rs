use serde::{Deserialize, Serialize};
use thiserror::Error;

/// The rule that an action, or the terms of a new game, would break.
///
/// It travels as data, and becomes a sentence only where it is displayed.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Violation {
    /// A turn of Battleship is not allowed.
    #[error(transparent)]
    BattleshipPlay(#[from] battleship::PlayError),
    /// A ship cannot lie there.
    #[error(transparent)]
    BattleshipPlacement(#[from] battleship::PlacementError),
    /// Text names no cell or no ship.
    #[error(transparent)]
    BattleshipParse(#[from] battleship::ParseError),
    /// Text describes no legal fleet.
    #[error(transparent)]
    BattleshipNotation(#[from] battleship::NotationError),
    /// The rules describe no battle.
    #[error(transparent)]
    BattleshipRules(#[from] battleship::RulesError),
    /// The fleet has no room on its board.
    #[error(transparent)]
    BattleshipRoom(#[from] battleship::RoomError),
    /// A chart has no odds to give a hint from.
    #[error(transparent)]
    BattleshipOdds(#[from] battleship::OddsError),
    /// A move of chess is not allowed.
    #[error(transparent)]
    ChessMove(#[from] chess::MoveError),
    /// Text describes no legal position.
    #[error(transparent)]
    ChessFen(#[from] chess::FenError),
    /// A turn of Words is not allowed.
    #[error(transparent)]
    WordsPlay(#[from] words::PlayError),
    /// Text describes no turn of Words.
    #[error(transparent)]
    WordsRead(#[from] words::ReadError),
    /// Words cannot seat so many, or so few.
    #[error(transparent)]
    WordsSeating(#[from] words::SeatingError),

    /// Fleets are still being placed.
    #[error("The battle has not begun.")]
    BattleNotBegun,
    /// A fleet is placed too late.
    #[error("The battle has begun, and no ship can move.")]
    BattleBegun,
    /// Text other than a fleet is sent before the battle.
    #[error("First place your ships, as in: place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2")]
    PlaceShipsFirst,
    /// A full salvo is given another shot.
    #[error("Every shot is aimed. Fire, or take one back.")]
    AllShotsAimed,
    /// A salvo names this cell twice.
    #[error("{0} is aimed at twice.")]
    AimedTwice(battleship::Cell),
    /// A shot is aimed at the player's own board.
    #[error("That is your own fleet. Fire at the enemy waters.")]
    OwnFleet,
    /// A move is made in a game from a file.
    #[error("This game was imported. To play on from here, choose New game.")]
    ImportedGame,
    /// A move is made while looking back.
    #[error("This is an earlier position. Go to the last one to move.")]
    EarlierPosition,
    /// The reply has ruled out the premove from the first square to the second.
    #[error("Your premove, {0} to {1}, is not legal now. Your move.")]
    IllegalPremove(chess::Square, chess::Square),
    /// A letter is typed with no square chosen.
    #[error("Choose the square where your word starts, then type.")]
    NoStartSquare,

    /// A game for two is asked for with another number of seats.
    #[error("This game has two seats.")]
    NotTwoSeats,
    /// A seat is beyond the last.
    #[error("The game has no such seat.")]
    NoSuchSeat,
    /// A move would give a result before everyone has come.
    #[error("That would end the game while a seat is empty.")]
    EmptySeat,
    /// An action has more text than any needs.
    #[error("That is too long to be an action.")]
    ActionTooLong,
    /// A game is asked for with too much time, or too little.
    #[error("A clock has 1 to 60 minutes and adds at most 60 seconds; a move takes 1 to 14 days.")]
    ClockOutOfRange,
    /// A battle is asked for with an increment.
    #[error("A battle’s clock has no increment.")]
    BattleIncrement,
    /// An online battle is asked for with a handicap.
    #[error("`rules.handicap` is for the computer, which does not play.")]
    HandicapOnline,
    /// An online battle's rules have a clock of their own.
    #[error("An online game is timed by `clock`, not by `rules.clock`.")]
    ClockInRules,
    /// Chess is asked for from a position with no play left.
    #[error("The game is already over in that position.")]
    FinishedPosition,
}
