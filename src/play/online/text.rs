//! An online game in words.

use std::time::Duration;

use matches::{Game, Name, Seat, chess::Chess, words::Words};
use protocol::{GameKind, GameView, Status, Timing};

use crate::ui::text::{count, list};

/// What to call a seat that is taken.
pub fn name(view: &GameView, seat: Seat) -> String {
    let unnamed = if view.game == GameKind::Chess { Chess::SEATS } else { Words::SEATS };
    let given = view.players[seat].name.as_deref().filter(|name| !name.is_empty());
    Name::isolate(given.unwrap_or(unnamed[seat.0]))
}

/// `Bo`, `Bo and Cy`, or `a friend` while nobody has come.
pub fn rivals(view: &GameView) -> String {
    let come = view.others().filter(|(_, player)| player.name.is_some());
    Some(list(come.map(|(seat, _)| name(view, seat))))
        .filter(|it| !it.is_empty())
        .unwrap_or("a friend".into())
}

/// `5 minutes each`, `3 days a move`.
pub fn timing(timing: Option<Timing>) -> String {
    match timing {
        None => "No clock".into(),
        Some(Timing::Live { minutes, increment: 0 }) => count(minutes, "minute") + " each",
        Some(Timing::Live { minutes, increment }) => {
            format!("{} each, and {increment} s a move", count(minutes, "minute"))
        }
        Some(Timing::Leisure { days }) => count(days, "day") + " a move",
    }
}

/// Whose move it is and, at leisure, how long they have.
pub fn standing(view: &GameView) -> String {
    let left = view.deadline_in.filter(|_| matches!(view.timing, Some(Timing::Leisure { .. })));
    let left = left.map(|millis| format!(" · {} left", roughly(Duration::from_millis(millis))));
    match view.status {
        Status::Waiting => "Waiting for your friend".into(),
        _ if view.is_suspended => "Paused until all are back".into(),
        _ if view.awaits_caller() => "Your move".to_owned() + &left.unwrap_or_default(),
        _ => "Their move".to_owned() + &left.unwrap_or_default(),
    }
}

/// `+12`, `−7`.
pub fn signed(gain: i32) -> String {
    format!("{gain:+}").replace('-', "−")
}

/// `3 days`, `5 hours`, `12 minutes`. Never more than there is, but for the odd minute.
fn roughly(time: Duration) -> String {
    match usize::try_from(time.as_secs().div_ceil(60)).unwrap_or(usize::MAX) {
        minutes @ ..60 => count(minutes, "minute"),
        minutes @ ..2880 => count(minutes / 60, "hour"),
        minutes => count(minutes / 1440, "day"),
    }
}
