use battleship::{Cell, Side};
use leptos::{ev, html, prelude::*};

use super::{Gunnery, Rival, adviser::HintButton, log::Log};
use crate::{
    battleship::sea::square_of,
    browser::listen,
    ui::{Confirm, GridHandle, OrderField, is_plain_key, remount},
};

/// What a player can do besides firing at the board.
#[component]
pub(super) fn Controls(gunnery: Gunnery, target: Signal<GridHandle>) -> impl IntoView {
    let bridge = gunnery.bridge;
    let resigning = RwSignal::new(false);
    // Fixed as the question is asked, since the turn may pass while it is open.
    let quitter = RwSignal::new(Side::Home);
    let ask_to_resign = move |_| {
        quitter.set(bridge.viewer());
        resigning.set(true);
    };
    let consequence = Signal::derive(move || {
        format!("It will be recorded as a win for {}.", bridge.name(quitter.get().other()))
    });
    listen(ev::keydown, move |event| {
        if event.key() == "Escape" && is_plain_key(&event) {
            gunnery.stand_down();
        }
    });
    let must_pass = Memo::new(move |_| bridge.must_pass());
    let submit = Callback::new(move |text: String| {
        if let Some(&cell) = Cell::parse_list(&text).unwrap_or_default().last() {
            target.get().move_cursor(square_of(cell));
        }
        gunnery.order(&text)
    });
    let next_step = remount(move || {
        if must_pass.get() {
            let button = NodeRef::<html::Button>::new();
            button.on_load(|button| _ = button.focus());
            return view! {
                <button
                    class="primary end-turn"
                    node_ref=button
                    on:click=move |_| bridge.hand_over()
                >
                    "End turn"
                </button>
            }
            .into_any();
        }
        view! {
            <OrderField
                label="Cell to fire at"
                example="B7"
                action="Fire"
                text=gunnery.typed
                begins=|key| key.is_ascii_alphanumeric()
                submit
                board=target
            />
        }
        .into_any()
    });
    view! {
        <div class="buttons arms">{next_step}</div>
        <div class="buttons lesser">
            <button on:click=move |_| {
                bridge.set_paused(!bridge.is_paused());
            }>{move || if bridge.is_paused() { "Resume" } else { "Pause" }}</button>
            <Log bridge />
            {matches!(bridge.rival, Rival::Computer(_))
                .then(|| view! { <HintButton gunnery target /> })}
            <button on:click=ask_to_resign>"Resign"</button>
            <Confirm
                title="Resign this battle?"
                detail=consequence
                action="Resign"
                open=resigning
                confirmed=move || bridge.resign(quitter.get())
            />
        </div>
    }
}
