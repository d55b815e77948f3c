//! The Hint button, and the hint on show. Working one out is left to `hint`, which is fetched then.

use leptos::prelude::*;

use super::{Bridge, Gunnery};
use crate::{
    battleship::shading::Shading,
    ui::{GridHandle, lazy::lazy},
};

lazy!(Hints(gunnery: Gunnery, asked: RwSignal<u32>, target: Signal<GridHandle>) in admiral = super::hint::Hints);

#[derive(Clone)]
pub struct Advice {
    /// How many turns had been played when it was given.
    pub turn: usize,
    pub shading: Shading,
    pub remark: String,
}

#[derive(Clone, Copy)]
pub struct Adviser {
    pub bridge: Bridge,
    pub last: RwSignal<Option<Advice>>,
}

impl Adviser {
    pub fn provide(bridge: Bridge) {
        provide_context(Self { bridge, last: RwSignal::new(None) });
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// The hint for this turn, if there is one.
    pub fn advice(self) -> Option<Advice> {
        let is_current = |advice: &Advice| advice.turn == self.bridge.game().turns().len();
        self.last.get().filter(|advice| is_current(advice) && self.bridge.can_fire())
    }
}

#[component]
pub(super) fn HintButton(gunnery: Gunnery, target: Signal<GridHandle>) -> impl IntoView {
    let asked = RwSignal::new(0);
    let is_wanted = Memo::new(move |_| asked.get() > 0);
    view! {
        <button on:click=move |_| *asked.write() += 1>"Hint"</button>
        {move || is_wanted.get().then(|| view! { <Hints gunnery asked target /> })}
    }
}
