use std::time::Duration;

use battleship::Shot;
use leptos::prelude::*;

use super::{Volley, class_of, put};
use crate::browser::{
    Cue, StoreSignals,
    time::{Alarm, uptime},
};

/// Holds a game back while a shot is in the air, so that nothing on screen can tell of it early. The
/// game itself goes on, and takes the next shot.
#[derive(Clone)]
pub struct Flight<T: Send + Sync + 'static> {
    /// The game as of the last volley that has landed.
    pub shown: Signal<T>,
    pub flying: Signal<Option<Volley>>,
}

impl<T: Clone + PartialEq + Send + Sync> Flight<T> {
    pub fn new(live: Signal<T>, last: fn(&T) -> Option<Volley>) -> Self {
        let store = StoreSignals::get();
        let number = move |game: &T| last(game).map_or(0, |volley| volley.number);
        let (landed, alarm) = (RwSignal::new(number(&live.read_untracked())), Alarm::new());
        let before_and_now = Memo::new(move |past: Option<&[T; 2]>| {
            let now = live.get();
            let before =
                past.map_or(&now, |past| &past[usize::from(number(&past[1]) != number(&now))]);
            [before.clone(), now]
        });
        let flying = Memo::new(move |_| {
            let [before, now] = &*before_and_now.read();
            let is_aloft = |candidate: &Volley| {
                candidate.number != landed.get()
                    && candidate.number > number(before)
                    && candidate.launch().is_some()
            };
            last(now).filter(|volley| is_aloft(volley) && !store.is_motion_reduced())
        });
        Effect::new(move || {
            if let Some(volley) = flying.get() {
                alarm.set_at(uptime() + volley.flight(), move || landed.set(volley.number));
            }
        });
        let shown =
            Memo::new(move |_| before_and_now.read()[usize::from(flying.read().is_none())].clone());
        Self { shown: shown.into(), flying: flying.into() }
    }
}

impl Volley {
    fn flight(&self) -> Duration {
        self.launch().and_then(Cue::flight).unwrap_or_default()
    }

    /// Its shots in the air, for a board's children.
    pub fn aloft(&self) -> impl IntoView + use<> {
        let mut html = String::new();
        for &shot in &self.shots {
            let class = format!("shell {}", class_of(shot));
            // A Blitz has no target, but five bombs.
            let cells = if let Shot::Blitz(cells) = shot {
                cells.into()
            } else {
                Vec::from_iter(shot.target())
            };
            for cell in cells {
                put(&mut html, &class, cell, 0);
            }
        }
        let style = format!("--flight:{}ms", self.flight().as_millis());
        view! { <div class="effects" style=style inner_html=html /> }
    }
}
