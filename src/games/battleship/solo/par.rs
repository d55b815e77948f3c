use battleship::Fleet;
use leptos::prelude::*;

use crate::browser::WorkerClient;

/// A fleet's par, once a worker of its own has played it.
#[derive(Clone, Copy)]
pub struct Par {
    state: RwSignal<State>,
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
        WorkerClient::new().recall(&workers::battleship::Par::of(fleet), then);
        Self { state }
    }

    pub fn shots(self) -> Option<u16> {
        if let State::Known(shots) = self.state.get() { Some(shots) } else { None }
    }

    /// Its name and its value.
    pub fn figure(self) -> (&'static str, String) {
        let value = match self.state.get() {
            State::Playing => "…".into(),
            State::Known(shots) => shots.to_string(),
            State::Failed => "–".into(),
        };
        (t!(solo_par), value)
    }
}
