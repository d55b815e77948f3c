use battleship::{Cell, Chart, Mark, Shot};
use workers::battleship::Heat;

use super::words::percent;
use crate::ui::Face;

/// From no chance to the best on the board.
const SHADES: [&str; 9] = [
    " warm", " warm w1", " warm w2", " warm w3", " warm w4", " warm w5", " warm w6", " warm w7",
    " warm w8",
];

/// A heat map: each open cell's shade and chance.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Shading(Vec<(Cell, &'static str, String)>);

impl Shading {
    pub fn new(chart: &Chart, heat: &Heat, best: &[Shot]) -> Self {
        let open =
            || chart.rules().size().cells().filter(|&cell| chart.mark(cell) == Mark::Unknown);
        let peak = open().map(|cell| heat.at(cell)).fold(1, u16::max);
        let shade = |cell| {
            if best.iter().any(|shot| shot.target() == Some(cell)) {
                " warm best"
            } else {
                SHADES[usize::from(heat.at(cell)) * (SHADES.len() - 1) / usize::from(peak)]
            }
        };
        Self(open().map(|cell| (cell, shade(cell), percent(heat.at(cell)))).collect())
    }

    pub fn paint(&self, cell: Cell, mut face: Face) -> Face {
        if let Some((_, shade, chance)) = self.0.iter().find(|(own, ..)| *own == cell) {
            face.class += shade;
            face.note = Some(chance.clone());
        }
        face
    }
}
