use chess::{Color, Level, Piece, Role};
use leptos::prelude::*;

use super::Chapter;
use crate::{games::chess::Figurine, play::level_list, ui::text::capital};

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
    view! {
        <Chapter
            id="chess"
            title="Chess"
            motto="White moves first. Attack the other king so that it cannot escape, and you have won."
        />
        <div class="columns">
            <section class="card">
                <h3>"The pieces"</h3>
                <dl class="men">{PIECES.into_iter().map(piece).collect_view()}</dl>
            </section>
            <section class="card">
                <h3>"The chess levels"</h3>
                {level_list::<Level>()}
            </section>
        </div>
        <div class="columns" inner_html=include_str!("chess.html") />
    }
}
