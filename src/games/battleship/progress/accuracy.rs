//! Grading a finished game in the background.

use battleship::Move;
use coach::Lesson;
use leptos::{prelude::*, task::spawn_local};
use store::{Store, Timestamp};
use workers::battleship::{Report, Summarise};

use crate::{
    browser::{StoreSignals, WorkerClient},
    games::battleship::text::luck,
};

/// One side's accuracy, luck and worst habit, once a worker has worked them out.
#[derive(Clone, Copy)]
pub struct Accuracy(RwSignal<State>);

#[derive(Clone, Copy, PartialEq)]
enum State {
    Grading,
    Known(Report),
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
            WorkerClient::new().ask(&Summarise(moves), move |report| {
                state.set(report.map_or(State::Unknown, State::Known));
                if let Some((report, ended)) = report.zip(store.with(ended)) {
                    store.edit(|store| store.note_accuracy((ended, report.accuracy)));
                }
            });
        }
        let accuracy = Self(state);
        // The rank waits for every recent game.
        let worker = WorkerClient::new();
        Effect::new(move || {
            if accuracy.report().is_some() {
                Self::catch_up(store, worker);
            }
        });
        accuracy
    }

    /// Grades the recent games that were left before they were graded.
    pub fn catch_up(store: StoreSignals, worker: WorkerClient) {
        spawn_local(async move {
            for (ended, moves) in store.with(Store::ungraded) {
                if worker.is_gone() {
                    return;
                }
                if let Some(report) = worker.answer(&Summarise(moves)).await {
                    store.edit(|store| store.note_accuracy((ended, report.accuracy)));
                }
            }
        });
    }

    pub fn is_grading(self) -> bool {
        self.0.get() == State::Grading
    }

    fn report(self) -> Option<Report> {
        if let State::Known(report) = self.0.get() { Some(report) } else { None }
    }

    pub fn accuracy(self) -> Option<u16> {
        Some(self.report()?.accuracy)
    }

    /// The lesson for the habit that cost the most.
    pub fn lesson(self) -> Option<Lesson> {
        Some(self.report()?.habit?.lesson())
    }

    /// What explains its figure, if it is to have one.
    pub fn legend(self) -> Option<&'static str> {
        (self.0.get_untracked() != State::Unknown).then_some(t!(progress_accuracy_meaning))
    }

    /// The accuracy and the luck of these sides, for a result card, unless none has any.
    pub fn figures(sides: &[Self]) -> Vec<(&'static str, String)> {
        if sides.iter().all(|side| side.0.get() == State::Unknown) {
            return Vec::new();
        }
        let each = |figure: fn(Report) -> String| {
            let value = |accuracy: &Self| match accuracy.0.get() {
                State::Grading => "…".into(),
                State::Known(report) => figure(report),
                State::Unknown => "–".into(),
            };
            sides.iter().map(value).collect::<Vec<_>>().join(" · ")
        };
        vec![
            (t!(progress_accuracy), each(|report| t!(percent, number = report.accuracy))),
            (t!(progress_luck), each(|report| luck(report.luck).into())),
        ]
    }
}
