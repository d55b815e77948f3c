use leptos::prelude::*;
use workers::chess::Found;

use super::table::TablePage;
use crate::chess::{ChessTable, first_game};

#[component]
pub fn Chess() -> impl IntoView {
    // The games of the file last imported outlast the table that shows one of them.
    provide_context(RwSignal::new(Vec::<Found>::new()));
    let screen = |table, show| view! { <ChessTable table show /> }.into_any();
    TablePage { route: "/chess", invitation: "Play chess", first_game, screen }.show()
}
