use std::ops::Deref;

use leptos::prelude::*;
use matches::{Game, Input, Record, Refusal, View};
use store::{GameId, Saved, SavedMatch};

use crate::{
    browser::{StoreSignals, WorkerClient},
    ui::Notice,
};

/// All that a screen has of a match: a view to draw, and a way to send inputs. It cannot tell where
/// the match is run.
#[derive(Clone)]
pub struct MatchHandle<G: Game> {
    pub id: GameId,
    /// What is said in place of the last move, until the game changes.
    pub notice: RwSignal<Option<Notice>>,
    /// For a screen's own questions, which need not start a second worker.
    pub worker: WorkerClient,
    /// Starts the next game of the series, or one against the computer at another level.
    pub rematch: Callback<Option<G::Level>>,
    /// Puts another match on screen.
    pub open: Callback<SavedMatch<G>>,
    pub(super) view: Signal<View<G>>,
    pub(super) send: Callback<Input<G>, bool>,
}

impl<G: Game> Copy for MatchHandle<G> {}

impl<G: Saved> MatchHandle<G> {
    pub fn view(self) -> impl Deref<Target = View<G>> {
        self.view.read()
    }

    pub const fn views(self) -> Signal<View<G>> {
        self.view
    }

    /// The same match, for a screen that shows it a moment late.
    pub const fn showing(self, view: Signal<View<G>>) -> Self {
        Self { view, ..self }
    }

    /// One fact of the view, which tells its readers only when it changes.
    pub fn fact<T: PartialEq + Send + Sync + 'static>(self, read: fn(&View<G>) -> T) -> Memo<T> {
        Memo::new(move |_| read(&self.view()))
    }

    /// Tells whether the input was carried out. If not, the notice says why.
    pub fn send(self, input: Input<G>) -> bool {
        self.clear_notice();
        self.send.run(input)
    }

    /// Acts for the viewer's seat.
    pub fn act(self, action: G::Action) -> bool {
        let seat = self.view.read_untracked().seat;
        self.send(Input::Act(seat, action))
    }

    pub fn refuse(self, reason: impl Into<Refusal>) {
        self.notice.set(Some(Notice::Refusal(reason.into())));
    }

    pub fn clear_notice(self) {
        self.notice.maybe_update(|notice| notice.take().is_some());
    }

    /// Stores a new match, and puts it on screen.
    pub fn begin(self, store: StoreSignals, record: Record<G>) {
        self.open.run(store.begin(record));
    }
}
