use leptos::prelude::*;

use crate::{
    text::piece_letters,
    ui::{self, GridHandle},
};

/// A field for a move with the language's letters for the pieces.
#[component]
pub fn MoveField(
    label: &'static str,
    action: &'static str,
    /// Given the move with English's letters, and tells whether the text is done with.
    submit: impl Fn(&str) -> bool + Send + Sync + 'static,
    board: GridHandle,
) -> impl IntoView {
    view! {
        <ui::MoveField
            label
            example=piece_letters().show("Nf3")
            action
            text=RwSignal::default()
            begins=|key| key.is_ascii_alphanumeric()
            submit=Callback::new(move |typed: String| submit(&piece_letters().read(&typed)))
            board
            keeps_case=true
        />
    }
}
