//! Laying a fleet.

mod dock;
mod drop_board;
mod ready;
mod status;
mod tools;

use battleship::{Cell, Draft, Fleet, Labels};
use gestures::{Hold, Placement};
use leptos::{ev, prelude::*};
use matches::{
    Screen,
    battleship::{Action, View},
};
use web_sys::KeyboardEvent;

use super::{
    Handle,
    board::chart_frame::{cell_of, grid_for},
    playable::remember,
};
use crate::{
    browser::{StoreSignals, listen},
    play::{Called, Cover},
    text,
    ui::{Drag, GridHandle, Heading, is_letter_key, is_plain_key, names_cells},
};
use dock::Dock;
use drop_board::{Carried, DropBoard};
use ready::Ready;
pub use ready::is_waiting;
use status::Status;
use tools::Tools;

/// What the parts of the placement screen share.
#[derive(Clone, Copy)]
struct Editor {
    placement: RwSignal<Placement>,
    draft: Memo<Draft>,
    grid: GridHandle,
    labels: Labels,
    drag: Drag<Hold>,
    /// The ship in the air, and the cell under its held segment if there is one.
    carried: Memo<Option<(Hold, Option<Cell>)>>,
}

impl Editor {
    fn new(draft: Draft) -> Self {
        let placement = RwSignal::new(Placement::new(draft));
        let grid = grid_for(draft.rules().size());
        let drag = Drag::new(Hold::turn, move |hold, at| {
            if at.is_over(".dock") {
                placement.write().dock(hold.ship);
            } else {
                placement.write().put_down(hold, grid.square_at(at).and_then(cell_of));
            }
        });
        let carried = Memo::new(move |_| {
            drag.carried().map(|(hold, at)| (hold, grid.square_at(at).and_then(cell_of)))
        });
        Self {
            placement,
            draft: Memo::new(move |_| *placement.read().draft()),
            grid,
            labels: text::labels(draft.rules().size()),
            drag,
            carried,
        }
    }

    fn pointed(self) -> Option<Cell> {
        self.grid.pointed().and_then(cell_of)
    }

    fn rotate(self) {
        if !self.drag.change(Hold::turn) {
            self.placement.write().rotate(self.pointed());
        }
    }

    fn on_key(self, event: &KeyboardEvent) {
        let in_field = event_target::<web_sys::Element>(event).tag_name() == "INPUT";
        let is_command = (event.ctrl_key() || event.meta_key()) && !event.shift_key();
        let is_plain = is_plain_key(event);
        match event.key().as_str() {
            _ if is_letter_key(event, 'z') && is_command && !in_field => {
                self.placement.write().undo();
            }
            // Mid-drag, R turns the ship wherever the focus was left.
            _ if is_letter_key(event, 'r')
                && if self.drag.carried().is_some() {
                    in_field || is_plain
                } else {
                    is_plain && !names_cells(event)
                } =>
            {
                self.rotate();
            }
            "Delete" | "Backspace" if is_plain => {
                self.placement.write().remove(self.pointed());
            }
            "Escape" if is_plain => self.placement.write().deselect(),
            _ => return,
        }
        event.prevent_default();
    }
}

/// One person's turn to lay their fleet.
#[component]
pub fn PlacementBoard() -> impl IntoView {
    let play: Handle = expect_context();
    let (store, view) = (StoreSignals::get(), play.view().clone());
    let (seat, is_solo) = (view.seat, view.players.you().is_some());
    let View::Placing(first) = view.game else { return ().into_any() };
    if view.screen() == Screen::Covered {
        let detail = t!(placement_cover, name = view.called(seat.other()));
        return view! { <Cover play detail /> }.into_any();
    }
    if is_waiting(&view) {
        return view! { <Ready play draft=first /> }.into_any();
    }
    let title = if is_solo {
        t!(placement_title).into()
    } else {
        t!(placement_title_named, name = view.called(seat))
    };
    // It keeps its last value once this seat's placing is over.
    let draft = Memo::new(move |last: Option<&Draft>| match play.view().game {
        View::Placing(draft) if play.view().seat == seat => draft,
        _ => *last.unwrap_or(&first),
    });
    let action = if is_solo || !view.awaits(seat.other()) {
        t!(placement_start)
    } else {
        t!(placement_finish)
    };
    let finish = Callback::new(move |fleet| {
        remember(&fleet, &view.players, store);
        play.act(Action::Deploy(fleet));
    });
    let save = Callback::new(move |draft| _ = play.act(Action::Arrange(draft)));
    view! { <FleetEditor title draft is_solo save action finish /> }.into_any()
}

/// The screen on which any fleet is laid.
#[component]
pub fn FleetEditor(
    title: String,
    /// The ships as they are stored, which another tab may move too.
    #[prop(into)]
    draft: Signal<Draft>,
    /// Whether one person has the device, so that their last fleet may be offered.
    is_solo: bool,
    save: Callback<Draft>,
    /// Names the button that finishes.
    action: &'static str,
    finish: Callback<Fleet>,
    /// More to read under the title.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let editor = Editor::new(draft.get());
    listen(ev::keydown, move |event| editor.on_key(&event));
    let store_change = move |&changed: &Draft, _: Option<&Draft>, _| {
        if changed != draft.get_untracked() {
            save.run(changed);
        }
    };
    let follow = move |&stored: &Draft, _: Option<&Draft>, _| {
        if stored != editor.draft.get_untracked() {
            editor.placement.set(Placement::new(stored));
        }
    };
    Effect::watch(move || editor.draft.get(), store_change, false);
    Effect::watch(move || draft.get(), follow, false);
    view! {
        <div class="placement">
            <div class="briefing">
                <Heading text=title />
                {children.map(|children| children())}
            </div>
            <DropBoard editor />
            <div class="quay">
                <Dock editor />
                <Status editor />
                <Tools editor is_solo action finish />
            </div>
            <Carried editor />
        </div>
    }
}
