//! A game: a starting position, the moves since, and how it ended.

use std::iter::zip;

use crate::{Color, Move, MoveError, Outcome, Position, Role, hope};

/// A game, which holds only legal moves and keeps its first outcome until a move is taken back.
///
/// Mate, stalemate, threefold repetition, fifty moves and a dead position end it unasked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Always one more than the moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::default())
    }
}

impl Game {
    /// A game from this position, which may already be the end of it.
    pub fn new(start: Position) -> Self {
        Self { outcome: start.outcome(), positions: vec![start], moves: Vec::new() }
    }

    /// The game of these moves. Only its last position is judged, since players often play on
    /// past a draw that neither has claimed.
    pub fn replay(start: Position, moves: &[Move]) -> Result<Self, MoveError> {
        Self::transcribe(start, moves, |_, &mv| Ok(mv)).map_err(|(_, _, error)| error)
    }

    /// Like [`Self::replay`], for moves as [`Self::uci`] writes them.
    pub fn from_uci(start: Position, moves: &str) -> Result<Self, MoveError> {
        let moves: Vec<_> = moves.split_whitespace().collect();
        Self::transcribe(start, &moves, |_, text| text.parse()).map_err(|(_, _, error)| error)
    }

    /// The moves so far, as in `e2e4 e7e5`.
    pub fn uci(&self) -> String {
        self.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Like [`Self::replay`], for moves in any form. An error comes with its position and move.
    pub(crate) fn transcribe<T>(
        start: Position,
        written: &[T],
        read: impl Fn(&Position, &T) -> Result<Move, MoveError>,
    ) -> Result<Self, (Box<Position>, &T, MoveError)> {
        let mut game = Self::new(start);
        game.positions.reserve_exact(written.len());
        for item in written {
            let played = read(game.position(), item).and_then(|mv| game.push(mv));
            played.map_err(|error| (Box::new(game.position().clone()), item, error))?;
        }
        game.judge();
        Ok(game)
    }

    /// The starting position, and the one after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The moves so far, each played from the position of the same index.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How it ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// What a side took in the first `ply` moves, the least valuable first.
    pub fn captured_by(&self, color: Color, ply: usize) -> Vec<Role> {
        let played = zip(&self.positions, &self.moves).take(ply);
        let own = played.filter(|(position, _)| position.turn() == color);
        let mut taken: Vec<_> = own.filter_map(|(position, &mv)| position.victim(mv)).collect();
        taken.sort_unstable();
        taken
    }

    /// Plays a move for the side whose turn it is.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        self.push(mv)?;
        self.judge();
        Ok(())
    }

    /// Takes back the last move, if there is one, and any outcome but the starting position's own.
    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.moves.pop();
        self.positions.truncate(self.moves.len() + 1);
        self.outcome = if undone.is_some() { None } else { self.position().outcome() };
        undone
    }

    /// This side gives up. It loses, unless the other could not possibly mate.
    pub fn resign(&mut self, loser: Color) {
        self.forfeit(loser, Outcome::Resignation, Outcome::ResignationAndNoMaterial);
    }

    /// The players agree to a draw.
    pub fn agree_draw(&mut self) {
        self.outcome.get_or_insert(Outcome::Agreement);
    }

    /// This side's time ran out. It loses, unless the other could not possibly mate.
    pub fn flag(&mut self, late: Color) {
        self.forfeit(late, Outcome::Time, Outcome::TimeAndNoMaterial);
    }

    /// The game with the outcome that was recorded for it, unless its moves rule that out. A record
    /// stands though nobody noticed that a side could no longer mate.
    pub fn recorded_as(self, outcome: Option<Outcome>) -> Option<Self> {
        let could_go_on = matches!(self.outcome, None | Some(Outcome::DeadPosition));
        let fits = match outcome {
            None
            | Some(
                Outcome::Resignation(_)
                | Outcome::Agreement
                | Outcome::TimeAndNoMaterial
                | Outcome::ResignationAndNoMaterial,
            ) => could_go_on,
            Some(Outcome::Time(winner)) => could_go_on && winner != self.position().turn(),
            Some(Outcome::Repetition) => {
                could_go_on && self.is_repeated() || outcome == self.outcome
            }
            Some(_) => outcome == self.outcome,
        };
        fits.then_some(Self { outcome, ..self })
    }

    /// The positions since the last capture or pawn move: no earlier one can come again.
    pub(crate) fn repeatable(&self) -> &[Position] {
        &self.positions[self.moves.len().saturating_sub(self.position().quiet_plies().into())..]
    }

    fn push(&mut self, mv: Move) -> Result<(), MoveError> {
        self.positions.push(self.position().after(mv)?);
        self.moves.push(mv);
        Ok(())
    }

    fn forfeit(&mut self, loser: Color, win: fn(Color) -> Outcome, draw: Outcome) {
        let is_lost = hope::could_mate(self.position().board(), loser.other().cozy());
        self.outcome.get_or_insert(if is_lost { win(loser.other()) } else { draw });
    }

    fn is_repeated(&self) -> bool {
        let now = self.position().board();
        self.repeatable().iter().filter(|then| then.board().same_position(now)).count() >= 3
    }

    fn judge(&mut self) {
        self.outcome =
            self.position().outcome().or(self.is_repeated().then_some(Outcome::Repetition));
    }
}
