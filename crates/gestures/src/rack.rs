//! One player's tiles while they make up their mind: the order of the rack, and what is laid out.

use matches::{Refusal, Violation};
use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use words::{Action, Cell, Direction, Face, Letter, Mode, PlayError, Tile, Verdict, View};

/// A place on the rack. It stays empty while its tile is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// Its tile.
    pub tile: Tile,
    /// Where that is laid out, and as what.
    pub laid: Option<(Cell, Face)>,
}

/// Each tile of a rack in order, with the row, column and letter of any that is laid out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sketch(Vec<(String, Option<Laid>)>);

type Laid = (u8, u8, char);

/// A rack, and the play being made from it. In a race the word is written along the top row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rack {
    table: View,
    /// Out of turn, tiles can only be put in order.
    is_turn: bool,
    slots: Vec<Slot>,
    /// Where the word goes on from. It may be on a tile, which the word then passes through.
    cursor: Option<(Cell, Direction)>,
    selected: Option<usize>,
    /// A blank's slot and cell, while it waits for its letter.
    naming: Option<(usize, Cell)>,
}

impl Rack {
    /// The start of a turn. The tiles that were kept from the rack `before` stay in their order.
    pub fn new(table: View, is_turn: bool, before: Option<&Self>) -> Self {
        let resting = before.iter().flat_map(|rack| &rack.slots).filter(|slot| slot.laid.is_none());
        let mut drawn = table.rack;
        let is_kept = |&tile: &Tile| drawn.without([tile]).map(|rest| drawn = rest).is_ok();
        let mut tiles: Vec<_> = resting.map(|slot| slot.tile).filter(is_kept).collect();
        tiles.extend(drawn.iter());
        let slots = tiles.into_iter().map(|tile| Slot { tile, laid: None }).collect();
        Self { table, is_turn, slots, cursor: None, selected: None, naming: None }
    }

    /// The order of the tiles and what is laid out, to be put back after a reload.
    pub fn sketch(&self) -> Sketch {
        let laid = |(cell, face): (Cell, Face)| (cell.row(), cell.column(), face.letter.to_char());
        Sketch(self.slots.iter().map(|slot| (slot.tile.to_string(), slot.laid.map(laid))).collect())
    }

    /// Puts these tiles as a sketch has them, as far as they are still here and their cells free.
    pub fn restore(&mut self, Sketch(sketch): &Sketch) {
        let mut place = 0;
        for (tile, laid) in sketch {
            let Some(from) =
                self.slots[place..].iter().position(|slot| slot.tile.to_string() == *tile)
            else {
                continue;
            };
            self.slots[place..=place + from].rotate_right(1);
            self.slots[place].laid =
                laid.filter(|_| self.is_turn).and_then(|(row, column, letter)| {
                    let cell = Cell::new(row, column)
                        .filter(|&cell| self.table.board.get(cell).is_none())?;
                    let is_blank = self.slots[place].tile == Tile::Blank;
                    Some((cell, Face { letter: letter.try_into().ok()?, is_blank }))
                });
            place += 1;
        }
    }

    /// Every place, from left to right.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// The slot whose tile has been picked up by a tap.
    pub const fn selected(&self) -> Option<usize> {
        self.selected
    }

    /// Whether a blank waits for its letter.
    pub const fn is_naming(&self) -> bool {
        self.naming.is_some()
    }

    /// What is laid out, in reading order.
    pub fn laid(&self) -> Vec<(Cell, Face)> {
        Cell::all().filter_map(|cell| self.slots[self.slot_at(cell)?].laid).collect()
    }

    /// The slot whose tile is laid out on this cell.
    pub fn slot_at(&self, cell: Cell) -> Option<usize> {
        self.slots.iter().position(|slot| slot.laid.is_some_and(|(at, _)| at == cell))
    }

