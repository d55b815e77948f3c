//! Making a play: by drag, by taps or by typing.

use leptos::prelude::*;
use words::{Action, Board, Cell, Direction, Face, Letter, Mode, PlayError, Tile, Verdict};

use super::{Desk, draft::Draft, phrases};
use crate::{
    browser::rng,
    ui::{GridHandle, Remark},
};

#[derive(Clone, Copy)]
pub struct Hand {
    pub desk: Desk,
    pub is_race: bool,
    /// The board, or in a race the row that the word is written in.
    pub surface: GridHandle,
    pub rack: GridHandle,
    /// One for each seat, so that each keeps the order of their rack.
    drafts: RwSignal<[Draft; 4]>,
    /// The words laid out that are not in the dictionary, once the worker has said.
    pub unknown: RwSignal<Option<Vec<String>>>,
    /// A blank's slot and cell, while it waits for its letter.
    pub naming: RwSignal<Option<(usize, Cell)>>,
}

impl Hand {
    pub fn new(desk: Desk) -> Self {
        let is_race = untrack(|| desk.table().game.mode() == Mode::Race);
        let (rows, columns) = if is_race { (1, 7) } else { (Board::SIDE, Board::SIDE) };
        let hand = Self {
            desk,
            is_race,
            surface: GridHandle::new(rows, columns),
            rack: GridHandle::new(1, 7),
            drafts: RwSignal::default(),
            unknown: RwSignal::new(None),
            naming: RwSignal::new(None),
        };
        let progress = Memo::new(move |_| (desk.turns(), desk.is_live()));
        untrack(|| hand.refill());
        Effect::watch(move || progress.get(), move |_, _, _| hand.refill(), false);
        hand
    }

    pub fn draft(self) -> Draft {
        self.drafts.read()[self.desk.viewer()].clone()
    }

    pub fn has_laid(self) -> bool {
        self.draft().slots.iter().any(|slot| slot.laid.is_some())
    }

    /// Whether a word that is laid out is known not to be one.
    pub fn is_wrong(self) -> bool {
        self.unknown.read().as_ref().is_some_and(|words| !words.is_empty())
    }

    /// What is laid out, as a turn, and what that would come to.
    pub fn attempt(self) -> Result<(Action, Verdict), PlayError> {
        let (view, tiles) = (self.desk.view(), self.draft().tiles());
        let action = if self.is_race {
            view.read(&tiles.iter().map(|(_, face)| face.letter.to_char()).collect::<String>())?
        } else {
            Action::Place(view.board.fit_tiles(&tiles)?.placement().clone())
        };
        view.judge(&action).map(|verdict| (action, verdict))
    }

    pub fn commit(self) {
        match self.attempt() {
            Ok((action, _)) => self.desk.play(action),
            Err(error) => self.desk.refuse(&error),
        }
    }

    pub fn tap_slot(self, slot: usize) {
        let draft = self.draft();
        let Some(tapped) = draft.slots.get(slot) else { return };
        match (draft.selected, draft.next_cell(self.desk.table().game.board())) {
            (Some(from), _) => self.edit(|draft| draft.reorder(from, slot)),
            _ if tapped.laid.is_some() => self.edit(|draft| draft.take_back(slot)),
            (None, Some(cell)) if self.desk.can_play() => self.put(slot, cell),
            _ => self.edit(|draft| draft.selected = Some(slot)),
        }
    }

    pub fn tap_cell(self, cell: Cell) {
        let draft = self.draft();
        match (draft.selected, draft.slot_at(cell)) {
            _ if self.desk.looking_at.get().is_some() => self.desk.hush(),
            (Some(slot), _) => self.put(slot, cell),
            (None, Some(slot)) => self.edit(|draft| draft.take_back(slot)),
            _ if self.desk.can_play() => self.edit(|draft| draft.aim(cell)),
            _ => {}
        }
    }

    /// Lays a slot's tile on a cell. A blank from the rack first needs its letter.
    pub fn put(self, slot: usize, cell: Cell) {
        let Some(&moved) = self.draft().slots.get(slot) else { return };
        let taken = self.desk.table().game.board().get(cell);
        match (taken, moved.tile, moved.laid) {
            _ if !self.desk.can_play() => self.desk.refuse(&"Not yet: wait for your turn."),
            (Some(old), ..) => self.desk.refuse(&PlayError::Taken(cell, old.letter)),
            (_, _, Some((_, Face { letter, .. }))) | (_, Tile::Letter(letter), _) => {
                self.lay(slot, cell, letter);
            }
            (_, Tile::Blank, None) => self.naming.set(Some((slot, cell))),
        }
    }

