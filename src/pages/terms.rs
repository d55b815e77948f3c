//! The terms of an online game that a player offers: the usual ones, and how any are described.

use battleship::{Firing, Setup};
use leptos::prelude::*;
use matches::battleship::{Seating, likely_turns};
use protocol::{GameKind, NewGame, Timing};
use store::Settings;
use words::Mode;

use crate::{
    browser::StoreSignals,
    games::{battleship::text::rules_name, words::mode_name},
    text::Localised,
};

/// A copy of the solo rules, without those that only a game on one device has.
pub fn usual_choices(clock: Option<Timing>) -> Settings {
    let mut choices = untrack(|| StoreSignals::get().setting(Settings::clone));
    let mut setup = Setup::from(choices.rules.untimed());
    setup.handicap = false;
    if clock.is_some_and(Timing::is_of_days) {
        // At one shot a turn, it would take seven weeks.
        setup.firing = Firing::Salvo;
    }
    (choices.rules, choices.seating) = (setup.try_into().unwrap_or_default(), Some(Seating::Pass));
    choices
}

/// `Classic, salvo`, `Chess`, `Words · Race`.
pub fn name(terms: &NewGame) -> String {
    let game = terms.game.localised();
    match terms.game {
        GameKind::Battleship => rules_name(terms.rules.unwrap_or_default()),
        GameKind::Chess => game.into(),
        GameKind::Words => format!("{game} · {}", mode_name(terms.mode.unwrap_or_default())),
    }
}

/// How many days it is likely to take, if each player moves once a day.
pub fn likely_days(terms: &NewGame) -> Option<usize> {
    Some(match (terms.game, terms.mode.unwrap_or_default()) {
        (GameKind::Battleship, _) => likely_turns(terms.rules.unwrap_or_default())?,
        // These are typical, and not measured here.
        (GameKind::Chess, _) => 40,
        (GameKind::Words, Mode::Board) => 26 / usize::from(terms.seats.unwrap_or(2)),
        (GameKind::Words, Mode::Race) => 7,
    })
}
