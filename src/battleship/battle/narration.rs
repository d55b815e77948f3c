//! The battle in words, for the eye and for screen readers.

use battleship::{Cell, Game, Report, Side, Turn};
use leptos::prelude::*;

use super::Bridge;
use crate::battleship::words::ends;

/// What a side did, and what came of it.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Line {
    deed: String,
    damage: String,
    rest: String,
}

impl Line {
    /// Tells of one side's turn.
    pub fn of(turns: &[Turn], bridge: Bridge) -> Self {
        let Some((turn, &(cell, report))) =
            turns.last().and_then(|turn| Some((turn, turn.reports.first()?)))
        else {
            return Self::default();
        };
        let deed = match turn.side {
            Side::Home => format!("You fire at {cell}: "),
            Side::Away => {
                format!("{} fires at {cell}: ", bridge.seat.terms().players.name(Side::Away))
            }
        };
        match damage(&bridge.game.read(), turn.side, cell, report) {
            Some(damage) => Self { deed, damage, rest: String::new() },
            None => Self { deed, damage: String::new(), rest: "miss.".into() },
        }
    }

    fn plain(text: impl Into<String>) -> Self {
        Self { deed: text.into(), ..Self::default() }
    }

    pub fn view(self) -> impl IntoView {
        view! {
            {self.deed}
            <b>{self.damage}</b>
            {self.rest}
        }
    }
}

fn damage(game: &Game, firer: Side, cell: Cell, report: Report) -> Option<String> {
    let whose = if firer == Side::Home { "the" } else { "your" };
    let own_ship = || {
        game.fleet(Side::Home).ship_at(cell).filter(|_| firer == Side::Away).map(|(ship, _)| ship)
    };
    Some(match report {
        Report::Miss => return None,
        Report::Hit(named) => {
            named.or_else(own_ship).map_or("hit.".into(), |ship| format!("hit on {whose} {ship}."))
        }
        Report::Sunk(ship, span) => {
            format!("sunk {whose} {ship}, {} long, {}.", ship.length(), ends(span))
        }
    })
}

/// The player's last shot, and then the reply to it.
fn latest(bridge: Bridge) -> [Line; 2] {
    if let Some(refusal) = bridge.refusal() {
        return [
            Line { damage: refusal, ..Line::default() },
            Line::plain("It is still your turn."),
        ];
    }
    let game = bridge.game.read();
    let turns = game.turns();
    let reply_starts =
        turns.iter().rposition(|turn| turn.side == Side::Home).map_or(0, |index| index + 1);
    let (before, reply) = turns.split_at(reply_starts);
    let mut lines =
        [Line::of(&before[before.len().saturating_sub(1)..], bridge), Line::of(reply, bridge)];
    match game.to_move() {
        _ if bridge.is_paused() => lines = [Line::plain("Paused."), Line::default()],
        Some(Side::Home) if turns.is_empty() => {
            lines[0] = Line::plain("Your turn. Choose a cell in the enemy waters.")
        }
        Some(Side::Home) => lines[1].rest += " Your turn.",
        Some(Side::Away) | None => {}
    }
    lines
}

#[component]
pub(super) fn Narration(bridge: Bridge) -> impl IntoView {
    let lines = Memo::new(move |_| latest(bridge));
    let line = move |index: usize| {
        let line = Memo::new(move |_| lines.read()[index].clone());
        view! { <p aria-atomic="true">{move || line.get().view()} " "</p> }
    };
    // Not atomic as a whole, so that the reply is read out without the shot before it.
    view! {
        <div class="narration" role="status" aria-atomic="false">
            {line(0)}
            {line(1)}
        </div>
    }
}