    pub fn lay(self, slot: usize, cell: Cell, letter: Letter) {
        let board = self.desk.table().game.board().clone();
        self.naming.set(None);
        self.desk.knock();
        self.edit(|draft| {
            if draft.next_cell(&board) == Some(cell) {
                draft.advance(cell);
            } else {
                draft.cursor = None;
            }
            draft.lay(slot, cell, Face { letter, is_blank: draft.slots[slot].tile == Tile::Blank });
        });
    }

    /// Writes the next letter of the word: through the tile that is there, or with one from the rack.
    pub fn write(self, letter: Letter) {
        let board = self.desk.table().game.board().clone();
        if self.draft().cursor.is_none() && board.is_empty() && !self.has_laid() {
            self.edit(|draft| draft.aim(Cell::CENTRE));
        }
        let draft = self.draft();
        let slot = draft.find(Tile::Letter(letter)).or(draft.find(Tile::Blank));
        match (draft.cursor, draft.next_cell(&board), slot) {
            (None, ..) => self.desk.refuse(&"Choose the square where your word starts, then type."),
            (Some((at, _)), ..) if board.get(at).is_some_and(|face| face.letter == letter) => {
                self.edit(|draft| draft.advance(at));
            }
            (_, None, _) => self.desk.refuse(&PlayError::OffBoard),
            (.., None) => self.desk.refuse(&PlayError::NotOnRack(Tile::Letter(letter))),
            (_, Some(cell), Some(slot)) => self.lay(slot, cell, letter),
        }
    }

    /// Takes back the last tile of the word.
    pub fn erase(self) {
        self.edit(|draft| {
            if let Some(slot) = draft.tiles().last().and_then(|&(cell, _)| draft.slot_at(cell)) {
                draft.take_back(slot);
            }
        });
    }

    /// Moves the cursor, and keeps its direction.
    pub fn point_at(self, cell: Cell) {
        self.edit(|draft| {
            draft.cursor = Some((cell, draft.cursor.map_or(Direction::Across, |(_, way)| way)));
        });
    }

    pub fn shuffle(self) {
        self.edit(|draft| draft.shuffle(&mut rng()));
    }

    /// Lays out the Admiral's play, ready to be made.
    pub fn ask_for_hint(self) {
        self.desk.give_hint(move |advice| {
            let Ok(verdict) = self.desk.view().judge(&advice) else { return };
            let spelt =
                Cell::all().zip(advice.word().into_iter().flat_map(|it| it.iter().copied()));
            let tiles: Vec<_> = verdict.play.map_or(spelt.collect(), |play| play.laid().collect());
            self.edit(|draft| {
                draft.recall();
                for (cell, face) in tiles {
                    if let Some(slot) = draft.find(face.tile()) {
                        draft.lay(slot, cell, face);
                    }
                }
            });
            self.desk.remark.set(Some(Remark::Advice(phrases::hint(&advice, verdict.score))));
            // With the focus there, Enter makes the play.
            if self.has_laid() {
                self.surface.focus();
            }
        });
    }

    /// The one way that a draft changes.
    pub fn edit(self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft();
        let before = draft.tiles();
        change(&mut draft);
        if self.is_race {
            draft.close_up();
        }
        let has_changed = draft.tiles() != before;
        self.drafts.write()[self.desk.viewer()] = draft;
        self.desk.hush();
        if has_changed {
            self.look_up();
        }
    }

    /// Asks about the words that are laid out.
    pub fn look_up(self) {
        self.unknown.set(None);
        if self.desk.can_play() {
            let words = self.attempt().map(|(_, verdict)| verdict.words).unwrap_or_default();
            self.desk.consult(words, move |unknown, _| self.unknown.set(Some(unknown)));
        }
    }

    fn refill(self) {
        let table = self.desk.table();
        for (draft, player) in self.drafts.write().iter_mut().zip(table.game.players()) {
            draft.refill(player.rack());
            if self.is_race {
                draft.close_up();
            }
        }
        self.naming.set(None);
    }
}
