//! How pieces, moves and endings are described.

use chess::{Color, Move, Outcome, Piece, Position};
use matches::{
    View,
    chess::{Chess, Control},
};

use crate::{
    play::{Called, ResultText, does},
    ui::text::{capital, count},
};

/// `white knight`.
pub fn piece(piece: Piece) -> String {
    format!("{} {}", ["white", "black"][piece.color], piece.role.name())
}

/// `5+3`.
pub fn control(control: Control) -> String {
    format!("{}+{}", control.minutes, control.increment)
}

pub fn hint(position: &Position, best: Move) -> String {
    format!("Hint: {}, {}.", position.san(best), position.describe(best))
}

/// `12.` before White's move, and `12…` before Black's.
pub fn number(position: &Position) -> String {
    format!("{}{}", position.move_number(), [".", "…"][position.turn()])
}

/// `by checkmate`.
pub const fn how(outcome: Outcome, was_left: bool) -> &'static str {
    match outcome {
        Outcome::Time(Color::White) if was_left => "as Black left the game",
        Outcome::Time(Color::Black) if was_left => "as White left the game",
        Outcome::TimeAndNoMaterial if was_left => {
            "as one left the game, and the other could not mate"
        }
        Outcome::Checkmate(_) => "by checkmate",
        Outcome::Resignation(_) => "by resignation",
        Outcome::Time(_) => "on time",
        Outcome::Stalemate => "by stalemate",
        Outcome::Repetition => "by the same position three times",
        Outcome::FiftyMoves => "by the fifty-move rule",
        Outcome::InsufficientMaterial => "with too few pieces left to win",
        Outcome::TimeAndNoMaterial => "on time, with too little left to mate",
        Outcome::ResignationAndNoMaterial => "by resignation, with too little left to mate",
        Outcome::DeadPosition => "in a dead position, where neither side can mate",
        Outcome::Agreement => "by agreement",
    }
}

/// The move that led to the position after `ply` moves, and what comes of it.
pub fn news(view: &View<Chess>, ply: usize) -> String {
    let Chess { game, imported, .. } = &view.game;
    let last = ply.checked_sub(1).map(|ply| {
        let (before, played) = (&game.positions()[ply], game.moves()[ply]);
        format!(
            "{} {}: {}. ",
            does(view, before.turn(), "play"),
            before.san(played),
            before.describe(played)
        )
    });
    let turn = game.positions()[ply].turn();
    let next = match (game.outcome(), imported) {
        _ if ply < game.moves().len() => {
            if ply == 0 {
                "The first position.".into()
            } else {
                String::new()
            }
        }
        // Over the board some draws go unnoticed, so the file has the last word.
        (
            None | Some(Outcome::Repetition | Outcome::FiftyMoves | Outcome::DeadPosition),
            Some(tags),
        ) => tags
            .get("Result")
            .map_or("The file gives no result.".into(), |result| format!("Result: {result}.")),
        (Some(outcome), _) if !view.is_sending() => {
            let verdict =
                outcome.winner().map_or("A draw".into(), |winner| does(view, winner, "win"));
            // The ending is the news: the move list has the move.
            return format!("{verdict} {}.", how(outcome, view.was_left()));
        }
        _ if view.is_sending() => "Sending…".into(),
        _ if view.is_you(turn) => "Your move.".into(),
        _ if view.players.computer().is_some() => format!("{} is thinking.", view.called(turn)),
        _ => format!("{} to move.", view.called(turn)),
    };
    last.unwrap_or_default() + &next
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
                "Checkmate with fewer pieces".into()
            } else {
                format!(
                    "Checkmate on move {}",
                    game.positions()[last.saturating_sub(1)].move_number()
                )
            })
        }
        _ => None,
    };
    let near = Color::from(view.players.you().unwrap_or_default());
    let [own, other] = [near, near.other()].map(|side| game.captured_by(side, last).len());
    ResultText {
        story,
        account: format!(
            "{}, after {}.",
            capital(game.outcome().map_or("", |outcome| how(outcome, view.was_left()))),
            count(moves, "move")
        ),
        figures: vec![("Moves", moves.to_string()), ("Captures", format!("{own}–{other}"))],
    }
}
