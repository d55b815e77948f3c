//! How turns and endings are described.

use matches::{
    Reason, Seat, View,
    words::{Deed, TurnView, Words},
};
use words::{Action, Ending, Mode};

use crate::{
    play::{Called, ResultText},
    ui::text::{count, list},
};

/// `1 point`, `42 points`.
pub fn points(points: u32) -> String {
    count(points as usize, "point")
}

/// `412–377`.
pub fn totals(totals: impl Iterator<Item = i32>) -> String {
    totals.map(signed).collect::<Vec<_>>().join("–")
}

/// With a true minus sign.
pub fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}

/// `QUIZ`.
pub fn word(action: &Action) -> String {
    action.word().map(words::Word::spelling).unwrap_or_default()
}

/// `QUIZ`, `Swap 3`, `Pass`.
pub fn brief(deed: &Deed) -> String {
    match deed {
        Deed::Word(action) => word(action),
        Deed::Swap(tiles) => format!("Swap {tiles}"),
        Deed::Pass => "Pass".into(),
    }
}

/// `QUIZ at H4 across`.
pub fn located(action: &Action) -> String {
    match action {
        Action::Place(placement) => {
            format!("{} at {} {}", placement.word.spelling(), placement.cell, placement.direction)
        }
        Action::Spell(_) | Action::Swap(_) | Action::Pass => word(action),
    }
}

pub fn hint(advice: &Action, score: u32) -> String {
    match advice {
        Action::Swap(tiles) => format!("Hint: swap {}.", list(tiles.iter())),
        Action::Pass => "Hint: pass.".into(),
        Action::Place(_) | Action::Spell(_) => {
            format!("Hint: {}, for {}.", located(advice), points(score))
        }
    }
}

/// The last turn and whose is next, or else how the game ended.
pub fn news(view: &View<Words>) -> String {
    let (table, turns) = (&view.game.table, &view.game.turns);
    let Some(&seat) = view.to_act.first() else {
        return format!("{} {}", verdict(view), cause(view));
    };
    let last = turns.last().map(|turn| deed(view, turn) + " ").unwrap_or_default();
    let next = match (view.is_you(seat), turns.is_empty(), table.mode) {
        (true, true, Mode::Race) => "Spell a word from your rack. The first past 100 wins.".into(),
        (true, true, Mode::Board) => "Drag, tap or type a word across the centre.".into(),
        (true, false, _) => "Your turn.".into(),
        _ if view.players.is_person(seat) => format!("{} to play.", view.called(seat)),
        _ => format!("{} is thinking.", view.called(seat)),
    };
    last + &next + if table.scoreless == 5 { " One more scoreless turn ends the game." } else { "" }
}

/// How a finished game went.
pub fn result_text(view: &View<Words>) -> ResultText {
    let total = |seat: Seat| view.game.seats[seat].total;
    let outcome = view.outcome.as_ref().filter(|outcome| outcome.reason == Reason::Play);
    let story = outcome.and_then(matches::Outcome::winner).and_then(|winner| {
        let (how, loser) = match view.players.you().filter(|&you| you != winner) {
            Some(you) => ("Lost", total(you)),
            None => ("Won", view.players.seats().filter(|&seat| seat != winner).map(total).max()?),
        };
        let margin = u32::try_from(total(winner) - loser).ok().filter(|&margin| margin > 0)?;
        Some(format!("{how} by {}", points(margin)))
    });
    let is_own = |turn: &&TurnView| view.players.you().is_none_or(|you| you == turn.seat);
    let best = view
        .game
        .turns
        .iter()
        .filter(is_own)
        .filter(|turn| turn.score > 0)
        .max_by_key(|turn| turn.score);
    let score = totals(view.players.seats().map(total));
    ResultText {
        story,
        account: format!("{} It ended {score}.", cause(view)),
        figures: best
            .map(|turn| vec![("Best word", brief(&turn.deed)), ("For", turn.score.to_string())])
            .unwrap_or_default(),
    }
}

fn deed(view: &View<Words>, turn: &TurnView) -> String {
    let who = subject(view, turn.seat);
    match &turn.deed {
        Deed::Swap(tiles) => format!("{who} swapped {}.", count(*tiles, "tile")),
        Deed::Pass => format!("{who} passed."),
        Deed::Word(word) => format!("{who} played {} for {}.", located(word), turn.score),
    }
}

fn verdict(view: &View<Words>) -> String {
    match view.outcome.as_ref().map_or(&[][..], |outcome| &outcome.winners) {
        &[winner] if view.is_you(winner) => "You win!".into(),
        &[winner] => format!("{} wins.", view.called(winner)),
        winners => format!("{} tie.", list(winners.iter().map(|&seat| subject(view, seat)))),
    }
}

fn cause(view: &View<Words>) -> String {
    let word = view.game.turns.last().map(|turn| brief(&turn.deed)).unwrap_or_default();
    let who = |seat| subject(view, Seat(seat));
    match view.game.ending {
        Some(Ending::Out(seat)) => format!("{} went out with {word}.", who(seat)),
        Some(Ending::Finish(seat)) => format!("{} passed 100 with {word}.", who(seat)),
        Some(Ending::Resignation(seat)) if view.was_left() => {
            format!("{} left the game.", who(seat))
        }
        Some(Ending::Resignation(seat))
            if view.outcome.as_ref().is_some_and(|outcome| outcome.reason == Reason::Time) =>
        {
            format!("{} ran out of time.", who(seat))
        }
        Some(Ending::Resignation(seat)) => format!("{} resigned.", who(seat)),
        Some(Ending::Scoreless) | None => "Six turns in a row scored nothing.".into(),
    }
}

fn subject(view: &View<Words>, seat: Seat) -> String {
    if view.is_you(seat) { "You".into() } else { view.called(seat) }
}
