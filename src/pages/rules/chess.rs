use chess::{Color, Piece, Role};
use leptos::prelude::*;
use matches::chess::Chess;

use crate::{games::chess::Figurine, play::level_list, ui::text::capital};

const PIECES: [(Role, &str); 6] = [
    (Role::King, "One square in any direction, but never into check."),
    (Role::Queen, "Any distance along a row, a column or a diagonal."),
    (Role::Rook, "Any distance along a row or a column."),
    (Role::Bishop, "Any distance along a diagonal."),
    (Role::Knight, "Two squares one way and one across. Only the knight can jump."),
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
    view! {
        <p>
            "White moves first. Attack the other king so that it cannot escape, and you have won."
        </p>
        <div class="columns">
            <section>
                <h3>"The pieces"</h3>
                <dl class="men">{PIECES.into_iter().map(piece).collect_view()}</dl>
            </section>
            <section>
                <h3>"The chess levels"</h3>
                {level_list::<Chess>()}
            </section>
        </div>
        <div class="columns" inner_html=include_str!("chess.html") />
    }
}
