//! What just happened and what comes next, for the eye and for screen readers.

use battleship::{Shot, Weapon};
use coach::HintReason;
use leptos::prelude::*;
use matches::Screen;
use workers::battleship::thousandths;

use super::{
    MoveInput,
    headline::Headline,
    text::{Line, hint_reason},
};
use crate::{
    games::battleship::text::{percent, volley},
    play::Called,
    ui::{Notice, text::count},
};

#[component]
pub(super) fn Narration(input: MoveInput) -> impl IntoView {
    let lines = Memo::new(move |_| latest(input));
    let call = Memo::new(move |_| lines.read()[2].clone());
    let line = move |index: usize| {
        let line = Memo::new(move |_| lines.read()[index].clone());
        view! { <span aria-atomic="true">{move || line.get().view()} " "</span> }
    };
    // Shown, but not worth reading out on every turn.
    let meanwhile = move || {
        let view = input.play.view();
        let seat = *view.to_act.first().filter(|_| call.get() == Line::default())?;
        Some(match view.screen() {
            _ if view.is_sending() => "Sending…".into(),
            _ if input.flying.read().is_some() && view.can_act() => "Fire!".into(),
            _ if input.flying.read().is_some() && view.players.you().is_some() => {
                "Look out!".into()
            }
            Screen::Open if !view.players.is_person(seat) => {
                format!("{} is aiming…", view.called(seat))
            }
            _ => format!("Next: {}…", view.called(seat)),
        })
    };
    let is_refused = Memo::new(move |_| input.play.notice.read().is_some());
    let headline = Memo::new(move |_| {
        let view = input.play.view();
        let is_shown = view.screen() != Screen::Covered && !view.is_paused();
        Headline::latest(input)
            .filter(|_| is_shown && !is_refused.get() && input.advice().is_none())
    });
    let event = move || {
        headline.get().map(|headline| {
            view! {
                <p class="event" aria-hidden="true">
                    {headline.text}
                </p>
            }
        })
    };
    // The status is not atomic as a whole, so that each part is read out only when it changes.
    view! {
        <div
            class="narration"
            class:damaged=move || headline.read().as_ref().is_some_and(Headline::is_damage)
            class:turned-down=move || is_refused.get()
        >
            {event}
            <div role="status" aria-atomic="false">
                <div class="told">
                    <p>{line(0)}</p>
                    <p>{line(1)}</p>
                </div>
                <p class="call" data-meanwhile=meanwhile>
                    <b aria-atomic="true">
                        <small>{move || call.get().lead}</small>
                        {move || call.get().stress}
                        <small>{move || call.get().rest}</small>
                    </b>
                </p>
            </div>
        </div>
    }
}

/// The viewer's last turn, the reply to it, and what they should do now.
fn latest(input: MoveInput) -> [Line; 3] {
    let view = input.play.view();
    let plain = |lead: String| Line { lead, ..Line::default() };
    let [own, reply] = if view.screen() == Screen::Covered {
        Default::default()
    } else if view.is_paused() {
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
        // The turn is over, or else to say that it is not would tell of a hit.
        _ if input.flying.read().is_some() => Line::default(),
        Some(hint) if input.aim.read().shots().is_empty() => plain(hint),
        Some(hint) => Line { lead: hint + " ", ..prompt(input) },
        None => prompt(input),
    };
    [own, reply, next]
}

fn hint(input: MoveInput) -> Option<String> {
    let (best, view) = (input.advice()?, input.play.view());
    let hint = view.hint()?;
    let about = if hint.is_estimate { "about " } else { "" };
    Some(match best[..] {
        [Shot::Bomb(cell)] => {
            let chance = percent(thousandths(hint.chance(cell)));
            let reason = hint_reason(HintReason::of(input.battle().chart(input.side.get()), cell));
            format!("Hint: {cell} is best, with {about}{chance} chance of a hit. {reason}")
        }
        _ => format!("Hint: {} should hit the most.", volley(&best)),
    })
}

/// Whose turn it is stands out, and anything more follows it.
fn prompt(input: MoveInput) -> Line {
    let (view, aim) = (input.play.view(), input.aim.read());
    let say = |stress: String, rest: String| Line { lead: String::new(), stress, rest };
    let advise = |rest: String| say(String::new(), rest);
    if view.screen() == Screen::Passing {
        return advise("End your turn, then pass the device.".into());
    } else if !view.can_act() {
        let is_elsewhere =
            |&&seat: &&_| view.players.is_person(seat) && !view.players.is_here(seat);
        let turn = view
            .to_act
            .iter()
            .find(is_elsewhere)
            .map(|&seat| format!("{}’s turn.", view.called(seat)));
        return say(turn.unwrap_or_default(), String::new());
    }
    let turn = match (input.battle().turns.last(), view.players.you()) {
        (Some(last), _) if last.side == input.side.get() => "Fire again".into(),
        (_, Some(_)) => "Your turn".into(),
        (_, None) => format!("Your turn, {}", view.called(view.seat)),
    };
    let allowance =
        input.battle().allowance(input.side.get()).filter(|_| view.players.computer().is_some());
    let time =
        allowance.map(|time| format!(" ({} seconds left)", time.as_secs())).unwrap_or_default();
    let name = |shot: &Shot| shot.target().map_or("a Blitz".into(), |cell| cell.to_string());
    match (aim.shots().last(), aim.still_to_aim()) {
        (Some(shot), 0) if aim.is_salvo() => {
            advise(format!("Aimed {}. Check your shots, then fire.", name(shot)))
        }
        (Some(Shot::Blitz(_)), 0) => advise("Blitz ready. Choose any cell to fire it.".into()),
        (Some(shot), 0) => advise(format!("Tap {} again to fire.", name(shot))),
        _ if aim.weapon() != Weapon::Bomb => {
            say(format!("Aim the {}.", aim.weapon().name()), String::new())
        }
        (Some(shot), left) => advise(format!("Aimed {}. Aim {left} more.", name(shot))),
        (None, left @ 2..) => say(turn, format!("{time}: aim {}.", count(left, "shot"))),
        (None, _) if time.is_empty() => say(turn + ".", time),
        (None, _) => say(turn, time + "."),
    }
}
