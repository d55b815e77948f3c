use battleship::{Cell, Chart, Mark, Shot};

use crate::{text::percent, ui::Face};

/// From no chance to the best on the board.
const SHADES: [&str; 9] = [
    " warm", " warm w1", " warm w2", " warm w3", " warm w4", " warm w5", " warm w6", " warm w7",
    " warm w8",
];

/// A heat map: each open cell's shade and chance.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Shading(Vec<(Cell, &'static str, String)>);

impl Shading {
    /// Chances are in thousandths.
    pub fn new(chart: &Chart, chance: impl Fn(Cell) -> u16, best: &[Shot]) -> Self {
        let open =
            || chart.rules().size().cells().filter(|&cell| chart.mark(cell) == Mark::Unknown);
        let peak = open().map(&chance).fold(1, u16::max);
        let shade = |cell| {
            if best.iter().any(|shot| shot.target() == Some(cell)) {
                " warm best"
            } else if chance(cell) == 0 {
                " warm nil"
            } else {
                SHADES[usize::from(chance(cell)) * (SHADES.len() - 1) / usize::from(peak)]
            }
        };
        Self(open().map(|cell| (cell, shade(cell), percent(chance(cell)))).collect())
    }

    /// No shade, but what the coach has drawn on each of these cells, in words.
    pub fn remarks(faults: &[Cell], better: &[Cell]) -> Self {
        let remark = |text: &'static str| move |&cell: &Cell| (cell, "", text.into());
        Self(
            faults
                .iter()
                .map(remark(t!(board_weak_shot)))
                .chain(better.iter().map(remark(t!(board_better_shot))))
                .collect(),
        )
    }

    pub fn paint(&self, cell: Cell, mut face: Face) -> Face {
        if let Some((_, shade, chance)) = self.0.iter().find(|(own, ..)| *own == cell) {
            face.class += shade;
            face.note = Some(chance.clone());
        }
        face
    }
}
