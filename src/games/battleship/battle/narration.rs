//! What just happened and what comes next, for the eye and for screen readers.

use leptos::prelude::*;
use matches::Screen;

use super::{MoveInput, headline::Headline, prompt::Prompt, text::Line};
use crate::play::Called;

#[component]
pub(super) fn Narration(input: MoveInput) -> impl IntoView {
    let lines = Memo::new(move |_| latest(input));
    let call = Memo::new(move |_| Prompt::now(input));
    let line = move |index: usize| {
        let line = Memo::new(move |_| lines.read()[index].clone());
        view! { <span aria-atomic="true">{move || line.get().view()} " "</span> }
    };
    // Shown, but not worth reading out on every turn.
    let meanwhile = move || {
        let view = input.play.view();
        let seat = *view.to_act.first().filter(|_| call.get() == Prompt::default())?;
        Some(match view.screen() {
            _ if view.is_sending() => t!(battle_sending).into(),
            _ if input.flying.read().is_some() && view.can_act() => t!(battle_outgoing).into(),
            _ if input.flying.read().is_some() && view.players.you().is_some() => {
                t!(battle_incoming).into()
            }
            Screen::Open if !view.players.is_person(seat) => {
                t!(battle_aiming, name = view.called(seat))
            }
            _ => t!(battle_next_player, name = view.called(seat)),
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
            // Its size depends on its length, in which a combining mark takes no room.
            let letters =
                headline.text.chars().filter(|symbol| !matches!(symbol, '\u{300}'..='\u{36f}'));
            let style = format!("--letters:{}", letters.count());
            view! {
                <p class="event" aria-hidden="true" style=style>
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
                        <small>{move || call.get().hint}</small>
                        <span inner_html=move || call.get().turn_html />
                        <small>{move || call.get().advice}</small>
                    </b>
                </p>
            </div>
        </div>
    }
}

/// The viewer's last turn, and the reply to it.
fn latest(input: MoveInput) -> [Line; 2] {
    let view = input.play.view();
    if view.screen() == Screen::Covered {
        return Default::default();
    } else if view.is_paused() {
        return [Line { lead: t!(battle_is_paused).into(), ..Line::default() }, Line::default()];
    }
    let turns = &input.battle().turns;
    let own_last = turns.iter().rposition(|turn| turn.side == input.side.get());
    let (before, reply) = turns.split_at(own_last.map_or(0, |index| index + 1));
    let reply = match input.play.notice.get() {
        Some(notice) => Line { stress: notice.text_on(input.labels.size), ..Line::default() },
        None => Line::of(reply, input),
    };
    [Line::of(&before[own_last.unwrap_or(0)..], input), reply]
}
