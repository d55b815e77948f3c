use battleship::{Cell, Labels, Lettering, Rules};
use leptos::prelude::*;

use crate::{
    text,
    ui::{Binding, Choice, Pick},
};

/// The one that the help describes in words.
const EXAMPLE: Cell = Cell::new(1, 6).unwrap();

/// What Battleship's cells are called.
#[component]
pub(super) fn LetteringChoice() -> impl IntoView {
    let stored = Binding::setting(|settings| &mut settings.lettering);
    let local = text::language().lettering;
    let value =
        Binding::new(move || stored.get().unwrap_or(local), move |chosen| stored.set(Some(chosen)));
    let mut offered = vec![Lettering::Rows, Lettering::Columns];
    for lettering in [local, untrack(|| value.get()), Lettering::Pairs] {
        if !offered.contains(&lettering) {
            offered.push(lettering);
        }
    }
    let options =
        offered.into_iter().map(|lettering| Pick::new(lettering, name(lettering))).collect();
    view! {
        <Choice legend=t!(settings_lettering) options value />
        <p class="help">{move || help(value.get())}</p>
    }
}

fn name(lettering: Lettering) -> &'static str {
    match lettering {
        Lettering::Rows => t!(settings_lettering_rows),
        Lettering::Italian => t!(settings_lettering_italian),
        Lettering::Russian => t!(settings_lettering_russian),
        Lettering::Ukrainian => t!(settings_lettering_ukrainian),
        Lettering::Pairs => t!(settings_lettering_pairs),
        _ => t!(settings_lettering_columns),
    }
}

fn help(lettering: Lettering) -> String {
    // Not `text::labels`, which keeps the lettering that the page was built with.
    let cell = Labels { lettering, size: Rules::default().size() }.cell(EXAMPLE);
    match lettering {
        Lettering::Pairs => t!(settings_lettering_pairs_help, cell),
        _ => t!(settings_lettering_help, cell),
    }
}
