//! A position, and what the rules say of it.

use cozy_chess::{BitBoard, Board, BoardBuilder, Rank, get_pawn_attacks};

use crate::{Color, Move, MoveError, Outcome, Piece, Role, Square, hope, notation};

/// Everything that a FEN records. It parses from one and displays as one, and is always playable.
///
/// The default is the start of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    board: Board,
    /// Since the last capture or pawn move. The board's own count stops at 100.
    quiet_plies: u16,
}

impl Position {
    /// Forgets an en passant square that no pawn can take on, so that like positions are equal.
    pub(crate) fn new(mut board: Board, quiet_plies: u16) -> Self {
        if board.en_passant().is_some() && !can_take_en_passant(&board) {
            let plain = BoardBuilder { en_passant: None, ..BoardBuilder::from_board(&board) };
            board = plain.build().unwrap_or(board);
        }
        Self { board, quiet_plies }
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::from_cozy(self.board.color_on(square.0)?);
        Some(Piece { color, role: Role::from_cozy(self.board.piece_on(square.0)?) })
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        Color::from_cozy(self.board.side_to_move())
    }

    /// The number of the move about to be played: 1 at the start, and one more after Black moves.
    pub fn move_number(&self) -> u16 {
        self.board.fullmove_number()
    }

    /// Where the king of the side to move stands, if it is in check.
    pub fn checked_king(&self) -> Option<Square> {
        let king = Square(self.board.king(self.board.side_to_move()));
        (!self.board.checkers().is_empty()).then_some(king)
    }

    /// Every legal move. A promotion is four moves.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut legal = Vec::new();
        self.board.generate_moves(|moves| {
            legal.extend(moves.into_iter().map(|mv| Move::from_cozy(&self.board, mv)));
            false
        });
        legal
    }

    /// What a side's pieces are worth in pawns, at 1, 3, 3, 5 and 9.
    pub fn material(&self, color: Color) -> u32 {
        Role::ALL.iter().map(|&role| role.worth() * self.pieces(color, role).len()).sum()
    }

    /// Counts the sequences of `depth` legal moves, which is how move generators are compared.
    pub fn perft(&self, depth: u8) -> u64 {
        perft(&self.board, depth)
    }

    pub(crate) const fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) const fn quiet_plies(&self) -> u16 {
        self.quiet_plies
    }

    pub(crate) fn pieces(&self, color: Color, role: Role) -> BitBoard {
        self.board.colored_pieces(color.cozy(), role.cozy())
    }

    pub(crate) fn is_legal(&self, mv: Move) -> bool {
        let takes_own_piece = self.board.colors(self.board.side_to_move()).has(mv.to.0);
        !takes_own_piece && self.board.is_legal(mv.cozy(&self.board))
    }

    /// The position that a move leads to.
    pub(crate) fn after(&self, mv: Move) -> Result<Self, MoveError> {
        if !self.is_legal(mv) {
            return Err(notation::why_illegal(self, mv));
        }
        let mut board = self.board.clone();
        board.play_unchecked(mv.cozy(&self.board));
        let is_quiet = board.halfmove_clock() > 0;
        Ok(Self::new(board, if is_quiet { self.quiet_plies.saturating_add(1) } else { 0 }))
    }

    /// What a legal move takes.
    pub(crate) fn victim(&self, mv: Move) -> Option<Role> {
        let pawn_takes =
            self.pieces(self.turn(), Role::Pawn).has(mv.from.0) && mv.from.file() != mv.to.file();
        self.piece_at(mv.to).map(|piece| piece.role).or(pawn_takes.then_some(Role::Pawn))
    }

    /// The outcome that the position shows without its history, which is any but repetition.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let sides = cozy_chess::Color::ALL;
        if !self.board.generate_moves(|_| true) {
            let winner = self.checked_king().map(|_| self.turn().other());
            Some(winner.map_or(Outcome::Stalemate, Outcome::Checkmate))
        } else if !sides.iter().any(|&side| hope::has_material(&self.board, side)) {
            Some(Outcome::InsufficientMaterial)
        } else if self.quiet_plies >= 100 {
            Some(Outcome::FiftyMoves)
        } else {
            let is_dead = sides.iter().all(|&side| hope::is_walled_off(&self.board, side));
            is_dead.then_some(Outcome::DeadPosition)
        }
    }
}

fn can_take_en_passant(board: &Board) -> bool {
    let (us, Some(file)) = (board.side_to_move(), board.en_passant()) else { return false };
    let to = cozy_chess::Square::new(file, Rank::Sixth.relative_to(us));
    let pawns = get_pawn_attacks(to, !us) & board.colored_pieces(us, cozy_chess::Piece::Pawn);
    pawns.iter().any(|from| board.is_legal(cozy_chess::Move { from, to, promotion: None }))
}

fn perft(board: &Board, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut count = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            count += moves.len() as u64;
        } else {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                count += perft(&next, depth - 1);
            }
        }
        false
    });
    count
}
