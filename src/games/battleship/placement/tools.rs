use battleship::{Draft, Fleet, Ship};
use gestures::Note;
use leptos::prelude::*;

use super::Editor;
use crate::{
    browser::{StoreSignals, rng},
    games::battleship::text::example,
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
    let Editor { placement, draft, grid, labels, .. } = editor;
    let rules = draft.read_untracked().rules();
    let longest = rules.ships().map(Ship::length).max().unwrap_or(1);
    let last_fleet =
        StoreSignals::get().setting(|settings| settings.last_fleet(rules)).filter(|_| is_solo);

    let shuffle = move |_| match Fleet::shuffle(rules, &mut rng()) {
        Ok(fleet) => placement.write().replace(fleet.into(), Note::Shuffled),
        Err(error) => placement.write().refuse(error),
    };
    let clear = move || placement.write().replace(Draft::new(rules), Note::Cleared);
    let again = |fleet: Fleet| {
        let lay = move |_| placement.write().replace(fleet.into(), Note::Restored);
        view! { <button on:click=lay>{t!(placement_last_fleet)}</button> }
    };
    let start = move |_| draft.get().finish().map_or((), |fleet| finish.run(fleet));
    let is_empty = Signal::derive(move || draft.read().placed().next().is_none());
    view! {
        <div class="buttons tools">
            <button title=t!(placement_rotate_tooltip) on:click=move |_| editor.rotate()>
                {t!(placement_rotate)}
            </button>
            <button on:click=shuffle>{t!(placement_shuffle)}</button>
            <Button
                name=t!(placement_undo)
                is_idle=Signal::derive(move || !placement.read().can_undo())
                press=move || placement.write().undo()
            />
            <Button name=t!(placement_clear) is_idle=is_empty press=clear />
            {last_fleet.map(again)}
        </div>
        <div class="buttons launch">
            <MoveField
                label=t!(placement_field)
                example=example(&format!("A1 A{longest}"), labels)
                action=t!(placement_place)
                text=RwSignal::default()
                begins=|key| key.is_ascii_alphanumeric() && !key.eq_ignore_ascii_case(&'r')
                submit=Callback::new(move |text: String| placement.write().type_ends(&text, labels))
                board=grid
            />
            <button class="primary" disabled=move || draft.read().finish().is_none() on:click=start>
                {action}
            </button>
        </div>
    }
}
