use battleship::Direction;
use gestures::Note;
use leptos::prelude::*;

use super::Editor;
use crate::{
    games::battleship::text::ends,
    text::{Explain, Localised},
};

/// Says what a drop would do while dragging, and otherwise what last happened.
#[component]
pub(super) fn Status(editor: Editor) -> impl IntoView {
    let note = Memo::new(move |_| match editor.dragged_over() {
        None => editor.placement.read().note().cloned(),
        Some((hold, cell)) => Some(match hold.over(cell, &editor.draft.read()) {
            Ok(span) => Note::Fits(hold.ship, span),
            Err(error) => Note::Refusal(error.into()),
        }),
    });
    view! {
        <p
            role="status"
            class="note"
            class:refusal=move || matches!(*note.read(), Some(Note::Refusal(_)))
        >
            {move || note.get().map(|note| tell(note, editor)).unwrap_or_default()}
        </p>
    }
}

fn tell(note: Note, Editor { draft, labels, .. }: Editor) -> String {
    match note {
        Note::Selected(ship) => t!(placement_selected, ship = ship.localised()),
        Note::Deselected(ship) => t!(placement_deselected, ship = ship.localised()),
        Note::Fits(ship, span) => {
            t!(placement_fits, ship = ship.localised(), ends = ends(span, labels))
        }
        Note::Placed(ship, span) => {
            let first = t!(placement_placed, ship = ship.localised(), ends = ends(span, labels));
            let second = match draft.read().docked().next() {
                Some(next) => t!(placement_next, ship = next.localised()),
                None => t!(placement_complete).into(),
            };
            t!(sentences, first, second)
        }
        Note::Turned(ship, span) => {
            t!(placement_turned, ship = ship.localised(), ends = ends(span, labels))
        }
        Note::WillLie(ship, Direction::Across) => {
            t!(placement_will_lie_across, ship = ship.localised())
        }
        Note::WillLie(ship, Direction::Down) => {
            t!(placement_will_lie_down, ship = ship.localised())
        }
        Note::Docked(ship) => t!(placement_docked, ship = ship.localised()),
        Note::NothingToMove => t!(placement_nothing_to_move).into(),
        Note::NothingToTurn => t!(placement_nothing_to_turn).into(),
        Note::Undone => t!(placement_undone).into(),
        Note::Shuffled => t!(placement_shuffled).into(),
        Note::Cleared => t!(placement_cleared).into(),
        Note::Restored => t!(placement_restored).into(),
        Note::Refusal(refusal) => refusal.explain_on(labels.size),
    }
}
