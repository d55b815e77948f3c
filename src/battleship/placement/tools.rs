use battleship::{Draft, Fleet, RoomError};
use leptos::prelude::*;

use super::Bench;
use crate::{
    browser::{Book, rng},
    ui::OrderField,
};

/// The buttons and the field beside the board.
#[component]
pub(super) fn Tools(
    bench: Bench,
    is_solo: bool,
    action: &'static str,
    finish: Callback<Fleet, Result<(), RoomError>>,
) -> impl IntoView {
    let Bench { yard, draft, grid, .. } = bench;
    let rules = draft.read_untracked().rules();
    let last_fleet = Book::get().setting(|settings| settings.last_fleet(rules)).filter(|_| is_solo);

    let shuffle = move |_| match Fleet::shuffle(rules, &mut rng()) {
        Ok(fleet) => yard.write().replace(fleet.into(), "Shuffled. Your fleet is ready."),
        Err(error) => yard.write().refuse(&error),
    };
    let clear = move |_| yard.write().replace(Draft::new(rules), "Every ship is back in the dock.");
    let again = |fleet: Fleet| {
        let lay = move |_| yard.write().replace(fleet.into(), "Your last fleet is ready again.");
        view! { <button on:click=lay>"Last fleet"</button> }
    };
    let start = move |_| {
        if let Some(Err(error)) = draft.get().finish().map(|fleet| finish.run(fleet)) {
            yard.write().refuse(&error);
        }
    };
    // Undo and Clear switch themselves off, and a `disabled` button would drop the focus.
    view! {
        <div class="buttons tools">
            <button on:click=move |_| bench.rotate()>"Rotate"</button>
            <button on:click=shuffle>"Shuffle"</button>
            <button
                aria-disabled=move || (!yard.read().can_undo()).to_string()
                on:click=move |_| yard.write().undo()
            >
                "Undo"
            </button>
            <button
                aria-disabled=move || draft.read().placed().next().is_none().to_string()
                on:click=clear
            >
                "Clear"
            </button>
            {last_fleet.map(again)}
        </div>
        <div class="buttons launch">
            <OrderField
                label="A ship’s two ends"
                example="A1 A5"
                action="Place"
                text=RwSignal::default()
                begins=|key| key.is_ascii_alphanumeric() && !key.eq_ignore_ascii_case(&'r')
                submit=Callback::new(move |text: String| yard.write().type_ends(&text))
                board=grid
            />
            <button class="primary" disabled=move || draft.read().finish().is_none() on:click=start>
                {action}
            </button>
        </div>
    }
}
