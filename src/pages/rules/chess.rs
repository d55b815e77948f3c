use chess::{Color, Piece, Role};
use leptos::prelude::*;
use matches::chess::Chess;

use super::glossary::topic;
use crate::{games::chess::Figurine, play::level_list};

#[component]
pub(super) fn ChessRules() -> impl IntoView {
    let pieces = [
        (Role::King, t!(rules_king), t!(rules_king_moves)),
        (Role::Queen, t!(rules_queen), t!(rules_queen_moves)),
        (Role::Rook, t!(rules_rook), t!(rules_rook_moves)),
        (Role::Bishop, t!(rules_bishop), t!(rules_bishop_moves)),
        (Role::Knight, t!(rules_knight), t!(rules_knight_moves)),
        (Role::Pawn, t!(rules_pawn), t!(rules_pawn_moves)),
    ];
    let piece = |(role, name, moves): (Role, &'static str, &'static str)| {
        view! {
            <dt>
                <Figurine piece=Piece { color: Color::White, role } />
                {name}
            </dt>
            <dd>{moves}</dd>
        }
    };
    let special = topic(
        t!(rules_chess_special),
        &[
            [t!(rules_castling), t!(rules_castling_html)],
            [t!(rules_en_passant), t!(rules_en_passant_html)],
            [t!(rules_promotion), t!(rules_promotion_html)],
            [t!(rules_draws), t!(rules_draws_html)],
        ],
    );
    let here = topic(
        t!(rules_chess_here),
        &[
            [t!(rules_chess_move), t!(rules_chess_move_html)],
            [t!(rules_chess_back), t!(rules_chess_back_html)],
            [t!(rules_chess_clocks), t!(rules_chess_clocks_html)],
            [t!(rules_chess_scores), t!(rules_chess_scores_html)],
        ],
    );
    view! {
        <p>{t!(rules_chess_aim)}</p>
        <div class="columns">
            <section>
                <h3>{t!(rules_pieces)}</h3>
                <dl class="men">{pieces.map(piece)}</dl>
            </section>
            <section>
                <h3>{t!(rules_chess_levels)}</h3>
                {level_list::<Chess>()}
            </section>
        </div>
        <div class="columns">{special} {here}</div>
    }
}
