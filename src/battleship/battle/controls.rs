use battleship::Cell;
use leptos::prelude::*;

use super::{Bridge, log::Log};
use crate::{
    battleship::sea::square_of,
    ui::{Confirm, GridHandle, OrderField},
};

/// What a player can do besides firing at the board.
#[component]
pub(super) fn Controls(
    bridge: Bridge,
    target: GridHandle,
    typed: RwSignal<String>,
) -> impl IntoView {
    let resigning = RwSignal::new(false);
    let submit = Callback::new(move |text: String| match text.parse::<Cell>() {
        Ok(cell) => {
            target.move_cursor(square_of(cell));
            bridge.fire(cell)
        }
        Err(error) => {
            bridge.refuse(&error);
            false
        }
    });
    view! {
        <div class="buttons arms">
            <OrderField
                label="Cell to fire at"
                example="B7"
                action="Fire"
                text=typed
                begins=|key| key.is_ascii_alphanumeric()
                submit
                board=target
            />
        </div>
        <div class="buttons lesser">
            <button on:click=move |_| {
                bridge.set_paused(!bridge.is_paused())
            }>{move || if bridge.is_paused() { "Resume" } else { "Pause" }}</button>
            <Log bridge />
            <button on:click=move |_| resigning.set(true)>"Resign"</button>
            <Confirm
                title="Resign this battle?"
                detail="It will be recorded as a loss."
                action="Resign"
                open=resigning
                confirmed=move || bridge.resign()
            />
        </div>
    }
}
