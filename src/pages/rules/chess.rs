use chess::{Color, Level, Piece, Role};
use leptos::{html, prelude::*};

use crate::{
    chess::Figurine,
    ui::{fragment, text::capital},
};

const PIECES: [(Role, &str); 6] = [
    (Role::King, "One square in any direction, but never into check."),
    (Role::Queen, "Any distance along a rank, file or diagonal."),
    (Role::Rook, "Any distance along a rank or file."),
    (Role::Bishop, "Any distance along a diagonal."),
    (Role::Knight, "Two squares one way and one across. It alone can jump."),
    (
        Role::Pawn,
        "One square forward, or two on its first move. It takes one square diagonally forward.",
    ),
];

#[component]
pub(super) fn ChessRules() -> impl IntoView {
    let piece = |(role, moves): (Role, &'static str)| {
        view! {
            <dt>
                <Figurine piece=Piece { color: Color::White, role } />
                {capital(role.name())}
            </dt>
            <dd>{moves}</dd>
        }
    };
    let level = |&level: &Level| {
        view! {
            <dt>{level.name()}</dt>
            <dd>{level.manner()}</dd>
        }
    };
    // It arrives too late for the browser to find it by the address.
    let heading = NodeRef::<html::H2>::new();
    if fragment() == "chess" {
        heading.on_load(|heading| heading.scroll_into_view());
    }
    view! {
        <h2 class="game" id="chess" node_ref=heading>
            "Chess"
        </h2>
        <p class="motto">
            "White moves first. Attack the other king so that it cannot escape, and you have won."
        </p>
        <div class="columns">
            <section class="card">
                <h3>"The pieces"</h3>
                <dl class="men">{PIECES.into_iter().map(piece).collect_view()}</dl>
            </section>
            <section class="card">
                <h3>"The chess levels"</h3>
                <dl>{Level::ALL.iter().map(level).collect_view()}</dl>
            </section>
        </div>
        <div class="columns" inner_html=include_str!("chess.html") />
    }
}
