use chess::{Piece, Role};
use leptos::prelude::*;

/// A piece, as large as its parent makes it.
#[component]
pub fn Figurine(piece: Piece) -> impl IntoView {
    let drawing = match piece.role {
        Role::Pawn => include_str!("art/pawn.svg"),
        Role::Knight => include_str!("art/knight.svg"),
        Role::Bishop => include_str!("art/bishop.svg"),
        Role::Rook => include_str!("art/rook.svg"),
        Role::Queen => include_str!("art/queen.svg"),
        Role::King => include_str!("art/king.svg"),
    };
    view! {
        <span
            class=["figurine white", "figurine black"][piece.color]
            aria-hidden="true"
            inner_html=drawing
        />
    }
}
