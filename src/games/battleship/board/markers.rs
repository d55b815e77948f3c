use battleship::{Cell, Direction, Shot, Size, Weapon};
use leptos::prelude::*;

use super::ship::position_style;

/// A mark of this class on each shot's target, over its blast. A blitz has no target, and no mark.
pub fn sights(shots: &[Shot], size: Size, class: &'static str) -> Vec<AnyView> {
    let mut marks = Vec::new();
    for &shot in shots {
        let Some(target) = shot.target() else { continue };
        if shot.weapon() != Weapon::Bomb {
            marks.extend(tint(&shot.blast(size), "lying blast"));
        }
        marks.extend(tint(&[target], class));
    }
    marks
}

/// A mark of this class on each cell.
pub fn tint(cells: &[Cell], class: &'static str) -> Vec<AnyView> {
    let mark = |cell: &Cell| {
        let style = position_style(cell.row().into(), cell.column().into(), Direction::Across, 1);
        view! { <div class=class style=style /> }.into_any()
    };
    cells.iter().map(mark).collect()
}
