//! What just happened and what comes next, for the eye and for screen readers.

use battleship::{Shot, Weapon};
use leptos::prelude::*;
use matches::Screen;
use workers::battleship::thousandths;

use super::{MoveInput, text::Line};
use crate::{
    games::battleship::text::{percent, volley},
    ui::{Notice, text::count},
};

#[component]
pub(super) fn Narration(input: MoveInput) -> impl IntoView {
    let lines = Memo::new(move |_| latest(input));
    let line = move |index: usize| {
        let line = Memo::new(move |_| lines.read()[index].clone());
        view! { <span aria-atomic="true">{move || line.get().view()} " "</span> }
    };
    // Not atomic as a whole, so that each part is read out only when it changes.
    view! {
        <div class="narration" role="status" aria-atomic="false">
            <p>{line(0)}</p>
            <p>{line(1)} {line(2)}</p>
        </div>
    }
}

/// The viewer's last turn, the reply to it, and what they should do now.
fn latest(input: MoveInput) -> [Line; 3] {
    let view = input.play.view();
    let plain = |lead: String| Line { lead, ..Line::default() };
    let [own, reply] = if view.screen == Screen::Covered {
        Default::default()
    } else if view.is_paused {
        [plain("Paused.".into()), Line::default()]
    } else {
        let turns = &input.battle().turns;
        let own_last = turns.iter().rposition(|turn| turn.side == input.side.get());
        let (before, reply) = turns.split_at(own_last.map_or(0, |index| index + 1));
        let refusal = input
            .play
            .notice
            .get()
            .map(Notice::text)
            .map(|stress| Line { stress, ..Line::default() });
        [
            Line::of(&before[own_last.unwrap_or(0)..], input),
            refusal.unwrap_or_else(|| Line::of(reply, input)),
        ]
    };
    let next = match hint(input) {
        Some(hint) if input.aim.read().shots().is_empty() => hint,
        Some(hint) => format!("{hint} {}", prompt(input)),
        None => prompt(input),
    };
    [own, reply, plain(next)]
}

fn hint(input: MoveInput) -> Option<String> {
    let (best, view) = (input.advice()?, input.play.view());
    let hint = view.hint.as_ref()?;
    let about = if hint.is_estimate { "about " } else { "" };
    Some(match best[..] {
        [Shot::Bomb(cell)] => {
            let chance = percent(thousandths(hint.chance(cell)));
            format!("Hint: {cell} is likeliest, at {about}{chance}.")
        }
        _ => format!("Hint: {}.", volley(&best)),
    })
}

fn prompt(input: MoveInput) -> String {
    let (view, aim) = (input.play.view(), input.aim.read());
    let left = aim.still_to_aim();
    let last_to_fire = input.battle().turns.last().map(|turn| turn.side);
    if view.screen == Screen::Passing {
        return "End your turn, then pass the device.".into();
    } else if !view.can_act() {
        let elsewhere = view
            .to_act
            .iter()
            .find(|&&seat| view.players.is_person(seat) && !view.players.is_here(seat));
        return elsewhere.map(|&seat| format!("{}’s turn.", view.name(seat))).unwrap_or_default();
    }
    let turn = match view.players.you() {
        _ if last_to_fire == Some(input.side.get()) => "Fire again".into(),
        Some(_) => "Your turn".into(),
        None => format!("Your turn, {}", view.name(view.seat)),
    };
    let allowance = input.battle().allowance.filter(|_| view.players.computer().is_some());
    let turn =
        allowance.map_or(turn.clone(), |time| format!("{turn}, for {} seconds", time.as_secs()));
    let name = |shot: &Shot| shot.target().map_or("a Blitz".into(), |cell| cell.to_string());
    match (aim.shots().last(), aim.weapon()) {
        (Some(Shot::Blitz(_)), _) if left == 0 => {
            "Blitz ready. Choose any cell to let it fall.".into()
        }
        (Some(shot), _) if left == 0 => format!("Tap {} again to fire.", name(shot)),
        (_, weapon) if weapon != Weapon::Bomb => format!("Aim the {}.", weapon.name()),
        (Some(shot), _) => format!("Aimed {}; {left} to go.", name(shot)),
        (None, _) if left > 1 => format!("{turn}: aim {}.", count(left, "shot")),
        (None, _) if last_to_fire.is_none() => {
            format!("{turn}. Choose a cell in the enemy waters.")
        }
        (None, _) => format!("{turn}."),
    }
}
