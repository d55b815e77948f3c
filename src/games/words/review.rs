//! The largest plays that were missed, to find again.

use coach::MAX_MOMENTS;
use gestures::Rack;
use leptos::prelude::*;
use matches::{
    Game, Refusal, Seat, Viewer,
    words::{Best, TurnView, View, Words},
};
use store::SavedMatch;
use words::{Mode, PlayError};
use workers::{nearest, words::Consult};

use super::{
    board::{Board, BoardView, Edit, Held, RackRow, grid_for, tile_drag},
    dialogs::NameBlank,
    text,
};
use crate::{
    browser::{Analysis, WorkerClient},
    play::{Called, is_coached, review_frame},
    text::{Explain, Term, list},
    ui::{Card, Graph, GridHandle, Moments, MoveField, Progress},
};

/// A turn that scored less than it could have.
#[derive(Clone, PartialEq)]
struct Miss {
    step: usize,
    table: words::View,
    played: TurnView,
    best: Best,
}

impl Miss {
    const fn cost(&self) -> u32 {
        self.best.1.saturating_sub(self.played.score)
    }

    fn card(&self, name: &str) -> Card {
        let Self { step, played, best: (best, top), .. } = self;
        let letters = best.word().map_or(0, |word| word.len());
        let first =
            t!(words_review_played, name, turn = text::brief(&played.deed), score = played.score);
        Card {
            when: t!(words_review_turn, number = step + 1),
            name: t!(words_review_missed, best = top),
            cost: t!(words_points, score = self.cost()),
            reason: t!(sentences, first, second = t!(words_review_length, letters)),
            answer: Some(t!(words_review_answer, play = text::located(best), score = top)),
            lesson: None,
        }
    }
}

#[derive(Clone, Copy)]
struct Review {
    miss: Memo<Option<Miss>>,
    rack: RwSignal<Option<Rack>>,
    progress: RwSignal<Option<Progress>>,
    worker: WorkerClient,
}

impl Review {
    fn say(self, remark: String) {
        self.progress.set(Some(Progress::Trying(Some(remark))));
    }

    fn make(self, gesture: impl FnOnce(&mut Rack) -> Result<(), Refusal>) -> bool {
        let is_trying = matches!(*self.progress.read(), Some(Progress::Trying(_)));
        let Some(mut rack) = self.rack.get().filter(|_| is_trying) else { return false };
        self.worker.cancel();
        gesture(&mut rack)
            .map(|()| self.rack.set(Some(rack)))
            .map_err(|error| self.say(error.explain()))
            .is_ok()
    }

    /// Lays out what was typed, if anything was, and judges what is then laid out.
    fn attempt(self, typed: &str) -> bool {
        let Some(Miss { table, best: (_, top), .. }) = self.miss.get() else { return false };
        let lay_out = |rack: &mut Rack| table.read(typed).and_then(|action| rack.lay_out(&action));
        if !typed.trim().is_empty()
            && !self.make(|rack| lay_out(rack).map(drop).map_err(Refusal::illegal))
        {
            return false;
        }
        let attempt =
            self.rack.get().map(|rack| rack.attempt().map_err(|error| self.say(error.explain())));
        let Some(Ok((_, verdict))) = attempt else { return false };
        let (words, score) = (list(&verdict.words), verdict.score);
        self.worker.ask(
            &Consult { view: table, words: verdict.words },
            move |answer| match answer {
                None => self.say(t!(words_review_failed).into()),
                Some((unknown, _)) if !unknown.is_empty() => {
                    self.say(PlayError::Unknown(unknown).explain());
                }
                Some(_) if score < top => {
                    self.say(t!(words_review_worse, words, score, best = top));
                }
                Some(_) => {
                    self.progress.set(Some(Progress::Found(t!(words_review_found, words, score))));
                }
            },
        );
        true
    }
}

