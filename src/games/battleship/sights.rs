use battleship::{Cell, Direction, Shot, Size, Weapon};
use leptos::prelude::*;

use super::ship::lie;

/// A mark of this class on each shot's target, over its blast. A blitz has no target, and no mark.
pub fn sights(shots: &[Shot], size: Size, class: &'static str) -> Vec<AnyView> {
    let mut marks = Vec::new();
    let mut mark = |cell: Cell, class: &'static str| {
        let style = lie(cell.row().into(), cell.column().into(), Direction::Across, 1);
        marks.push(view! { <div class=class style=style /> }.into_any());
    };
    for &shot in shots {
        let Some(target) = shot.target() else { continue };
        if shot.weapon() != Weapon::Bomb {
            shot.blast(size).into_iter().for_each(|cell| mark(cell, "lying blast"));
        }
        mark(target, class);
    }
    marks
}
