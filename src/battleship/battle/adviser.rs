//! Hints, in a game against the computer.

use battleship::Shot;
use leptos::prelude::*;
use workers::battleship::{Heat, Hint};

use super::Bridge;
use crate::{
    battleship::words::percent,
    browser::Thinker,
    ui::{Confirm, GridHandle, text::list},
};

#[derive(Clone, Copy)]
pub struct Adviser {
    bridge: Bridge,
    thinker: Thinker,
    /// The last hint, and how many turns had been played when it was asked for.
    hint: RwSignal<Option<(usize, Advice)>>,
}

type Advice = (Heat, Vec<Shot>);

impl Adviser {
    pub fn provide(bridge: Bridge) {
        provide_context(Self { bridge, thinker: Thinker::new(), hint: RwSignal::new(None) });
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// The odds and the best shots, if a hint has been given for this turn.
    pub fn advice(self) -> Option<Advice> {
        let (turn, advice) = self.hint.get()?;
        (self.bridge.can_fire() && turn == self.bridge.game().turns().len()).then_some(advice)
    }

    /// The hint in words.
    pub fn remark(self) -> Option<String> {
        let (heat, best) = self.advice()?;
        let targets: Vec<_> = best.iter().filter_map(|shot| shot.target()).collect();
        let about = if heat.is_estimate { "about " } else { "" };
        Some(match targets[..] {
            [cell] => format!("Hint: {cell} is likeliest, at {about}{}.", percent(heat.at(cell))),
            _ => format!("Hint: {}.", list(targets)),
        })
    }

    fn ask(self) {
        let bridge = self.bridge;
        if !bridge.can_fire() {
            return bridge.set_refusal(Some("Not yet: wait for your turn.".into()));
        }
        let turn = bridge.game().turns().len();
        self.thinker.ask(
            &Hint(bridge.game().briefing(bridge.viewer())),
            move |advice| match advice {
                // A hint that comes too late to be seen costs no rank.
                Some(_) if bridge.is_over() || turn != bridge.game().turns().len() => {}
                Some(advice) => {
                    bridge.note_hint();
                    self.hint.set(Some((turn, advice)));
                }
                None => bridge
                    .set_refusal(Some("The hint could not be worked out in this browser.".into())),
            },
        );
    }
}

/// The first time, it says what a hint costs.
#[component]
pub(super) fn HintButton(target: Signal<GridHandle>) -> impl IntoView {
    let adviser = Adviser::get();
    let asking = RwSignal::new(false);
    let ask = move || {
        adviser.ask();
        // Once the dialog has given the focus back.
        request_animation_frame(move || target.try_get().map_or((), GridHandle::focus));
    };
    let press = move |_| if adviser.bridge.is_hinted() { ask() } else { asking.set(true) };
    view! {
        <button on:click=press>"Hint"</button>
        <Confirm
            title="Take a hint?"
            detail="It shows each cell’s chance of holding a ship. A game with hints is kept in your history, but is not ranked."
            action="Show hint"
            class="primary"
            open=asking
            confirmed=ask
        />
    }
}
