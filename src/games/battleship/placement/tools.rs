use battleship::{Draft, Fleet};
use leptos::prelude::*;

use super::Editor;
use crate::{
    browser::{StoreSignals, rng},
    ui::{Button, MoveField},
};

/// The buttons and the field beside the board.
#[component]
pub(super) fn Tools(
    editor: Editor,
    is_solo: bool,
    action: &'static str,
    finish: Callback<Fleet>,
) -> impl IntoView {
    let Editor { placement, draft, grid, .. } = editor;
    let rules = draft.read_untracked().rules();
    let last_fleet =
        StoreSignals::get().setting(|settings| settings.last_fleet(rules)).filter(|_| is_solo);

    let shuffle = move |_| match Fleet::shuffle(rules, &mut rng()) {
        Ok(fleet) => placement.write().replace(fleet.into(), "Shuffled. Your fleet is ready."),
        Err(error) => placement.write().refuse(error),
    };
    let clear =
        move || placement.write().replace(Draft::new(rules), "Every ship is back in the dock.");
    let again = |fleet: Fleet| {
        let lay =
            move |_| placement.write().replace(fleet.into(), "Your last fleet is ready again.");
        view! { <button on:click=lay>"Last fleet"</button> }
    };
    let start = move |_| draft.get().finish().map_or((), |fleet| finish.run(fleet));
    let is_empty = Signal::derive(move || draft.read().placed().next().is_none());
    view! {
        <div class="buttons tools">
            <button title="Or press R, or right-click" on:click=move |_| editor.rotate()>
                "Rotate"
            </button>
            <button on:click=shuffle>"Shuffle"</button>
            <Button
                name="Undo"
                is_idle=Signal::derive(move || !placement.read().can_undo())
                press=move || placement.write().undo()
            />
            <Button name="Clear" is_idle=is_empty press=clear />
            {last_fleet.map(again)}
        </div>
        <div class="buttons launch">
            <MoveField
                label="A ship’s two ends"
                example="A1 A5"
                action="Place"
                text=RwSignal::default()
                begins=|key| key.is_ascii_alphanumeric() && !key.eq_ignore_ascii_case(&'r')
                submit=Callback::new(move |text: String| placement.write().type_ends(&text))
                board=grid
            />
            <button class="primary" disabled=move || draft.read().finish().is_none() on:click=start>
                {action}
            </button>
        </div>
    }
}
