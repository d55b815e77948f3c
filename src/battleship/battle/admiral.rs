use battleship::Side;
use leptos::prelude::*;
use rand::Rng;
use workers::battleship::Aim;

use super::Bridge;
use crate::browser::{Thinker, rng, time::Stopwatch};

/// Plays the Admiral's turns, which it works out during the beat. It draws nothing.
#[component]
pub(super) fn Admiral(bridge: Bridge) -> impl IntoView {
    let thinker = Thinker::new();
    thinker.wake::<Aim>();
    let take_turn = move |beat| {
        let (thinking, briefing) = (Stopwatch::started(), bridge.game().briefing(Side::Away));
        let question = Aim { briefing, memory: bridge.seat.memory(), seed: rng().next_u64() };
        thinker.ask(&question, move |shots| match shots {
            _ if bridge.admirals_beat.get().is_none() => {}
            Some(shots) => bridge.reply(shots, thinking.short_of(beat)),
            None => bridge.seat.relieve_admiral(bridge.stage()),
        });
    };
    Effect::new(move || match bridge.admirals_beat.get() {
        Some(beat) => untrack(|| take_turn(beat)),
        None => thinker.never_mind(),
    });
}
