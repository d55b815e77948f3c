//! A turn, and a hint, in words.

use battleship::{Cell, Report, Shot, Side, Turn, Weapon};
use coach::HintReason;
use gestures::ends;
use leptos::prelude::*;

use super::MoveInput;
use crate::{play::does, ui::text::list};

/// A sentence or two, with the bad news in the middle picked out.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Line {
    pub lead: String,
    pub stress: String,
    pub rest: String,
}

impl Line {
    /// Tells of a run of turns by one side.
    pub fn of(turns: &[Turn], input: MoveInput) -> Self {
        let Some(side) = turns.first().map(|turn| turn.side) else { return Self::default() };
        let (mut shots, mut reports, mut earnings) = (Vec::new(), Vec::new(), String::new());
        for turn in turns {
            shots.extend_from_slice(&turn.shots);
            reports.extend_from_slice(&turn.reports);
            for earner in Side::BOTH {
                if let Some(weapon) = turn.earned[earner] {
                    earnings += &[
                        " ",
                        &does(&input.play.view(), earner, "earn"),
                        " a ",
                        weapon.name(),
                        ".",
                    ]
                    .concat();
                }
            }
        }
        if shots.is_empty() {
            let lead = does(&input.play.view(), side, "wait") + " too long, and the turn passes.";
            return Self { lead, ..Self::default() };
        }
        let stress = damage(&reports, side.other(), input);
        let verdict = match (stress.is_empty(), reports.len()) {
            (false, _) => "",
            (true, 1) => "miss.",
            (true, _) => "no hits.",
        };
        let has_sunk = reports.iter().any(|(_, report)| matches!(report, Report::Sunk(..)));
        let is_latest = input.battle().turns.iter().rfind(|turn| turn.side == side) == turns.last();
        let is_last_ship = has_sunk && is_latest && input.is_on_last_ship(side.other());
        let warning = if is_last_ship { " Last ship!" } else { "" };
        Self {
            lead: format!("{} {}: ", does(&input.play.view(), side, "fire"), volley(&shots)),
            stress,
            rest: verdict.to_owned() + warning + &earnings,
        }
    }

    pub fn view(self) -> impl IntoView {
        view! {
            {self.lead}
            <b>{self.stress}</b>
            {self.rest}
        }
    }
}

fn volley(shots: &[Shot]) -> String {
    let special = shots.iter().map(|shot| shot.weapon()).find(|&weapon| weapon != Weapon::Bomb);
    let special = special.map(|weapon| format!("a {}", weapon.name()));
    let target = shots.first().and_then(|shot| shot.target()).map(|cell| format!("at {cell}"));
    match (shots.len(), special) {
        (1, special) => special.into_iter().chain(target).collect::<Vec<_>>().join(" "),
        (count, None) => format!("{count} shots"),
        (count, Some(special)) => format!("{count} shots with {special}"),
    }
}

/// What these reports did to the ships of `owner`, or nothing.
fn damage(reports: &[(Cell, Report)], owner: Side, input: MoveInput) -> String {
    let own_fleet = input.battle().fleets[owner].filter(|_| owner == input.side.get());
    let whose =
        if own_fleet.is_some() && !input.play.view().is_watching() { "your" } else { "the" };
    let own_ship = |cell| Some(own_fleet?.ship_at(cell)?.0);

    let (mut hits, mut wrecks) = (Vec::new(), Vec::new());
    for &(cell, report) in reports {
        match report {
            Report::Miss => {}
            Report::Hit(named) => hits.push((cell, named)),
            Report::Sunk(ship, span) => {
                hits.retain(|&(cell, _)| span.segment(cell).is_none());
                wrecks.push((ship, span));
            }
        }
    }
    // Many results are summed up, so that they fit on screen. The board shows each of them.
    let sinkings = match wrecks[..] {
        [] => None,
        [(ship, span)] => {
            Some(format!("sunk {whose} {ship}, {} long, {}", ship.length(), ends(span)))
        }
        _ => Some(format!(
            "sunk {whose} {}",
            list(wrecks.iter().map(|(ship, _)| format!("{ship} ({})", ship.length())))
        )),
    };
    let wounds = match hits[..] {
        [] => None,
        [(cell, named)] if reports.len() == 1 => Some(
            named
                .or_else(|| own_ship(cell))
                .map_or("hit".into(), |ship| format!("hit on {whose} {ship}")),
        ),
        _ if hits.len() > 4 => Some(format!("{} hits", hits.len())),
        _ => Some(format!("hit {}", list(hits.iter().map(|(cell, _)| cell)))),
    };
    let parts: Vec<_> = sinkings.into_iter().chain(wounds).collect();
    if parts.is_empty() { String::new() } else { parts.join("; ") + "." }
}

pub fn hint_reason(reason: HintReason) -> String {
    match reason {
        HintReason::InLine => "It is in line with the hits.".into(),
        HintReason::BesideHit(hit) => format!("The ship hit at {hit} has space that way."),
        HintReason::Room(1) => "A ship still fits there.".into(),
        HintReason::Room(_) => "Ships have the most space there.".into(),
    }
}
