//! What the viewer should do now.

use battleship::{Shot, Weapon};
use coach::HintReason;
use leptos::prelude::*;
use matches::Screen;
use workers::battleship::thousandths;

use super::{MoveInput, text::spaced};
use crate::{
    games::battleship::text::volley,
    play::Called,
    text::{Localised, percent},
};

/// Its parts, in the order that they are shown. Any may be empty.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Prompt {
    pub hint: String,
    /// Whose turn it is, which stands out.
    pub turn_html: String,
    pub advice: String,
}

impl Prompt {
    pub fn now(input: MoveInput) -> Self {
        match hint(input) {
            // The turn is over, or else to say that it is not would tell of a hit.
            _ if input.flying.read().is_some() => Self::default(),
            Some(hint) if input.aim.read().shots().is_empty() => Self { hint, ..Self::default() },
            Some(hint) => Self { hint: spaced(&hint), ..Self::next_step(input) },
            None => Self::next_step(input),
        }
    }

    fn next_step(input: MoveInput) -> Self {
        let (view, aim) = (input.play.view(), input.aim.read());
        let large = |turn_html| Self { turn_html, ..Self::default() };
        let small = |advice| Self { advice, ..Self::default() };
        if view.screen() == Screen::Passing {
            return small(t!(battle_pass_device).into());
        } else if !view.can_act() {
            let is_elsewhere =
                |&&seat: &&_| view.players.is_person(seat) && !view.players.is_here(seat);
            let turn = |&seat| large(t!(battle_turn_of_html, name = view.called(seat)));
            return view.to_act.iter().find(is_elsewhere).map(turn).unwrap_or_default();
        }
        let last = aim.shots().last();
        let aimed = last.map(|shot| match shot.target() {
            Some(cell) => t!(battle_aimed_cell, cell = input.labels.cell(cell)),
            None => t!(battle_aimed_weapon, weapon = shot.weapon().localised()),
        });
        match (aimed, aim.still_to_aim()) {
            (Some(first), 0) if aim.is_salvo() => {
                small(t!(sentences, first, second = t!(battle_aim_check)))
            }
            (Some(_), 0) => small(match last.and_then(|shot| shot.target()) {
                Some(cell) => t!(battle_confirm_cell, cell = input.labels.cell(cell)),
                None => t!(battle_confirm_blitz).into(),
            }),
            _ if aim.weapon() != Weapon::Bomb => {
                large(t!(battle_aim_weapon_html, weapon = aim.weapon().localised()))
            }
            (Some(first), count) => {
                small(t!(sentences, first, second = t!(battle_aim_more, count)))
            }
            (None, count) => large(own_turn(input, count)),
        }
    }
}

/// The start of a turn of so many shots, as HTML.
fn own_turn(input: MoveInput, count: usize) -> String {
    let (view, battle, side) = (input.play.view(), input.battle(), input.side.get());
    let is_again = battle.turns.last().is_some_and(|last| last.side == side);
    let name = view.players.you().is_none().then(|| view.called(view.seat));
    let time = battle.allowance(side).filter(|_| view.players.computer().is_some());
    match (count, time.map(|time| time.as_secs()), name) {
        (2.., Some(seconds), _) => t!(battle_turn_volley_timed_html, count, seconds),
        (2.., None, Some(name)) => t!(battle_turn_volley_named_html, count, name),
        (2.., None, None) => t!(battle_turn_volley_html, count),
        (_, Some(seconds), _) if is_again => t!(battle_turn_again_timed_html, seconds),
        (_, Some(seconds), _) => t!(battle_turn_timed_html, seconds),
        _ if is_again => t!(battle_turn_again_html).into(),
        (_, None, Some(name)) => t!(battle_turn_named_html, name),
        (_, None, None) => t!(battle_turn_html).into(),
    }
}

fn hint(input: MoveInput) -> Option<String> {
    let (best, view, labels) = (input.advice()?, input.play.view(), input.labels);
    let hint = view.hint()?;
    let [Shot::Bomb(target)] = best[..] else {
        return Some(t!(battle_hint_volley, shots = volley(&best, labels)));
    };
    let (cell, chance) = (labels.cell(target), percent(thousandths(hint.chance(target))));
    let first = if hint.is_estimate {
        t!(battle_hint_cell_estimated, cell, chance)
    } else {
        t!(battle_hint_cell, cell, chance)
    };
    let second = match HintReason::of(input.battle().chart(input.side.get()), target) {
        HintReason::InLine => t!(battle_reason_in_line).into(),
        HintReason::BesideHit(cell) => t!(battle_reason_beside_hit, cell = labels.cell(cell)),
        HintReason::Room(1) => t!(battle_reason_fits).into(),
        HintReason::Room(_) => t!(battle_reason_most_room).into(),
    };
    Some(t!(sentences, first, second))
}