    /// Where the next tile would go, and which way the word runs.
    pub fn next(&self) -> Option<(Cell, Direction)> {
        let race =
            Cell::new(0, 0).filter(|_| self.is_race()).map(|start| (start, Direction::Across));
        let (from, way) = race.or(self.cursor).filter(|_| self.is_turn)?;
        let is_free =
            |&cell: &Cell| self.table.board.get(cell).is_none() && self.slot_at(cell).is_none();
        Some((from.onwards(way).find(is_free)?, way))
    }

    /// What is laid out, as a turn, and what that would come to.
    pub fn attempt(&self) -> Result<(Action, Verdict), PlayError> {
        let (table, laid) = (&self.table, self.laid());
        let action = if self.is_race() {
            table.read(&laid.iter().map(|(_, face)| face.letter.to_char()).collect::<String>())?
        } else {
            Action::Place(table.board.fit_tiles(&laid)?.placement().clone())
        };
        table.judge(&action).map(|verdict| (action, verdict))
    }

    /// A tap on the rack.
    pub fn tap_slot(&mut self, slot: usize) -> Result<(), Refusal> {
        match (self.slots.get(slot), self.selected, self.next()) {
            (None, ..) => {}
            (_, Some(from), _) => self.reorder(from, slot),
            (Some(Slot { laid: Some(_), .. }), ..) => self.take_back(slot),
            (.., Some((cell, _))) => return self.put(slot, cell),
            _ => self.selected = Some(slot),
        }
        Ok(())
    }

    /// A tap on the board. On an empty cell it starts a word across, then down, then not at all.
    pub fn tap_cell(&mut self, cell: Cell) -> Result<(), Refusal> {
        match (self.selected, self.slot_at(cell), self.cursor) {
            (Some(slot), ..) => return self.put(slot, cell),
            (_, Some(slot), _) => self.take_back(slot),
            (.., Some((at, Direction::Across))) if at == cell => {
                self.cursor = Some((cell, Direction::Down));
            }
            (.., Some((at, Direction::Down))) if at == cell => self.cursor = None,
            _ => self.cursor = Some((cell, Direction::Across)),
        }
        Ok(())
    }

    /// Lays a slot's tile on a cell. A blank from the rack first needs its letter.
    pub fn put(&mut self, slot: usize, cell: Cell) -> Result<(), Refusal> {
        match (self.slots.get(slot), self.table.board.get(cell)) {
            (None, _) => {}
            _ if !self.is_turn => return Err(Refusal::NotYourTurn),
            (_, Some(old)) => return Err(Refusal::illegal(PlayError::Taken(cell, old.letter))),
            (
                Some(
                    &Slot { laid: Some((_, Face { letter, .. })), .. }
                    | &Slot { tile: Tile::Letter(letter), .. },
                ),
                _,
            ) => {
                self.lay(slot, cell, letter);
            }
            (Some(_), _) => self.naming = Some((slot, cell)),
        }
        Ok(())
    }

    /// Gives the waiting blank its letter, or with none leaves it on the rack.
    pub fn name_blank(&mut self, letter: Option<Letter>) {
        if let Some(((slot, cell), letter)) = self.naming.take().zip(letter) {
            self.lay(slot, cell, letter);
        }
    }

    /// Writes the next letter of the word: through the tile that is there, or with one from the rack.
    pub fn write(&mut self, letter: Letter) -> Result<(), Refusal> {
        if self.cursor.is_none()
            && self.table.board.is_empty()
            && (self.is_race() || self.laid().is_empty())
        {
            self.cursor = Some((Cell::CENTRE, Direction::Across));
        }
        let Some((at, _)) = self.cursor else {
            return Err(Violation::NoStartSquare.into());
        };
        if self.table.board.get(at).is_some_and(|face| face.letter == letter) {
            self.advance(at);
            return Ok(());
        }
        let (cell, _) = self.next().ok_or_else(|| Refusal::illegal(PlayError::OffBoard))?;
        let slot = self.find(Tile::Letter(letter)).or(self.find(Tile::Blank));
        let lacking = || Refusal::illegal(PlayError::NotOnRack(Tile::Letter(letter)));
        self.lay(slot.ok_or_else(lacking)?, cell, letter);
        Ok(())
    }

