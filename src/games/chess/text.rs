//! How moves and endings are described.

use chess::{Color, Move, Outcome, Position, Role};
use matches::{
    View,
    chess::{Chess, Control},
};

use crate::{
    play::{Called, ResultText},
    text::{Localised, chess_ending, join, piece_letters},
};

/// Whole sentences, one after another.
pub fn sentences(all: impl IntoIterator<Item = String>) -> String {
    all.into_iter().reduce(|first, second| t!(sentences, first, second)).unwrap_or_default()
}

/// `5+3`.
pub fn control(control: Control) -> String {
    format!("{}+{}", control.minutes, control.increment)
}

pub fn hint(position: &Position, best: Move) -> String {
    t!(chess_news_hint, notation = notation(position, best), description = describe(position, best))
}

/// `12.` before White's move, and `12…` before Black's.
pub fn number(position: &Position) -> String {
    format!("{}{}", position.move_number(), [".", "…"][position.turn()])
}

/// `Nf3`, with the language's letters.
pub fn notation(position: &Position, legal: Move) -> String {
    piece_letters().show(&position.san(legal))
}

/// `knight takes pawn on e5, check`.
pub fn describe(position: &Position, legal: Move) -> String {
    let san = position.san(legal);
    let action = match san.trim_end_matches(['+', '#']) {
        "O-O" => Some(t!(chess_move_kingside).into()),
        "O-O-O" => Some(t!(chess_move_queenside).into()),
        _ => journey(position, legal),
    };
    let promotion = legal.promotion.map(|role| t!(chess_move_promotion, piece = role.localised()));
    let threat = match san.chars().next_back() {
        Some('+') => Some(t!(chess_move_check).into()),
        Some('#') => Some(t!(chess_move_checkmate).into()),
        _ => None,
    };
    join([action, promotion, threat].into_iter().flatten())
}

/// Which piece goes where, and what it takes. Its own square is given if another like it could go too.
fn journey(position: &Position, legal: Move) -> Option<String> {
    let role_at = |square| position.piece_at(square).map(|piece| piece.role);
    let role = role_at(legal.from)?;
    let has_rival = position.legal_moves().iter().any(|other| {
        other.to == legal.to && other.from != legal.from && role_at(other.from) == Some(role)
    });
    let is_pawn_capture = role == Role::Pawn && legal.from.file() != legal.to.file();
    let (piece, from, to) = (role.localised(), legal.from.to_string(), legal.to.to_string());
    let victim = role_at(legal.to).map(|role| t!(chess_victim_name, piece = role.localised()));
    Some(match victim {
        Some(victim) if has_rival => t!(chess_move_capture_from, piece, from, victim, to),
        Some(victim) => t!(chess_move_capture, piece, victim, to),
        None if is_pawn_capture && has_rival => t!(chess_move_en_passant_from, from, to),
        None if is_pawn_capture => t!(chess_move_en_passant, to),
        None if has_rival => t!(chess_move_from, piece, from, to),
        None => t!(chess_move, piece, to),
    })
}

/// The move that led to the position after `ply` moves, and what comes of it.
pub fn news(view: &View<Chess>, ply: usize) -> String {
    let Chess { game, imported, .. } = &view.game;
    let last = ply.checked_sub(1).map(|ply| {
        let (before, played) = (&game.positions()[ply], game.moves()[ply]);
        t!(
            chess_news_played,
            who = view.who(before.turn()),
            notation = notation(before, played),
            description = describe(before, played)
        )
    });
    let turn = game.positions()[ply].turn();
    let next = match (game.outcome(), imported) {
        _ if ply < game.moves().len() => {
            return last.unwrap_or_else(|| t!(chess_news_first_position).into());
        }
        // Over the board some draws go unnoticed, so the file has the last word.
        (
            None | Some(Outcome::Repetition | Outcome::FiftyMoves | Outcome::DeadPosition),
            Some(tags),
        ) => tags
            .get("Result")
            .map_or(t!(chess_news_no_result).into(), |result| t!(chess_news_result, result)),
        // The ending is the news: the move list has the move.
        (Some(outcome), _) if !view.is_sending() => return verdict(view, outcome),
        _ if view.is_sending() => t!(chess_news_sending).into(),
        _ if view.players.is_person(turn.into()) => t!(chess_news_turn, who = view.who(turn)),
        _ => t!(chess_news_thinking, name = view.called(turn)),
    };
    sentences(last.into_iter().chain([next]))
}

fn verdict(view: &View<Chess>, outcome: Outcome) -> String {
    let ending = chess_ending(outcome, view.was_left());
    match outcome.winner() {
        Some(winner) if view.is_you(winner) => t!(chess_ending_you_win, ending),
        Some(winner) => t!(chess_ending_win, ending, name = view.called(winner)),
        None => t!(chess_ending_draw, ending),
    }
}

/// How a finished game went.
pub fn result_text(view: &View<Chess>) -> ResultText {
    let game = &view.game.game;
    let (moves, last) = (game.moves().len().div_ceil(2), game.moves().len());
    let story = match game.outcome() {
        Some(Outcome::Checkmate(winner)) => {
            let [own, other] = [winner, winner.other()].map(|side| game.position().material(side));
            let is_outgunned = own + 3 <= other && !view.is_you(winner.other());
            Some(if is_outgunned {
                t!(chess_story_outgunned).into()
            } else {
                let number = game.positions()[last.saturating_sub(1)].move_number();
                t!(chess_story_checkmate, number)
            })
        }
        _ => None,
    };
    let near = Color::from(view.players.you().unwrap_or_default());
    let [own, other] = [near, near.other()].map(|side| game.captured_by(side, last).len());
    let ending = game.outcome().map(|outcome| chess_ending(outcome, view.was_left()));
    ResultText {
        story,
        account: t!(chess_ending_account, ending = ending.unwrap_or_default(), moves),
        figures: vec![
            (t!(chess_figure_moves), moves.to_string()),
            (t!(chess_figure_captures), format!("{own}–{other}")),
        ],
    }
}
