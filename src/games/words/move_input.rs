//! The play that is being made, and what the dictionary says of it.

use gestures::Rack;
use leptos::prelude::*;
use matches::{Input, Refusal, Screen, Seat, Waiting};
use words::{Action, Mode};
use workers::words::Consult;

use super::{
    Handle,
    board::{BoardView, grid_for},
    text,
};
use crate::{
    browser::{Cue, Speaker, kept},
    ui::{GridHandle, Notice},
};

#[derive(Clone, Copy)]
pub struct MoveInput {
    pub play: Handle,
    pub is_race: bool,
    /// The board, or in a race the row that the word is written in.
    pub grid: GridHandle,
    /// The viewer's tiles. There are none under a cover, or at the end.
    pub rack: Memo<Option<Rack>>,
    /// One for each seat, so that each keeps the order of their tiles.
    racks: RwSignal<[Option<Rack>; 4]>,
    /// The words laid out that are not in the dictionary, once the worker has said.
    pub unknown: RwSignal<Option<Vec<String>>>,
    /// Whether the worker could not say.
    pub has_failed: RwSignal<bool>,
    /// The turn whose best play is on show.
    pub looking_at: RwSignal<Option<usize>>,
    speaker: Speaker,
}

impl MoveInput {
    pub fn new(play: Handle) -> Self {
        let is_race = play.view().game.table.mode == Mode::Race;
        let racks = RwSignal::<[Option<Rack>; 4]>::default();
        let shown = play
            .fact(|view| (view.screen() == Screen::Open && !view.is_over()).then_some(view.seat));
        let input = Self {
            play,
            is_race,
            grid: grid_for(is_race),
            rack: Memo::new(move |_| racks.read()[shown.get()?.0].clone()),
            racks,
            unknown: RwSignal::new(None),
            has_failed: RwSignal::new(false),
            looking_at: RwSignal::new(None),
            speaker: Speaker::get(),
        };
        let turns = play.fact(|view| view.game.turns.len());
        input.begin_turn();
        Effect::watch(move || (turns.get(), shown.get()), move |_, _, _| input.begin_turn(), false);
        Effect::new(move || {
            if let Some((seat, rack)) = shown.get().zip(input.rack.get()) {
                kept::keep(&input.draft_key(seat), &rack.sketch());
            }
        });
        // While another is awaited there is none, so that the same advice twice is laid out twice.
        let hint = play.fact(|view| view.hint().cloned().filter(|_| view.waiting != Waiting::Hint));
        Effect::watch(
            move || hint.get(),
            move |hint, _, _| hint.iter().for_each(|advice| input.lay_out(advice)),
            false,
        );
        input
    }

    /// The tiles played and those laid out; or else the board as it was at a turn, with its best play.
    pub fn board(self) -> BoardView {
        let turns = &self.play.view().game.turns;
        match self.looking_at.get().and_then(|at| Some((at, turns.get(at)?.missed.as_ref()?))) {
            Some((at, (best, _))) => BoardView::with_best(&turns[..at], best),
            None => BoardView::with_rack(turns, self.rack.get(), self.is_wrong()),
        }
    }

    pub fn has_laid(self) -> bool {
        self.rack.read().as_ref().is_some_and(|rack| !rack.laid().is_empty())
    }

    /// Whether a word that is laid out is known not to be one.
    pub fn is_wrong(self) -> bool {
        self.unknown.read().as_ref().is_some_and(|words| !words.is_empty())
    }

    pub fn commit(self) {
        match self.rack.get().map(|rack| rack.attempt()) {
            Some(Ok((action, _))) => _ = self.play.act(action.into()),
            Some(Err(error)) => self.play.refuse(error),
            None => {}
        }
    }

    /// The one way that a rack changes.
    pub fn make(self, gesture: impl FnOnce(&mut Rack) -> Result<(), Refusal>) {
        self.play.clear_notice();
        self.looking_at.set(None);
        let Some(mut rack) = self.rack.get() else { return };
        let before = rack.laid();
        if let Err(refusal) = gesture(&mut rack) {
            return self.play.refuse(refusal);
        }
        let after = rack.laid();
        let seat = self.play.view().seat;
        self.racks.write()[seat.0] = Some(rack);
        if after != before {
            self.play.send(Input::Withdraw(seat));
            self.speaker
                .play((after.len() >= before.len()).then_some(Cue::Knock).into_iter().collect());
            self.look_up();
        }
    }

    /// A gesture that cannot be refused.
    pub fn edit(self, gesture: impl FnOnce(&mut Rack)) {
        self.make(|rack| {
            gesture(rack);
            Ok(())
        });
    }

    /// Asks about the words that are laid out. With none, it only has the dictionary fetched.
    pub fn look_up(self) {
        self.unknown.set(None);
        self.has_failed.set(false);
        let words =
            self.rack.get().and_then(|rack| rack.attempt().ok()).map(|(_, verdict)| verdict.words);
        let question =
            Consult { view: self.play.view().game.table.clone(), words: words.unwrap_or_default() };
        self.play.worker.ask(&question, move |answer| {
            self.has_failed.set(answer.is_none());
            self.unknown.set(answer.map(|(unknown, _)| unknown));
        });
    }

    fn lay_out(self, advice: &Action) {
        let mut score = None;
        self.make(|rack| {
            rack.lay_out(advice).map(|points| score = Some(points)).map_err(Refusal::illegal)
        });
        if let Some(score) = score {
            self.play.notice.set(Some(Notice::Advice(text::hint(advice, score))));
        }
        // With the focus there, Enter makes the play.
        if self.has_laid() {
            self.grid.focus();
        }
    }

    fn draft_key(self, seat: Seat) -> String {
        format!("{}/rack/{}", self.play.id, seat.0)
    }

    fn begin_turn(self) {
        let view = self.play.view().clone();
        self.looking_at.set(None);
        if view.screen() == Screen::Open {
            let rack = &mut self.racks.write()[view.seat.0];
            let mut next = Rack::new(view.game.table.clone(), view.can_act(), rack.as_ref());
            if rack.is_none() {
                next.restore(&kept::recall(&self.draft_key(view.seat)).unwrap_or_default());
            }
            *rack = Some(next);
        }
        if view.to_act.iter().any(|&seat| view.players.is_here(seat)) {
            self.look_up();
        }
    }
}
