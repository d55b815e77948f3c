//! How turns and endings are described.

use logbook::words::Table;
use words::{Action, Ending, Mode, Turn};

use crate::ui::text::{count, list};

/// `1 point`, `42 points`.
pub fn points(points: u32) -> String {
    count(points as usize, "point")
}

/// `You v Ensign`.
pub fn billing(table: &Table) -> String {
    table.game.players().iter().map(words::Player::name).collect::<Vec<_>>().join(" v ")
}

/// `412–377`, in the order of the billing.
pub fn totals(table: &Table) -> String {
    let totals = (0..table.game.players().len()).map(|seat| signed(table.game.total(seat)));
    totals.collect::<Vec<_>>().join("–")
}

/// With a true minus sign.
pub fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}

/// `QUIZ`, `Swap 3`, `Pass`. Which tiles were swapped stays secret.
pub fn brief(action: &Action) -> String {
    match (action, action.word()) {
        (_, Some(word)) => word.spelling(),
        (Action::Swap(tiles), _) => format!("Swap {}", tiles.len()),
        _ => "Pass".into(),
    }
}

/// `QUIZ at H4 across`.
pub fn located(action: &Action) -> String {
    match action {
        Action::Place(it) => format!("{} at {} {}", it.word.spelling(), it.cell, it.direction),
        _ => brief(action),
    }
}

pub fn hint(advice: &Action, score: u32) -> String {
    match advice {
        Action::Swap(tiles) => format!("Hint: swap {}.", list(tiles.iter())),
        Action::Pass => "Hint: pass.".into(),
        _ => format!("Hint: {}, for {}.", located(advice), points(score)),
    }
}

/// The last turn and whose is next, or else how the game ended.
pub fn news(table: &Table) -> String {
    let game = &table.game;
    if let Some(ending) = game.ending() {
        return format!("{} {}", verdict(table), cause(table, ending));
    }
    let last = game.turns().last().map(|turn| deed(table, turn) + " ").unwrap_or_default();
    let next = match game.to_move() {
        seat if is_you(table, seat) && game.turns().is_empty() && game.mode() == Mode::Race => {
            "Spell a word from your rack. The first past 100 wins.".into()
        }
        seat if is_you(table, seat) && game.turns().is_empty() => {
            "Drag, tap or type a word across the centre.".into()
        }
        seat if is_you(table, seat) => "Your turn.".into(),
        seat if table.is_person(seat) => format!("{} to play.", table.name(seat)),
        seat => format!("{} is thinking.", table.name(seat)),
    };
    let is_last_chance = game.view().scoreless == 5;
    last + &next + if is_last_chance { " One more scoreless turn ends the game." } else { "" }
}

fn deed(table: &Table, turn: &Turn) -> String {
    let who = subject(table, turn.seat);
    match &turn.action {
        Action::Swap(tiles) => format!("{who} swapped {}.", count(tiles.len(), "tile")),
        Action::Pass => format!("{who} passed."),
        word => format!("{who} played {} for {}.", located(word), turn.score),
    }
}

fn verdict(table: &Table) -> String {
    match table.game.winners()[..] {
        [winner] if is_you(table, winner) => "You win!".into(),
        [winner] => format!("{} wins.", table.name(winner)),
        ref winners => format!("{} tie.", list(winners.iter().map(|&seat| subject(table, seat)))),
    }
}

fn cause(table: &Table, ending: Ending) -> String {
    let last = table.game.turns().last().and_then(|turn| turn.action.word());
    let word = last.map(words::Word::spelling).unwrap_or_default();
    match ending {
        Ending::Out(seat) => format!("{} went out with {word}.", subject(table, seat)),
        Ending::Finish(seat) => format!("{} passed 100 with {word}.", subject(table, seat)),
        Ending::Resignation(seat) => format!("{} resigned.", subject(table, seat)),
        _ => "Six turns in a row scored nothing.".into(),
    }
}

fn is_you(table: &Table, seat: usize) -> bool {
    table.computer.is_some() && table.is_person(seat)
}

fn subject(table: &Table, seat: usize) -> &str {
    if is_you(table, seat) { "You" } else { table.name(seat) }
}
