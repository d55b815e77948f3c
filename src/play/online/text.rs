//! An online game in words.

use std::time::Duration;

use matches::{Name, Reason, Seat, chess::Chess, words::Words};
use protocol::{
    CallOffReason, Declined, GameKind, GameView, MeanShots, Offer, Origin, Phrase, Rating,
    SeatView, Status, Timing,
};

use crate::{
    play::Playable,
    text::{Localised, Term, given_name, list, you},
};

/// What to call a seat that is taken.
pub fn name(view: &GameView, seat: Seat) -> String {
    match view.players[seat].name.as_deref().filter(|name| !name.is_empty()) {
        Some(name) => given_name(name),
        None if view.game == GameKind::Chess => Chess::seat_name(seat),
        None => Words::seat_name(seat),
    }
}

/// The same as the subject of a sentence, in which the viewer is "You".
pub fn who(view: &GameView, seat: Seat) -> Term {
    if view.seat == Some(seat) { you() } else { Term::new(name(view, seat), "") }
}

/// A name for an element of its own, from which a sentence's isolates would hide its direction.
pub fn alone(name: &str) -> String {
    name.replace(Name::ISOLATES, "")
}

/// Those of the other players who are so.
pub fn names(view: &GameView, are_so: fn(&SeatView) -> bool) -> Vec<String> {
    view.others().filter(|(_, player)| are_so(player)).map(|(seat, _)| name(view, seat)).collect()
}

/// The other players who have come.
pub fn rivals(view: &GameView) -> Vec<String> {
    names(view, |player| player.name.is_some())
}

/// `Chess with Bo`.
pub fn title(view: &GameView) -> String {
    let (game, rivals) = (view.game.localised(), rivals(view));
    if rivals.is_empty() && view.origin == Origin::Open {
        t!(open_game_title, game)
    } else if rivals.is_empty() {
        t!(online_title_unjoined, game)
    } else {
        t!(online_title, game, names = list(rivals))
    }
}

pub fn phrase(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Hello => t!(online_phrase_hello),
        Phrase::Luck => t!(online_phrase_luck),
        Phrase::Nice => t!(online_phrase_nice),
        Phrase::Ouch => t!(online_phrase_ouch),
        Phrase::Wait => t!(online_phrase_wait),
        Phrase::Thanks => t!(online_phrase_thanks),
    }
}

pub fn declined(view: &GameView, Declined { seat, offer, .. }: Declined) -> String {
    let name = name(view, seat);
    match offer {
        Offer::Draw => t!(online_draw_declined, name),
        Offer::Rematch => t!(online_rematch_declined, name),
        Offer::OwnRematch => t!(online_rematch_withdrawn, name),
    }
}

fn called_off(view: &GameView, reason: CallOffReason) -> String {
    match reason {
        CallOffReason::Player { seat } if view.challenged == Some(seat) => {
            t!(people_challenge_declined, who = who(view, seat))
        }
        CallOffReason::Player { seat } => t!(online_called_off_by, who = who(view, seat)),
        CallOffReason::Expired => t!(online_called_off_expired).into(),
        CallOffReason::NotBegun => t!(online_called_off_not_begun).into(),
        CallOffReason::Outage => t!(online_called_off_outage).into(),
        CallOffReason::RoomEnded => t!(room_over).into(),
    }
}

/// How a game ended for the viewer, if it has.
pub fn ending(view: &GameView) -> Option<String> {
    let result = view.result.as_ref().map(|result| {
        let is_won = result.winner.map(|winner| view.seat == Some(winner));
        match (is_won, result.reason) {
            (None, _) => t!(online_ended_no_winner),
            (Some(true), Reason::Time) => t!(online_ended_won_time),
            (Some(true), Reason::Resignation) => t!(online_ended_won_resignation),
            (Some(true), Reason::Play | Reason::Agreement | Reason::Absence) => {
                t!(online_ended_won)
            }
            (Some(false), Reason::Time) => t!(online_ended_lost_time),
            (Some(false), Reason::Absence) => t!(online_ended_lost_absence),
            (Some(false), Reason::Play | Reason::Agreement | Reason::Resignation) => {
                t!(online_ended_lost)
            }
        }
    });
    result.map(String::from).or_else(|| Some(called_off(view, view.called_off?)))
}

/// `5 minutes each`, `3 days per move`.
pub fn timing(timing: Option<Timing>) -> String {
    match timing {
        None => t!(online_timing_none).into(),
        Some(Timing::Live { minutes, increment: 0 }) => t!(online_timing_live, minutes),
        Some(Timing::Live { minutes, increment }) => {
            t!(online_timing_increment, minutes, seconds = increment)
        }
        Some(Timing::Correspondence { days }) => t!(online_timing_days, days),
    }
}

pub fn is_of_days(view: &GameView) -> bool {
    view.timing.is_some_and(Timing::is_of_days)
}

/// `3 days left`, while a game of days awaits a move. Never more than there is, but for the odd minute.
pub fn time_for_move(view: &GameView) -> Option<String> {
    let millis = view.deadline_in.filter(|_| is_of_days(view) && view.status == Status::Playing)?;
    Some(match Duration::from_millis(millis).as_secs().div_ceil(60) {
        minutes @ ..60 => t!(online_minutes_left, minutes),
        minutes @ ..2880 => t!(online_hours_left, hours = minutes / 60),
        minutes => t!(online_days_left, days = minutes / 1440),
    })
}

/// `1620`, or `1620, new` while it rests on few games.
pub fn rating(rating: Rating) -> String {
    let points = rating.points.to_string();
    if rating.is_provisional() { t!(online_rating_provisional, points) } else { points }
}

/// Whose move it is and, in a game of days, how long they have.
pub fn standing(view: &GameView) -> String {
    let turn = match view.status {
        _ if view.challenges_caller() => return t!(people_challenge_standing_own).into(),
        _ if view.challenged.is_some() => return t!(people_challenge_standing_other).into(),
        Status::Waiting if view.origin == Origin::Open => return t!(open_game_standing).into(),
        Status::Waiting => return t!(online_standing_unjoined).into(),
        _ if view.is_suspended => return t!(online_standing_suspended).into(),
        _ if view.awaits_caller() => t!(online_standing_own_move),
        _ => t!(online_standing_other_move),
    };
    time_for_move(view).map_or(turn.into(), |left| format!("{turn} · {left}"))
}

/// `+12`, `−7`.
pub fn signed(gain: i32) -> String {
    format!("{gain:+}").replace('-', "−")
}

/// Who would like a rematch, if anyone awaits the viewer's answer.
pub fn rematch_request(view: &GameView) -> Option<String> {
    let is_asked = view.rematch.is_none() && !view.players[view.seat?].wants_rematch;
    let askers = names(view, |player| player.wants_rematch);
    (is_asked && !askers.is_empty())
        .then(|| t!(online_rematch_asked, count = askers.len(), names = list(askers)))
}

/// `44.8 ± 0.9`.
pub fn mean_shots(MeanShots { mean, error, .. }: MeanShots) -> String {
    t!(bots_mean, mean = crate::text::tenths(mean), error = crate::text::tenths(error))
}