/// The review of a finished game.
pub fn review(saved: &SavedMatch<Words>) -> Option<AnyView> {
    let (game, players) = (&saved.record.game, saved.record.players.clone());
    let View { turns, seats, .. } = saved.is_finished().then(|| game.view(Viewer::Spectator))?;
    let own = turns.iter().enumerate().filter(|(_, turn)| is_coached(saved, turn.seat));
    let own: Vec<_> = own
        .filter_map(|(step, turn)| Some((step, game.game.before(step)?.view(), turn.clone())))
        .collect();
    let questions =
        own.iter().map(|(_, view, _)| Consult { view: view.clone(), words: Vec::new() });
    let (worker, chosen) = (WorkerClient::new(), RwSignal::new(0));
    let analysis = Analysis::of(questions.collect(), worker);
    let misses = Memo::new(move |_| {
        let answers = if analysis.is_done() { analysis.answers.get() } else { Vec::new() };
        let miss = |((step, table, played), (_, best)): (_, (_, Option<Best>))| {
            Some(Miss { step, table, played, best: best? })
        };
        let mut misses: Vec<_> = own
            .iter()
            .cloned()
            .zip(answers)
            .filter_map(miss)
            .filter(|miss| miss.cost() > 0)
            .collect();
        misses.sort_by_key(|miss| std::cmp::Reverse(miss.cost()));
        misses.into_iter().take(MAX_MOMENTS).collect::<Vec<_>>()
    });
    let miss = Memo::new(move |_| misses.read().get(chosen.get()).cloned());
    let review = Review { miss, rack: RwSignal::new(None), progress: RwSignal::new(None), worker };
    let deal = move || review.rack.set(miss.get().map(|miss| Rack::new(miss.table, true, None)));
    Effect::new(deal);

    let (is_race, seat, last) =
        (game.game.mode() == Mode::Race, players.you().unwrap_or_default(), turns.len());
    let graph = lead_graph(
        &turns,
        seats.iter().map(|seat| seat.total).collect(),
        seat,
        &players.who(seat),
        misses,
        Signal::derive(move || miss.get().map_or(last, |miss| miss.step)),
    );
    let grid = grid_for(is_race);
    let begin = Callback::new(move |is_starting: bool| {
        worker.cancel();
        deal();
        if is_starting {
            grid.focus();
        }
    });
    let table = view! { <Table review turns is_race grid /> };
    let findings = view! {
        <Moments
            cards=Memo::new(move |_| {
                misses
                    .read()
                    .iter()
                    .map(|miss| miss.card(&players.called(miss.played.seat)))
                    .collect()
            })
            chosen
            progress=review.progress
            prompt=t!(words_review_prompt)
            begin
        >
            <MoveField
                label=t!(words_review_field_label)
                example=if is_race { "QUIZ" } else { "H8 across QUIZ" }
                action=t!(words_review_field_action)
                text=RwSignal::default()
                begins=|key| key.is_ascii_alphabetic()
                submit=Callback::new(move |text: String| review.attempt(&text))
                board=grid
            />
            <button class="primary" on:click=move |_| _ = review.attempt("")>
                {t!(words_review_check)}
            </button>
        </Moments>
        {graph}
    };
    let headline = Signal::derive(move || {
        let score: u32 = misses.read().iter().map(Miss::cost).sum();
        t!(words_review_headline, plays = misses.read().len(), score)
    });
    Some(review_frame(saved, analysis, headline, table.into_any(), findings.into_any()))
}

/// The board and the rack as they were at the chosen turn.
#[component]
fn Table(review: Review, turns: Vec<TurnView>, is_race: bool, grid: GridHandle) -> impl IntoView {
    let rack = Memo::new(move |_| {
        let (mut rack, miss) = (review.rack.get()?, review.miss.get()?);
        if review.progress.get() == Some(Progress::Shown) {
            _ = rack.lay_out(&miss.best.0);
        }
        Some(rack)
    });
    let board = Memo::new(move |_| {
        let step = review.miss.get().map_or(turns.len(), |miss| miss.step);
        BoardView::with_rack(&turns[..step], rack.get(), false)
    });
    let (edit, rack_grid): (Edit, _) =
        (Callback::new(move |gesture| _ = review.make(gesture)), GridHandle::new(1, 7));
    let drag = tile_drag(grid, rack_grid, edit);
    view! {
        <div class="words reviewed" class:race=is_race>
            <div class="field-of-play">
                <Board
                    board
                    is_race
                    grid
                    drag
                    on_tap=Callback::new(move |cell| _ = review.make(|rack| rack.tap_cell(cell)))
                />
            </div>
            <RackRow
                rack
                grid=rack_grid
                drag
                on_tap=Callback::new(move |slot| _ = review.make(|rack| rack.tap_slot(slot)))
            />
            <Held rack drag />
            <NameBlank rack edit />
        </div>
    }
}

/// A seat's lead over its nearest rival, before each turn and at the end, when the tiles left are paid for.
fn lead_graph(
    turns: &[TurnView],
    finals: Vec<i32>,
    seat: Seat,
    who: &Term,
    misses: Memo<Vec<Miss>>,
    here: Signal<usize>,
) -> AnyView {
    let lead = |totals: &[f64]| {
        let rivals = totals.iter().enumerate().filter(|&(other, _)| other != seat.0);
        totals[seat.0] - rivals.map(|(_, &total)| total).fold(f64::MIN, f64::max)
    };
    let (mut totals, mut leads) = (vec![0.0; finals.len()], Vec::new());
    for turn in turns {
        leads.push(lead(&totals));
        totals[turn.seat.0] += f64::from(turn.score);
    }
    leads.push(lead(&finals.into_iter().map(f64::from).collect::<Vec<_>>()));
    let span = 2.0 * leads.iter().map(|lead| lead.abs()).fold(20.0, f64::max);
    let reading = Callback::new(move |point: f64| {
        let points = i32::from(nearest((point - 0.5).abs() * span));
        text::signed(if point < 0.5 { -points } else { points })
    });
    let (title, len) = (t!(words_review_graph, who), leads.len());
    let points: Vec<_> = leads.iter().map(|lead| 0.5 + lead / span).collect();
    let marks =
        Signal::derive(move || misses.read().iter().map(|miss| miss.step).collect::<Vec<_>>());
    view! { <Graph title points len marks here reading /> }.into_any()
}
