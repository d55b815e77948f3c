//! Exact minimax over the fleets that still fit.
//!
//! A cell that every fleet covers costs nothing, and can only tell more, so best play fires there at
//! once. What remains to be known is then the set of fleets alone, whatever shots led to it.

use std::collections::HashMap;

use super::bitboard::{AREA, Cells, Layout, footprint, places};

/// A bit for each of a puzzle's fleets.
pub type Fleets = u64;

pub struct Solver<'a> {
    layouts: &'a [Layout],
    /// The fleets that cover each cell.
    covering: [Fleets; AREA as usize],
    known: HashMap<(Fleets, u8), bool>,
}

impl<'a> Solver<'a> {
    pub const MAX_FLEETS: usize = Fleets::BITS as usize;

    pub fn new(layouts: &'a [Layout]) -> Self {
        let mut covering = [0; AREA as usize];
        for (fleet, layout) in layouts.iter().enumerate() {
            places(footprint(layout)).for_each(|cell| covering[cell] |= 1 << fleet);
        }
        Self { layouts, covering, known: HashMap::new() }
    }

    pub fn all(&self) -> Fleets {
        (0..self.layouts.len()).map(|fleet| 1 << fleet).sum()
    }

    /// How many of these fleets cover a cell.
    pub const fn fleets_covering(&self, fleets: Fleets, cell: usize) -> u32 {
        (fleets & self.covering[cell]).count_ones()
    }

    /// The cells that all of these fleets cover, and those that any does.
    pub fn sure_and_possible(&self, fleets: Fleets) -> (Cells, Cells) {
        let footprints = places(fleets).map(|fleet| footprint(&self.layouts[fleet]));
        footprints.fold((!0, 0), |(sure, possible), cells| (sure & cells, possible | cells))
    }

    /// The fewest misses with which best play sinks each of these fleets.
    pub fn misses_needed(&mut self, fleets: Fleets) -> u8 {
        (0..AREA).find(|&misses| self.is_enough(fleets, misses)).unwrap_or(AREA)
    }

    /// Those of these cells from which best play needs no more than `misses`.
    pub fn solutions(&mut self, fleets: Fleets, among: Cells, misses: u8) -> Cells {
        places(among).filter(|&cell| self.works(fleets, cell, misses)).map(|cell| 1 << cell).sum()
    }

    pub fn works(&mut self, fleets: Fleets, cell: usize, misses: u8) -> bool {
        let (hit, clear) = (fleets & self.covering[cell], fleets & !self.covering[cell]);
        (clear == 0 || misses > 0 && self.is_enough(clear, misses - 1))
            && self.is_enough(hit, misses)
    }

    pub fn is_enough(&mut self, fleets: Fleets, misses: u8) -> bool {
        if fleets.count_ones() <= 1 {
            return true;
        }
        if let Some(&known) = self.known.get(&(fleets, misses)) {
            return known;
        }
        let (sure, possible) = self.sure_and_possible(fleets);
        let alike = self.like_the_first(fleets, sure);
        let is_enough = if alike == fleets {
            places(possible & !sure).any(|cell| self.works(fleets, cell, misses))
        } else {
            self.is_enough(alike, misses) && self.is_enough(fleets & !alike, misses)
        };
        self.known.insert((fleets, misses), is_enough);
        is_enough
    }

    /// The fleets that lose the very ships that the first does, when these cells are struck.
    fn like_the_first(&self, fleets: Fleets, struck: Cells) -> Fleets {
        let sunk = |fleet: usize| self.layouts[fleet].iter().filter(|&ship| ship & !struck == 0);
        let first = fleets.trailing_zeros() as usize;
        places(fleets).filter(|&fleet| sunk(fleet).eq(sunk(first))).map(|fleet| 1 << fleet).sum()
    }
}
