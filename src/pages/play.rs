use leptos::prelude::*;

use crate::{games::battleship, play::match_page, text::Explain};

#[component]
pub fn Play() -> impl IntoView {
    match_page(
        |settings| settings.next_battle().map_err(|error| error.explain()),
        battleship::screen,
    )
}
