//! A turn, in words.

use battleship::{Cell, Labels, Report, Shot, Side, Turn, Weapon};
use leptos::prelude::*;

use super::MoveInput;
use crate::{
    games::battleship::text::ends,
    play::Called,
    text::{self, Localised, Term, list},
};

/// More hits than this are counted and not listed, so that they fit on screen.
const MOST_LISTED: usize = 4;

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
        let view = input.play.view();
        let (mut shots, mut reports, mut earnings) = (Vec::new(), Vec::new(), Vec::new());
        for turn in turns {
            shots.extend_from_slice(&turn.shots);
            reports.extend_from_slice(&turn.reports);
            earnings.extend(Side::BOTH.into_iter().filter_map(|earner| {
                let weapon = turn.earned[earner]?.localised();
                Some(t!(battle_earns, who = view.who(earner), weapon))
            }));
        }
        let who = view.who(side);
        if shots.is_empty() {
            return Self { lead: t!(battle_waits_too_long, who), ..Self::default() };
        }
        let stress = damage(&reports, side.other(), input);
        let verdict = match (stress.is_empty(), reports.len()) {
            (false, _) => "",
            (true, 1) => t!(battle_result_miss),
            (true, _) => t!(battle_result_no_hits),
        };
        let has_sunk = reports.iter().any(|(_, report)| matches!(report, Report::Sunk(..)));
        let is_latest = input.battle().turns.iter().rfind(|turn| turn.side == side) == turns.last();
        let is_last_ship = has_sunk && is_latest && input.is_on_last_ship(side.other());
        let news = is_last_ship.then(|| t!(battle_last_ship).into()).into_iter().chain(earnings);
        Self {
            lead: spaced(&firing(&who, &shots, input.labels)),
            stress,
            rest: news.fold(verdict.into(), |first, second| t!(sentences, first, second)),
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

/// A sentence and the language's gap after it, for when the next is in another element.
pub(super) fn spaced(sentence: &str) -> String {
    t!(sentences, first = sentence, second = "")
}

/// `You fire at B7:`.
fn firing(who: &Term, shots: &[Shot], labels: Labels) -> String {
    let special = shots.iter().map(|shot| shot.weapon()).find(|&weapon| weapon != Weapon::Bomb);
    let target = shots.first().and_then(|shot| shot.target()).map(|cell| labels.cell(cell));
    match (shots.len(), special.map(|weapon| weapon.localised()), target) {
        (1, None, Some(cell)) => t!(battle_fires_at, who, cell),
        (1, Some(weapon), Some(cell)) => t!(battle_fires_weapon_at, who, weapon, cell),
        (1, Some(weapon), None) => t!(battle_fires_weapon, who, weapon),
        (count, Some(weapon), _) => t!(battle_fires_shots_with, who, count, weapon),
        (count, None, _) => t!(battle_fires_shots, who, count),
    }
}

/// What these reports did to the ships of a side, or nothing.
fn damage(reports: &[(Cell, Report)], side: Side, input: MoveInput) -> String {
    let own_fleet = input.battle().fleets[side].filter(|_| side == input.side.get());
    let is_yours = own_fleet.is_some() && !input.play.view().is_watching();
    let owner = if is_yours { text::you() } else { Term::default() };

    let (mut hits, mut wrecks) = (Vec::new(), Vec::new());
    for &(cell, report) in reports {
        match report {
            Report::Miss => {}
            Report::Hit(_) => hits.push(cell),
            Report::Sunk(ship, span) => {
                hits.retain(|&cell| span.segment(cell).is_none());
                wrecks.push((ship.localised(), ship.length(), ends(span, input.labels)));
            }
        }
    }
    if let [(cell, Report::Hit(named))] = *reports {
        return match named.or_else(|| Some(own_fleet?.ship_at(cell)?.0)) {
            Some(ship) => t!(battle_result_hit_ship, owner, ship = ship.localised()),
            None => t!(battle_result_hit).into(),
        };
    }
    let cells = list(hits.iter().map(|&cell| input.labels.cell(cell)));
    let ships =
        list(wrecks.iter().map(|(ship, length, _)| t!(battle_ship_and_length, ship, length)));
    match (&wrecks[..], hits.len()) {
        ([], 0) => String::new(),
        ([], 1..=MOST_LISTED) => t!(battle_result_hit_cells, cells),
        ([], count) => t!(battle_result_hit_count, count),
        ([(ship, length, ends)], 0) => t!(battle_result_sunk, owner, ship, length, ends),
        ([(ship, length, ends)], 1..=MOST_LISTED) => {
            t!(battle_result_sunk_hit_cells, owner, ship, length, ends, cells)
        }
        ([(ship, length, ends)], count) => {
            t!(battle_result_sunk_hit_count, owner, ship, length, ends, count)
        }
        (_, 0) => t!(battle_result_sunk_many, owner, ships),
        (_, 1..=MOST_LISTED) => t!(battle_result_sunk_many_hit_cells, owner, ships, cells),
        (_, count) => t!(battle_result_sunk_many_hit_count, owner, ships, count),
    }
}
