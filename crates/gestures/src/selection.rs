//! Making a move on a chessboard: by drag, or by two clicks or keys.

use chess::{Move, Position, Role, Square};

/// The piece that has been picked up. Each gesture gives the move that it tries, legal or not, so
/// that the rules can say what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    position: Position,
    selected: Option<Square>,
    promoting: Option<Move>,
}

impl Selection {
    /// Nothing picked up yet, in this position.
    pub const fn new(position: Position) -> Self {
        Self { position, selected: None, promoting: None }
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
        let moves = self.position.legal_moves().into_iter();
        moves.filter(|next| Some(next.from) == self.selected).map(|next| next.to).collect()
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
        let next = self.find(from, to).unwrap_or(Move { from, to, promotion: None });
        (self.selected, self.promoting) = (None, next.promotion.map(|_| next));
        next.promotion.is_none().then_some(next)
    }

    /// The choice of a pawn's new piece.
    pub fn promote(&mut self, role: Role) -> Option<Move> {
        self.promoting.take().map(|next| Move { promotion: Some(role), ..next })
    }

    fn own_role(&self, square: Square) -> Option<Role> {
        let piece = self.position.piece_at(square)?;
        (piece.color == self.position.turn()).then_some(piece.role)
    }

    /// The legal move between two squares. A king may also castle by going onto its rook.
    fn find(&self, from: Square, to: Square) -> Option<Move> {
        let is_castling = [from, to].map(|it| self.own_role(it))
            == [Role::King, Role::Rook].map(Some)
            && from.file() == 4
            && from.rank() == to.rank();
        let to = match to.file() {
            0 if is_castling => Square::new(2, to.rank())?,
            7 if is_castling => Square::new(6, to.rank())?,
            _ => to,
        };
        self.position.legal_moves().into_iter().find(|next| (next.from, next.to) == (from, to))
    }
}
