//! Making a move: by drag, by two clicks or keys, or by typing.

use chess::{Color, Move, Role, Square};
use leptos::prelude::*;

use super::Desk;
use crate::ui::Remark;

#[derive(Clone, Copy)]
pub struct Hand {
    pub desk: Desk,
    /// Whether Black is at the bottom.
    pub is_flipped: RwSignal<bool>,
    selected: RwSignal<Option<Square>>,
    /// A pawn's move that waits for its new piece.
    pub promoting: RwSignal<Option<Move>>,
    /// The move that was dragged, and so is already where it goes.
    pub dropped: StoredValue<Option<Move>>,
}

impl Hand {
    pub fn new(desk: Desk) -> Self {
        let computer = untrack(|| desk.table().players.computer());
        let hand = Self {
            desk,
            is_flipped: RwSignal::new(computer.is_some_and(|(_, side)| side == Color::White)),
            selected: RwSignal::new(None),
            promoting: RwSignal::new(None),
            dropped: StoredValue::new(None),
        };
        let position = Memo::new(move |_| desk.position());
        Effect::watch(move || position.get(), move |_, _, _| hand.put_back(), false);
        hand
    }

    pub fn selected(self) -> Option<Square> {
        self.selected.get()
    }

    /// The legal moves of the selected piece.
    pub fn options(self) -> Vec<Move> {
        let Some(from) = self.selected() else { return Vec::new() };
        self.desk
            .position()
            .legal_moves()
            .into_iter()
            .filter(|option| option.from == from)
            .collect()
    }

    /// Whether choosing this square picks up a piece, and does not put one down.
    pub fn would_lift(self, square: Square) -> bool {
        let position = self.desk.position();
        self.desk.obstacle().is_none()
            && position.piece_at(square).is_some_and(|piece| piece.color == position.turn())
            && self.selected().and_then(|from| self.find(from, square)).is_none()
    }

    pub fn lift(self, square: Square) {
        self.selected.set(Some(square));
        if matches!(self.desk.remark.get_untracked(), Some(Remark::Refusal(_))) {
            self.desk.remark.set(None);
        }
    }

    pub fn put_back(self) {
        self.selected.set(None);
        self.promoting.set(None);
    }

    /// A click, a tap, Enter or Space.
    pub fn tap(self, square: Square) {
        match self.selected() {
            Some(from) if from == square => self.put_back(),
            _ if self.would_lift(square) => self.lift(square),
            Some(from) => self.carry(from, square),
            None => {
                self.desk.obstacle().into_iter().for_each(|obstacle| self.desk.refuse(&obstacle));
            }
        }
    }

    pub fn carry(self, from: Square, to: Square) {
        self.put_back();
        match self.find(from, to) {
            Some(next) if next.promotion.is_some() => self.promoting.set(Some(next)),
            Some(next) => _ = self.order(&next.to_string()),
            // The engine says why not.
            None => _ = self.order(&format!("{from}{to}")),
        }
    }

    pub fn promote(self, role: Role) {
        if let Some(next) = self.promoting.get() {
            self.order(&Move { promotion: Some(role), ..next }.to_string());
        }
    }

    /// Plays a move in any notation, and tells whether it could.
    pub fn order(self, text: &str) -> bool {
        self.put_back();
        let read = || self.desk.position().read_move(text).map_err(|error| error.to_string());
        let next = self.desk.obstacle().map_or_else(read, |obstacle| Err(obstacle.into()));
        next.map(|next| self.desk.play(next)).map_err(|reason| self.desk.refuse(&reason)).is_ok()
    }

    /// The legal move between two squares. A king may also castle by going onto its rook.
    fn find(self, from: Square, to: Square) -> Option<Move> {
        let position = self.desk.position();
        let is = |square, role| {
            position
                .piece_at(square)
                .is_some_and(|piece| piece.role == role && piece.color == position.turn())
        };
        let is_castling = is(from, Role::King)
            && is(to, Role::Rook)
            && from.file() == 4
            && from.rank() == to.rank();
        let to = match to.file() {
            0 if is_castling => Square::new(2, to.rank())?,
            7 if is_castling => Square::new(6, to.rank())?,
            _ => to,
        };
        position.legal_moves().into_iter().find(|next| (next.from, next.to) == (from, to))
    }
}