    /// Takes back the last tile of the word.
    pub fn erase(&mut self) {
        if let Some(slot) = self.laid().last().and_then(|&(cell, _)| self.slot_at(cell)) {
            self.take_back(slot);
        }
    }

    /// Moves the cursor, and keeps its direction.
    pub fn point_at(&mut self, cell: Cell) {
        self.cursor = Some((cell, self.cursor.map_or(Direction::Across, |(_, way)| way)));
    }

    /// Puts a tile on the rack at another place, and shifts those between.
    pub fn reorder(&mut self, from: usize, to: usize) {
        if from < self.slots.len() {
            let slot = Slot { laid: None, ..self.slots.remove(from) };
            self.slots.insert(to.min(self.slots.len()), slot);
            self.settle();
        }
    }

    /// Takes every tile back.
    pub fn recall(&mut self) {
        self.slots.iter_mut().for_each(|slot| slot.laid = None);
        (self.cursor, self.selected) = (None, None);
    }

    /// Puts the slots in another order.
    pub fn shuffle(&mut self, rng: &mut impl Rng) {
        self.slots.shuffle(rng);
        self.selected = None;
    }

    /// Lays a turn out, in place of whatever was, and gives its score.
    pub fn lay_out(&mut self, action: &Action) -> Result<u32, PlayError> {
        let verdict = self.table.judge(action)?;
        let spelt =
            Cell::all().zip(action.word().into_iter().flat_map(|word| word.iter().copied()));
        let tiles: Vec<_> = verdict.play.map_or(spelt.collect(), |play| play.laid().collect());
        self.recall();
        for (cell, face) in tiles {
            self.find(face.tile()).into_iter().for_each(|slot| self.lay(slot, cell, face.letter));
        }
        Ok(verdict.score)
    }

    fn is_race(&self) -> bool {
        self.table.mode == Mode::Race
    }

    /// The slot of such a tile that is still on the rack.
    fn find(&self, tile: Tile) -> Option<usize> {
        self.slots.iter().position(|slot| slot.tile == tile && slot.laid.is_none())
    }

    /// One of the player's own tiles that is on the cell changes places with the new one.
    fn lay(&mut self, slot: usize, cell: Cell, letter: Letter) {
        if self.next().is_some_and(|(next, _)| next == cell) {
            self.advance(cell);
        } else {
            self.cursor = None;
        }
        let from = self.slots[slot].laid.map(|(from, _)| from);
        if let Some(other) = self.slot_at(cell).map(|other| &mut self.slots[other].laid) {
            *other = from.zip(other.map(|(_, face)| face));
        }
        let is_blank = self.slots[slot].tile == Tile::Blank;
        self.slots[slot].laid = Some((cell, Face { letter, is_blank }));
        self.settle();
    }

    /// Moves the cursor past a cell.
    fn advance(&mut self, cell: Cell) {
        self.cursor = self.cursor.map(|(_, way)| (cell.step(way, 1).unwrap_or(cell), way));
    }

    /// Any cursor goes to the cell that the tile leaves.
    fn take_back(&mut self, slot: usize) {
        if let Some((cell, _)) = self.slots[slot].laid.take() {
            self.cursor = self.cursor.map(|(_, direction)| (cell, direction));
        }
        self.settle();
    }

    /// After a tile has moved, none is picked up, and a race's word has no gaps.
    fn settle(&mut self) {
        self.selected = None;
        if self.is_race() {
            let slots: Vec<_> = Cell::all().filter_map(|cell| self.slot_at(cell)).collect();
            for (slot, cell) in slots.into_iter().zip(Cell::all()) {
                self.slots[slot].laid = self.slots[slot].laid.map(|(_, face)| (cell, face));
            }
        }
    }
}
