//! Grading a finished game in the background.

use battleship::Move;
use leptos::{prelude::*, task::spawn_local};
use store::{Store, Timestamp};
use workers::battleship::Summarise;

use crate::{
    browser::{StoreSignals, WorkerClient},
    ui::text::signed_tenths,
};

/// One side's accuracy and luck, once a worker has worked them out.
#[derive(Clone, Copy)]
pub struct Accuracy(RwSignal<State>);

#[derive(Clone, Copy)]
enum State {
    Grading,
    Known(u16, f64),
    /// Nothing was aimed, or the worker has failed.
    Unknown,
}

impl Accuracy {
    /// A shot or two before resigning says nothing of anyone's play.
    pub const MIN_MOVES: usize = 5;

    /// Grades these moves. If `ended` then gives a date, their accuracy is kept as the owner's.
    pub fn of(
        moves: Vec<Move>,
        ended: impl FnOnce(&mut Store) -> Option<Timestamp> + 'static,
    ) -> Self {
        let (store, state) = (StoreSignals::get(), RwSignal::new(State::Unknown));
        if moves.len() >= Self::MIN_MOVES {
            state.set(State::Grading);
            WorkerClient::new().ask(&Summarise(moves), move |answer| {
                let Some((Some(accuracy), luck)) = answer else { return state.set(State::Unknown) };
                state.set(State::Known(accuracy, luck));
                if let Some(ended) = store.with(ended) {
                    store.edit(|store| store.note_accuracy((ended, accuracy)));
                }
            });
        }
        Self(state)
    }

    /// Grades the recent games that were left before they were graded.
    pub fn catch_up() {
        let (store, worker, is_here) =
            (StoreSignals::get(), WorkerClient::new(), StoredValue::new(()));
        spawn_local(async move {
            for (ended, moves) in store.with(Store::ungraded) {
                if is_here.is_disposed() {
                    return;
                }
                if let Some((Some(accuracy), _)) = worker.answer(&Summarise(moves)).await {
                    store.edit(|store| store.note_accuracy((ended, accuracy)));
                }
            }
        });
    }

    pub fn accuracy(self) -> Option<u16> {
        if let State::Known(accuracy, _) = self.0.get() { Some(accuracy) } else { None }
    }

    /// The accuracy and the luck of these sides, for a result card.
    pub fn figures(sides: &[Self]) -> [(&'static str, String); 2] {
        let each = |figure: fn(u16, f64) -> String| {
            let value = |accuracy: &Self| match accuracy.0.get() {
                State::Grading => "…".into(),
                State::Known(accuracy, luck) => figure(accuracy, luck),
                State::Unknown => "–".into(),
            };
            sides.iter().map(value).collect::<Vec<_>>().join(" · ")
        };
        [
            ("Accuracy", each(|accuracy, _| format!("{accuracy}%"))),
            ("Luck", each(|_, luck| signed_tenths(luck))),
        ]
    }
}
