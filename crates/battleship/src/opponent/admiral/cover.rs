//! Small sets of cells that a ship cannot slip between. Favouring them is the idea of Broadside,
//! by `AdminGodZ`.

use std::array;

use crate::{Cell, cell_map::CellMap, cell_set::CellSet};

/// The cells that belong to some smallest set that meets every pair of neighbours in `cells`.
///
/// A grid is bipartite, so these are the cells that no largest matching can leave out.
pub(super) fn smallest(cells: CellSet) -> CellSet {
    let mut matching = Matching { cells, mates: CellMap::default() };
    for cell in cells.iter().filter(|cell| (cell.row() + cell.column()) % 2 == 0) {
        matching.find_mate(cell, &mut CellSet::default());
    }
    // A cell can be left out if an unmatched one could take its mate.
    let mut spare: CellSet = cells.iter().filter(|&cell| matching.mates[cell].is_none()).collect();
    let mut newly = spare;
    while !newly.is_empty() {
        let mates = (newly.neighbours() & cells).iter().filter_map(|cell| matching.mates[cell]);
        newly = mates.collect::<CellSet>() - spare;
        spare |= newly;
    }
    cells - spare
}

struct Matching {
    cells: CellSet,
    mates: CellMap<Option<Cell>>,
}

impl Matching {
    /// Pairs the cell with a neighbour, moving other pairs along if it must.
    fn find_mate(&mut self, cell: Cell, tried: &mut CellSet) -> bool {
        let choices = (CellSet::from_iter([cell]).neighbours() & self.cells) - *tried;
        *tried |= choices;
        let single = choices.iter().find(|&choice| self.mates[choice].is_none());
        let mate = single.or_else(|| {
            choices.iter().find(|&choice| {
                self.mates[choice].is_some_and(|rival| self.find_mate(rival, tried))
            })
        });
        mate.inspect(|&mate| (self.mates[cell], self.mates[mate]) = (Some(mate), Some(cell)))
            .is_some()
    }
}

/// For a ship of length n, the sets of every n-th diagonal. Each meets every berth.
pub(super) struct Lattices {
    length: u8,
    /// By slope and offset. They add up to 1, and fall to a quarter for each further shot needed.
    favours: [[f64; 6]; 2],
}

impl Lattices {
    pub fn over(cells: CellSet, length: u8) -> Self {
        let mut sizes = [[0_u8; 6]; 2];
        for [rising, falling] in cells.iter().map(|cell| offsets(cell, length)) {
            sizes[0][rising] += 1;
            sizes[1][falling] += 1;
        }
        let favours = sizes.map(|sizes| {
            array::from_fn(|offset| {
                (0..sizes[offset]).fold(f64::from(offset < length.into()), |favour, _| favour / 4.0)
            })
        });
        let total: f64 = favours.as_flattened().iter().sum();
        Self { length, favours: favours.map(|favours| favours.map(|favour| favour / total)) }
    }

    pub fn favour(&self, cell: Cell) -> f64 {
        let [rising, falling] = offsets(cell, self.length);
        self.favours[0][rising] + self.favours[1][falling]
    }
}

fn offsets(cell: Cell, length: u8) -> [usize; 2] {
    let (row, column) = (cell.row(), cell.column());
    [row + column, row + (length - 1) * column].map(|sum| usize::from(sum % length))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str) -> CellSet {
        Cell::parse_list(text).expect("these are cells").into_iter().collect()
    }

    #[test]
    fn the_smallest_covers_are_found() {
        for (shape, cover) in [
            ("A1 A2 A3", "A2"),
            ("A1 A2 A3 A4", "A1 A2 A3 A4"),
            ("A1 A2 A3 A4 A5 C1", "A2 A4"),
            ("A1 A2 A3 B1 B2 B3 C1 C2 C3", "A2 B1 B3 C2"),
        ] {
            assert_eq!(smallest(cells(shape)), cells(cover), "{shape}");
        }
    }
}
