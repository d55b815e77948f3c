//! Laying a fleet.

mod dock;
mod harbour;
mod tools;
mod yard;

use battleship::{Cell, Draft, Fleet, RoomError};
use leptos::{ev, prelude::*};
use logbook::{Placing, Stage};
use web_sys::KeyboardEvent;

use super::{
    Seat,
    sea::{cell_of, grid_for},
};
use crate::{
    browser::listen,
    ui::{Cover, Drag, GridHandle, Heading, is_plain_key, remount},
};
use dock::Dock;
use harbour::{Carried, Harbour, Status};
use tools::Tools;
use yard::{Hold, Yard};

/// What the parts of the placement screen share.
#[derive(Clone, Copy)]
struct Bench {
    yard: RwSignal<Yard>,
    draft: Memo<Draft>,
    grid: GridHandle,
    drag: Drag<Hold>,
    /// The ship in the air, and the cell under its held segment if there is one.
    carried: Memo<Option<(Hold, Option<Cell>)>>,
}

impl Bench {
    fn new(draft: Draft) -> Self {
        let yard = RwSignal::new(Yard::new(draft));
        let grid = grid_for(draft.rules().size());
        let drag = Drag::new(Hold::turn, move |hold, at| {
            if at.is_over(".dock") {
                yard.write().dock(hold.ship);
            } else {
                yard.write().put_down(hold, grid.square_at(at).and_then(cell_of));
            }
        });
        let carried = Memo::new(move |_| {
            drag.carried().map(|(hold, at)| (hold, grid.square_at(at).and_then(cell_of)))
        });
        Self { yard, draft: Memo::new(move |_| *yard.read().draft()), grid, drag, carried }
    }

    fn pointed(self) -> Option<Cell> {
        self.grid.pointed().and_then(cell_of)
    }

    fn rotate(self) {
        if !self.drag.change(Hold::turn) {
            self.yard.write().rotate(self.pointed());
        }
    }

    fn on_key(self, event: &KeyboardEvent) {
        let in_field = event_target::<web_sys::Element>(event).tag_name() == "INPUT";
        match event.key().as_str() {
            "z" if (event.ctrl_key() || event.meta_key()) && !in_field => self.yard.write().undo(),
            // Mid-drag, R turns the ship wherever the focus was left.
            "r" | "R" if is_plain_key(event) || (in_field && self.drag.carried().is_some()) => {
                self.rotate();
            }
            "Delete" | "Backspace" if is_plain_key(event) => {
                self.yard.write().remove(self.pointed());
            }
            "Escape" if is_plain_key(event) => self.yard.write().deselect(),
            _ => return,
        }
        event.prevent_default();
    }
}

#[component]
pub fn PlacementBoard(seat: Seat, placing: Placing) -> impl IntoView {
    let players = seat.terms().players;
    // Also after a reload, when there is no telling who holds the device.
    let covered = RwSignal::new(players.seating().is_some());
    remount(move || {
        if covered.get() {
            let [name, other] =
                [placing.side(), placing.side().other()].map(|side| players.name(side).to_owned());
            let detail = format!("It is your turn to place your ships. {other} must look away.");
            view! { <Cover name detail lift=Callback::new(move |()| covered.set(false)) /> }
                .into_any()
        } else {
            view! { <AtTable seat placing /> }.into_any()
        }
    })
}

#[component]
fn AtTable(seat: Seat, placing: Placing) -> impl IntoView {
    let players = seat.terms().players;
    let is_solo = players.seating().is_none();
    let title = match players.seating() {
        Some(_) => format!("{}, deploy your fleet", players.name(placing.side())),
        None => "Deploy your fleet".into(),
    };
    view! {
        <Deployment
            title
            draft=placing.draft
            is_solo
            save=Callback::new(move |draft| seat.save(Stage::Placing(Placing { draft, ..placing })))
            action=if is_solo || placing.home.is_some() { "Start battle" } else { "Fleet ready" }
            finish=Callback::new(move |fleet| seat.deploy(fleet))
        />
    }
}

/// The screen on which any fleet is laid.
#[component]
pub fn Deployment(
    title: String,
    draft: Draft,
    /// Whether one person has the device, so that their last fleet may be offered.
    is_solo: bool,
    save: Callback<Draft>,
    /// Names the button that finishes.
    action: &'static str,
    finish: Callback<Fleet, Result<(), RoomError>>,
    /// More to read under the title.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let bench = Bench::new(draft);
    listen(ev::keydown, move |event| bench.on_key(&event));
    Effect::watch(move || bench.draft.get(), move |&draft, _, _| save.run(draft), false);
    view! {
        <div class="placement">
            <div class="intro">
                <Heading text=title />
                {children.map(|children| children())}
                <p class="for-mouse">
                    "Drag a ship onto the chart. Press " <kbd>"R"</kbd>
                    ", right-click or click it again to turn it."
                </p>
                <p class="for-touch">"Drag a ship onto the chart. Tap it twice to turn it."</p>
            </div>
            <Harbour bench />
            <div class="quay">
                <Dock bench />
                <Status bench />
                <Tools bench is_solo action finish />
            </div>
            <Carried bench />
            <style inner_html=include_str!("../../../style/placement.css") />
        </div>
    }
}
