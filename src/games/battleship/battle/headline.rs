//! What has just happened, in the fewest words.

use battleship::{Cell, Fleet, Report, Turn};
use leptos::prelude::*;

use super::MoveInput;
use crate::{play::Called, text::Localised};

/// A longer name would not fit a phone in such large letters.
const LONGEST_NAME: usize = 14;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Headline {
    pub text: String,
    weight: Weight,
    /// Whether it was fired at the viewer's ships.
    is_incoming: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Miss,
    Hit,
    NewWeapon,
    Sinking,
}

impl Headline {
    /// The last turn's. The computer replies so soon that its turn does not replace greater news.
    pub fn latest(input: MoveInput) -> Option<Self> {
        let battle = input.battle();
        let mut turns = battle.turns.iter().rev().map(|turn| Self::of(turn, input));
        let last = turns.next()?;
        let is_solo = input.play.view().players.computer().is_some();
        let is_brief = is_solo && last.is_incoming;
        let own =
            turns.next().filter(|own| is_brief && !own.is_incoming && own.weight > last.weight);
        own.or(Some(last))
    }

    pub fn is_damage(&self) -> bool {
        self.is_incoming && matches!(self.weight, Weight::Hit | Weight::Sinking)
    }

    fn of(turn: &Turn, input: MoveInput) -> Self {
        let (view, near) = (input.play.view(), input.side.get());
        // Two who sit together see neither fleet, and are told of both alike.
        let own_fleet = input.battle().fleets[near].filter(|_| !view.is_watching());
        let (is_own, target) = (turn.side == near, own_fleet.filter(|_| turn.side != near));
        let is_yours = is_own && own_fleet.is_some();
        let (mut hits, mut wrecks) = (Vec::new(), Vec::new());
        for &(cell, report) in &turn.reports {
            match report {
                Report::Miss => {}
                Report::Hit(_) => hits.push(cell),
                Report::Sunk(ship, _) => wrecks.push(ship.localised()),
            }
        }
        let earned = turn.earned[near].filter(|_| own_fleet.is_some());
        let struck = target.zip(hits.first()).and_then(|(fleet, &cell)| fleet.ship_at(cell));
        let (weight, text) = match (&wrecks[..], hits.len(), earned) {
            ([ship], ..) if is_yours => (Weight::Sinking, t!(battle_event_you_sank, ship)),
            ([ship], ..) if target.is_some() => {
                (Weight::Sinking, t!(battle_event_yours_sank, ship))
            }
            ([ship], ..) => (Weight::Sinking, t!(battle_event_sunk, ship)),
            ([_, ..], ..) if is_yours => {
                (Weight::Sinking, t!(battle_event_you_sank_many, count = wrecks.len()))
            }
            ([_, ..], ..) => (Weight::Sinking, t!(battle_event_sunk_many, count = wrecks.len())),
            (.., Some(weapon)) => {
                (Weight::NewWeapon, t!(battle_event_new_weapon, weapon = weapon.localised()))
            }
            (_, 1, _) if is_yours => (Weight::Hit, t!(battle_event_you_hit).into()),
            (_, 1, _) => (
                Weight::Hit,
                struck.map_or(t!(battle_event_hit).into(), |(ship, _)| {
                    t!(battle_event_yours_hit, ship = ship.localised())
                }),
            ),
            (_, count @ 2.., _) if is_yours => (Weight::Hit, t!(battle_event_you_hit_many, count)),
            (_, count @ 2.., _) if target.is_some() => {
                (Weight::Hit, t!(battle_event_yours_hit_many, count))
            }
            (_, count @ 2.., _) => (Weight::Hit, t!(battle_event_hit_many, count)),
            _ if turn.shots.is_empty() => (Weight::Miss, t!(battle_event_too_slow).into()),
            _ if is_yours => (Weight::Miss, t!(battle_event_you_missed).into()),
            _ => (
                Weight::Miss,
                match target {
                    None => t!(battle_event_miss).into(),
                    Some(fleet) if is_close(turn, &fleet) => t!(battle_event_near_miss).into(),
                    Some(_) if view.called(turn.side).chars().count() > LONGEST_NAME => {
                        t!(battle_event_opponent_missed).into()
                    }
                    Some(_) => t!(battle_event_named_missed, name = view.called(turn.side)),
                },
            ),
        };
        Self { text, weight, is_incoming: target.is_some() }
    }
}

/// Whether a turn's only shot fell next to a ship, along a row or a column.
fn is_close(turn: &Turn, fleet: &Fleet) -> bool {
    let [(miss, _)] = turn.reports[..] else { return false };
    let is_beside =
        |cell: Cell| cell.row().abs_diff(miss.row()) + cell.column().abs_diff(miss.column()) == 1;
    fleet.ships().flat_map(|(_, span)| span.cells()).any(is_beside)
}
