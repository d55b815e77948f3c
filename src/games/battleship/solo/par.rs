use std::cmp::Ordering;

use battleship::Fleet;
use leptos::prelude::*;

use crate::browser::WorkerClient;

/// A fleet's par, once a worker of its own has played it.
#[derive(Clone, Copy)]
pub struct Par {
    state: RwSignal<State>,
    name: &'static str,
}

#[derive(Clone, Copy)]
enum State {
    Playing,
    Known(u16),
    Failed,
}

impl Par {
    pub fn of(fleet: &Fleet) -> Self {
        let state = RwSignal::new(State::Playing);
        let then = move |par: Option<u16>| state.set(par.map_or(State::Failed, State::Known));
        WorkerClient::new().ask(&workers::battleship::Par::of(fleet), then);
        let name = if fleet.rules().weapons().is_some() { "Par, unarmed" } else { "Par" };
        Self { state, name }
    }

    pub fn shots(self) -> Option<u16> {
        if let State::Known(shots) = self.state.get() { Some(shots) } else { None }
    }

    /// `, 3 under par`, `, level with par`, or nothing while it is not known.
    pub fn margin(self, shots: usize) -> String {
        let Some(par) = self.shots().map(usize::from) else { return String::new() };
        match shots.cmp(&par) {
            Ordering::Less => format!(", {} under par", par - shots),
            Ordering::Equal => ", level with par".into(),
            Ordering::Greater => format!(", {} over par", shots - par),
        }
    }

    /// Its name and its value.
    pub fn figure(self) -> (&'static str, String) {
        let value = match self.state.get() {
            State::Playing => "…".into(),
            State::Known(shots) => shots.to_string(),
            State::Failed => "–".into(),
        };
        (self.name, value)
    }
}
