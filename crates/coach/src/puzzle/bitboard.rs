//! A puzzle's board, with each set of cells as the bits of one number.

use battleship::{Cell, Span};
use serde::{Deserialize, Serialize};

pub const SIDE: u8 = 6;
pub const AREA: u8 = SIDE * SIDE;

/// A bit for each cell, in reading order.
pub type Cells = u64;

/// Where each ship lies, the longer first. A lone ship has an empty one after it.
pub type Layout = [Cells; 2];

pub const fn bit(cell: Cell) -> Cells {
    1 << (cell.row() * SIDE + cell.column())
}

/// The place of each bit that is set, lowest first.
pub fn places(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

pub fn cells(bits: Cells) -> impl Iterator<Item = Cell> {
    (0..AREA).filter(move |at| bits >> at & 1 == 1).filter_map(|at| Cell::new(at / SIDE, at % SIDE))
}

pub fn span(ship: Cells) -> Option<Span> {
    Span::between(cells(ship).next()?, cells(ship).last()?)
}

pub const fn footprint([one, other]: &Layout) -> Cells {
    *one | *other
}

/// Every place for a ship of this length, which is two or more.
pub fn berths(length: u8) -> Vec<Cells> {
    let across: Cells = (1 << length) - 1;
    let down: Cells = (0..length).map(|row| 1 << (row * SIDE)).sum();
    let mut all = Vec::with_capacity(2 * usize::from(AREA));
    for line in 0..SIDE {
        for start in 0..=SIDE - length {
            all.extend([across << (line * SIDE + start), down << (start * SIDE + line)]);
        }
    }
    all
}

/// The ships afloat, and what is known of their waters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clues {
    /// One or two, the longer first.
    pub(super) lengths: Vec<u8>,
    pub(super) misses: Cells,
    pub(super) hits: Cells,
}

impl Clues {
    /// A 6×6 chart in reading order, with `o` for a miss, `x` for a hit and `.` for the rest.
    pub fn drawn(lengths: &[u8], chart: &str) -> Self {
        let marked = |sign| {
            let signs = chart.chars().filter(|sign| !sign.is_whitespace()).enumerate();
            signs.filter(|&(_, own)| own == sign).map(|(place, _)| 1 << place).sum()
        };
        Self { lengths: lengths.into(), misses: marked('o'), hits: marked('x') }
    }

    /// Every fleet that fits.
    pub(super) fn fleets(&self) -> Vec<Layout> {
        let room = |ship: usize| {
            let Some(&length) = self.lengths.get(ship) else { return vec![0] };
            let mut berths = berths(length);
            // Wholly on hits, it would have sunk.
            berths.retain(|berth| berth & self.misses == 0 && berth & !self.hits != 0);
            berths
        };
        let ([ones, others], are_twins) =
            ([0, 1].map(room), self.lengths.get(1) == self.lengths.first());
        let pairs = ones.iter().flat_map(|&one| others.iter().map(move |&other| [one, other]));
        let fits = |&[one, other]: &Layout| {
            one & other == 0 && self.hits & !(one | other) == 0 && (!are_twins || one < other)
        };
        pairs.filter(fits).collect()
    }
}
