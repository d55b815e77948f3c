use leptos::prelude::*;

use super::table::TablePage;
use crate::words::{WordsTable, first_game};

#[component]
pub fn Words() -> impl IntoView {
    let screen = |table, show| view! { <WordsTable table show /> }.into_any();
    TablePage { route: "/words", invitation: "Play Words", first_game, screen }.show()
}
