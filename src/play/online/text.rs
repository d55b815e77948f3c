//! An online game in words.

use std::time::Duration;

use matches::{Game, Name, Reason, Seat, chess::Chess, words::Words};
use protocol::{
    CallOffReason, Declined, GameKind, GameView, Offer, Phrase, Rating, SeatView, Status, Timing,
};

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
        .filter(|names| !names.is_empty())
        .unwrap_or("a friend".into())
}

/// Those of the other players who are so.
pub fn names(view: &GameView, are_so: fn(&SeatView) -> bool) -> String {
    list(view.others().filter(|(_, player)| are_so(player)).map(|(seat, _)| name(view, seat)))
}

/// `Chess with Bo`.
pub fn title(view: &GameView) -> String {
    format!("{} with {}", view.game.name(), rivals(view))
}

pub const fn phrase(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Hello => "Hello!",
        Phrase::Luck => "Good luck!",
        Phrase::Nice => "Well played!",
        Phrase::Ouch => "Ouch!",
        Phrase::Wait => "Back in a moment.",
        Phrase::Thanks => "Thanks for the game!",
    }
}

pub fn declined(view: &GameView, Declined { seat, offer, .. }: Declined) -> String {
    let name = name(view, seat);
    match offer {
        Offer::Draw => format!("{name} declined the draw."),
        Offer::Rematch => format!("{name} declined the rematch."),
        Offer::OwnRematch => format!("{name} no longer wants a rematch."),
    }
}

pub fn called_off(view: &GameView, reason: CallOffReason) -> String {
    match reason {
        CallOffReason::Player { seat } if view.seat == Some(seat) => "You cancelled it.".into(),
        CallOffReason::Player { seat } => format!("{} cancelled it.", name(view, seat)),
        CallOffReason::Expired => "Nobody joined in time.".into(),
        CallOffReason::NotBegun => "A player did not begin, so it was cancelled.".into(),
        CallOffReason::Outage => {
            "A player did not come back after the server was down, so it was cancelled.".into()
        }
    }
}

/// How a game ended for the viewer, if it has.
pub fn ending(view: &GameView) -> Option<String> {
    let result = view.result.as_ref().map(|result| {
        let is_won = result.winner.map(|winner| view.seat == Some(winner));
        match (is_won, result.reason) {
            (None, _) => "It ended with no single winner.",
            (Some(true), Reason::Time) => "You won on time.",
            (Some(true), Reason::Resignation) => "You won by resignation.",
            (Some(true), Reason::Play | Reason::Agreement | Reason::Absence) => "You won.",
            (Some(false), Reason::Time) => "You lost on time.",
            (Some(false), Reason::Absence) => "You lost, as a player was away for too long.",
            (Some(false), Reason::Play | Reason::Agreement | Reason::Resignation) => "You lost.",
        }
    });
    result.map(String::from).or_else(|| Some(called_off(view, view.called_off?)))
}

/// `5 minutes each`, `3 days per move`.
pub fn timing(timing: Option<Timing>) -> String {
    match timing {
        None => "No clock".into(),
        Some(Timing::Live { minutes, increment: 0 }) => count(minutes, "minute") + " each",
        Some(Timing::Live { minutes, increment }) => {
            format!("{} each, plus {increment} seconds per move", count(minutes, "minute"))
        }
        Some(Timing::Correspondence { days }) => count(days, "day") + " per move",
    }
}

pub const fn is_of_days(view: &GameView) -> bool {
    matches!(view.timing, Some(Timing::Correspondence { .. }))
}

/// `3 days left`, while a game of days awaits a move.
pub fn time_for_move(view: &GameView) -> Option<String> {
    let millis = view.deadline_in.filter(|_| is_of_days(view) && view.status == Status::Playing)?;
    Some(roughly(Duration::from_millis(millis)) + " left")
}

/// `1620`, or `1620, new` while it rests on few games.
pub fn rating(rating: Rating) -> String {
    format!("{}{}", rating.points, if rating.is_provisional() { ", new" } else { "" })
}

/// Whose move it is and, in a game of days, how long they have.
pub fn standing(view: &GameView) -> String {
    let left = time_for_move(view).map(|left| format!(" · {left}"));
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

/// Those who await the viewer's answer about a rematch, if anyone does.
pub fn asking_for_rematch(view: &GameView) -> Option<String> {
    let is_asked = view.rematch.is_none() && !view.players[view.seat?].wants_rematch;
    Some(names(view, |player| player.wants_rematch)).filter(|names| is_asked && !names.is_empty())
}
