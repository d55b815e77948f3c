//! One player's tiles while they make up their mind: the order of the rack, and what is laid out.

use rand::{Rng, seq::SliceRandom};
use words::{Board, Cell, Direction, Face, Tile, Tiles};

/// A place on the rack. It stays empty while its tile is laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    pub tile: Tile,
    pub laid: Option<(Cell, Face)>,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Draft {
    pub slots: Vec<Slot>,
    /// Where the word goes on from. It may be on a tile, which the word then passes through.
    pub cursor: Option<(Cell, Direction)>,
    /// The slot whose tile has been picked up by a tap.
    pub selected: Option<usize>,
}

impl Draft {
    /// Starts a new turn. The tiles that were kept stay in their order.
    pub fn refill(&mut self, mut rack: Tiles) {
        let resting = self.slots.iter().filter(|slot| slot.laid.is_none()).map(|slot| slot.tile);
        let mut tiles: Vec<_> =
            resting.filter(|&tile| rack.without([tile]).map(|rest| rack = rest).is_ok()).collect();
        tiles.extend(rack.iter());
        let slots = tiles.into_iter().map(|tile| Slot { tile, laid: None }).collect();
        *self = Self { slots, ..Self::default() };
    }

    /// What is laid out, in reading order.
    pub fn tiles(&self) -> Vec<(Cell, Face)> {
        Cell::all().filter_map(|cell| self.slots[self.slot_at(cell)?].laid).collect()
    }

    pub fn slot_at(&self, cell: Cell) -> Option<usize> {
        self.slots.iter().position(|slot| slot.laid.is_some_and(|(at, _)| at == cell))
    }

    /// The slot of such a tile that is still on the rack.
    pub fn find(&self, tile: Tile) -> Option<usize> {
        self.slots.iter().position(|slot| slot.tile == tile && slot.laid.is_none())
    }

    /// Where the next tile would go.
    pub fn next_cell(&self, board: &Board) -> Option<Cell> {
        let (from, direction) = self.cursor?;
        from.onwards(direction).find(|&it| board.get(it).is_none() && self.slot_at(it).is_none())
    }

    /// Puts a slot's tile on a cell. One of the player's own that is there changes places with it.
    pub fn lay(&mut self, slot: usize, cell: Cell, face: Face) {
        let from = self.slots[slot].laid.map(|(from, _)| from);
        if let Some(other) = self.slot_at(cell).map(|other| &mut self.slots[other].laid) {
            *other = from.zip(other.map(|(_, face)| face));
        }
        (self.slots[slot].laid, self.selected) = (Some((cell, face)), None);
    }

    /// Moves the cursor past a cell.
    pub fn advance(&mut self, cell: Cell) {
        self.cursor = self.cursor.map(|(_, way)| (cell.step(way, 1).unwrap_or(cell), way));
    }

    /// Chooses a cell to write from: across, then down, then not at all.
    pub fn aim(&mut self, cell: Cell) {
        self.cursor = match self.cursor {
            Some((at, Direction::Across)) if at == cell => Some((cell, Direction::Down)),
            Some((at, Direction::Down)) if at == cell => None,
            _ => Some((cell, Direction::Across)),
        };
    }

    /// Takes a tile back to the rack, and moves any cursor to the cell that it leaves.
    pub fn take_back(&mut self, slot: usize) {
        if let Some((cell, _)) = self.slots[slot].laid.take() {
            self.cursor = self.cursor.map(|(_, direction)| (cell, direction));
        }
    }

    /// Puts a tile on the rack at another place, and shifts those between.
    pub fn reorder(&mut self, from: usize, to: usize) {
        let slot = Slot { laid: None, ..self.slots.remove(from) };
        self.slots.insert(to.min(self.slots.len()), slot);
        self.selected = None;
    }

    pub fn recall(&mut self) {
        let slots = self.slots.iter().map(|&slot| Slot { laid: None, ..slot }).collect();
        *self = Self { slots, ..Self::default() };
    }

    pub fn shuffle(&mut self, rng: &mut impl Rng) {
        self.slots.shuffle(rng);
        self.selected = None;
    }

    /// In a race the word is written along the top row, with no gaps.
    pub fn close_up(&mut self) {
        let slots: Vec<_> = Cell::all().filter_map(|cell| self.slot_at(cell)).collect();
        for (slot, cell) in slots.into_iter().zip(Cell::all()) {
            self.slots[slot].laid = self.slots[slot].laid.map(|(_, face)| (cell, face));
        }
        self.cursor = Cell::new(0, 0).map(|first| (first, Direction::Across));
    }
}
