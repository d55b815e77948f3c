//! How pieces, moves and endings are described.

use chess::{Color, Outcome, Piece, Position};
use logbook::chess::{Control, Players, Table};

/// `white knight`.
pub fn piece(piece: Piece) -> String {
    format!("{} {}", ["white", "black"][piece.color], piece.role.name())
}

/// `5+3`.
pub fn control(control: Control) -> String {
    format!("{}+{}", control.minutes, control.increment)
}

/// `You v Easy · 5+3`.
pub fn billing(players: &Players, clocks: Option<Control>) -> String {
    let clocks = clocks.map(|clocks| format!(" · {}", control(clocks))).unwrap_or_default();
    format!("{} v {}{clocks}", players.name(Color::White), players.name(Color::Black))
}

/// `12.` before White's move, and `12…` before Black's.
pub fn number(position: &Position) -> String {
    format!("{}{}", position.move_number(), [".", "…"][position.turn()])
}

/// `by checkmate`.
pub const fn how(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Checkmate(_) => "by checkmate",
        Outcome::Resignation(_) => "by resignation",
        Outcome::Time(_) => "on time",
        Outcome::Stalemate => "by stalemate",
        Outcome::Repetition => "by threefold repetition",
        Outcome::FiftyMoves => "by the fifty-move rule",
        Outcome::InsufficientMaterial => "by insufficient material",
        Outcome::TimeAndNoMaterial => "on time, with too little left to mate",
        Outcome::Agreement => "by agreement",
        _ => "by the rules",
    }
}

/// The move that led to the position after `ply` moves, and what comes of it.
pub fn news(table: &Table, ply: usize) -> String {
    let (game, players) = (&table.game, &table.players);
    let is_you = |side| players.computer().is_some_and(|(_, computer)| computer != side);
    let does = |side, verb| {
        if is_you(side) { format!("You {verb}") } else { format!("{} {verb}s", players.name(side)) }
    };
    let last = ply.checked_sub(1).map(|ply| {
        let (before, played) = (&game.positions()[ply], game.moves()[ply]);
        format!(
            "{} {}: {}. ",
            does(before.turn(), "play"),
            before.san(played),
            before.describe(played)
        )
    });
    let turn = game.positions()[ply].turn();
    let next = match game.outcome() {
        _ if ply < game.moves().len() => {
            if ply == 0 {
                "The first position.".into()
            } else {
                String::new()
            }
        }
        // Over the board some draws must be claimed, so the file has the last word.
        None | Some(Outcome::Repetition | Outcome::FiftyMoves) if table.is_imported() => players
            .tag("Result")
            .map_or("The file gives no result.".into(), |result| format!("Result: {result}.")),
        Some(outcome) => {
            let verdict = outcome.winner().map_or("A draw".into(), |winner| does(winner, "win"));
            // The ending is the news: the move list has the move.
            return format!("{verdict} {}.", how(outcome));
        }

        None if is_you(turn) => "Your move.".into(),
        None if players.computer().is_some() => format!("{} is thinking.", players.name(turn)),
        None => format!("{} to move.", players.name(turn)),
    };
    last.unwrap_or_default() + &next
}
