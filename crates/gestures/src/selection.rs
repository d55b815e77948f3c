//! Making a move on a chessboard: by drag, or by two clicks or keys.

use chess::{Color, Move, Position, Role, Square};

/// The piece that has been picked up. Each gesture gives the move that it tries, legal or not, so
/// that the rules can say what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    position: Position,
    /// Whose pieces are picked up. Out of turn, the move is one to make when the turn comes.
    side: Color,
    selected: Option<Square>,
    promoting: Option<Move>,
}

impl Selection {
    /// Nothing picked up yet, in this position.
    pub fn new(position: Position) -> Self {
        Self::for_side(position.turn(), position)
    }

    /// The same, for a side that may not be the one to move.
    pub const fn for_side(side: Color, position: Position) -> Self {
        Self { position, side, selected: None, promoting: None }
    }

    /// Where the piece that is picked up stands.
    pub const fn selected(&self) -> Option<Square> {
        self.selected
    }

    /// Whether a pawn's move waits for its new piece.
    pub const fn is_promoting(&self) -> bool {
        self.promoting.is_some()
    }

    /// The squares that the selected piece may go to.
    pub fn targets(&self) -> Vec<Square> {
        self.selected.iter().flat_map(|&from| self.moves_from(from)).map(|next| next.to).collect()
    }

    /// Whether choosing this square picks up a piece, and does not put one down.
    pub fn would_lift(&self, square: Square) -> bool {
        self.own_role(square).is_some()
            && self.selected.and_then(|from| self.find(from, square)).is_none()
    }

    /// Picks up the piece on this square.
    pub const fn lift(&mut self, square: Square) {
        self.selected = Some(square);
    }

    /// Leaves the piece where it stands.
    pub const fn put_back(&mut self) {
        (self.selected, self.promoting) = (None, None);
    }

    /// A click, a tap, Enter or Space.
    pub fn tap(&mut self, square: Square) -> Option<Move> {
        match self.selected {
            Some(from) if from == square => self.put_back(),
            _ if self.would_lift(square) => self.lift(square),
            from => return self.carry(from?, square),
        }
        None
    }

    /// A drag that ends on another square.
    pub fn carry(&mut self, from: Square, to: Square) -> Option<Move> {
        // The rules can explain a wrong move only when it is that side's turn.
        let wrong = (!self.is_ahead()).then_some(Move { from, to, promotion: None });
        self.selected = None;
        let next = self.find(from, to).or(wrong)?;
        self.promoting = next.promotion.map(|_| next);
        next.promotion.is_none().then_some(next)
    }

    /// The choice of a pawn's new piece.
    pub fn promote(&mut self, role: Role) -> Option<Move> {
        self.promoting.take().map(|next| Move { promotion: Some(role), ..next })
    }

    /// Takes the place of `before`. A piece that was picked up out of turn stays in hand, if it is still there.
    #[must_use]
    pub fn following(self, before: &Self) -> Self {
        let is_kept = |&square: &Square| before.is_ahead() && self.own_role(square).is_some();
        Self { selected: before.selected.filter(is_kept), ..self }
    }

    fn is_ahead(&self) -> bool {
        self.side != self.position.turn()
    }

    fn own_role(&self, square: Square) -> Option<Role> {
        let piece = self.position.piece_at(square)?;
        (piece.color == self.side).then_some(piece.role)
    }

    /// The move between two squares. A king may also castle by going onto its rook.
    fn find(&self, from: Square, to: Square) -> Option<Move> {
        let is_castling = [from, to].map(|square| self.own_role(square))
            == [Role::King, Role::Rook].map(Some)
            && from.file() == 4
            && from.rank() == to.rank();
        let to = match to.file() {
            0 if is_castling => Square::new(2, to.rank())?,
            7 if is_castling => Square::new(6, to.rank())?,
            _ => to,
        };
        self.moves_from(from).into_iter().find(|next| next.to == to)
    }

    fn moves_from(&self, from: Square) -> Vec<Move> {
        if !self.is_ahead() {
            return self
                .position
                .legal_moves()
                .into_iter()
                .filter(|legal| legal.from == from)
                .collect();
        }
        let squares = (0..64).filter_map(|at| Square::new(at % 8, at / 8));
        squares.filter_map(|to| self.premove(from, to)).collect()
    }

    /// A move that the piece could make on an empty board, since the reply may clear its way.
    fn premove(&self, from: Square, to: Square) -> Option<Move> {
        let (role, home) = (self.own_role(from)?, [0, 7][self.side]);
        let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
        let [start, end] = [from, to].map(|square| square.rank().abs_diff(home));
        let is_in_reach = match role {
            Role::Pawn => end == start + 1 && files <= 1 || (start, end, files) == (1, 3, 0),
            Role::Knight => files * ranks == 2,
            Role::Bishop => files == ranks,
            Role::Rook => files * ranks == 0,
            Role::Queen => files == ranks || files * ranks == 0,
            Role::King => files.max(ranks) == 1 || (from.file(), start, end, files) == (4, 0, 0, 2),
        };
        let promotion = (role == Role::Pawn && end == 7).then_some(Role::Queen);
        (is_in_reach && from != to).then_some(Move { from, to, promotion })
    }
}
