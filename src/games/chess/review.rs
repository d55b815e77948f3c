//! A game's turning points, to try again.

use chess::{Color, Game, Move, Position};
use coach::{Swing, turning_points};
use leptos::prelude::*;
use matches::chess::Chess;
use store::SavedMatch;
use workers::{
    chess::{Assess, Assessment},
    nearest,
};

use super::{
    board::{Board, BoardView},
    move_field::MoveField,
    text::{describe, notation, number, sentences},
};
use crate::{
    browser::{Analysis, WorkerClient},
    play::{is_coached, review_frame},
    text::{Explain, Localised},
    ui::{Card, Graph, GridHandle, Moments, Progress, Stepper},
};

#[derive(Clone, Copy)]
struct Review {
    game: StoredValue<Game>,
    analysis: Analysis<Assessment>,
    swings: Memo<Vec<Swing>>,
    chosen: RwSignal<usize>,
    /// The position that the player has stepped to, away from the chosen moment.
    browsed: RwSignal<Option<usize>>,
    progress: RwSignal<Option<Progress>>,
    /// The move that was found.
    found: RwSignal<Option<Move>>,
    worker: WorkerClient,
}

impl Review {
    fn swing(self) -> Option<Swing> {
        self.swings.read().get(self.chosen.get()).copied()
    }

    fn ply(self) -> usize {
        let last = self.game.read_value().moves().len();
        self.browsed.get().or_else(|| self.swing().map(|swing| swing.step)).unwrap_or(last)
    }

    /// Ends any try, and shows a position, or with none the chosen moment.
    fn go_to(self, ply: Option<usize>) {
        // Until then the worker's question is the analysis's own.
        if self.analysis.is_done() {
            self.worker.cancel();
        }
        self.progress.set(None);
        self.browsed.set(ply);
    }

    fn position(self, ply: usize) -> Position {
        self.game.read_value().positions()[ply].clone()
    }

    fn best(self, ply: usize) -> Option<Move> {
        self.position(ply).read_move(self.analysis.answers.read().get(ply)?.best.as_ref()?).ok()
    }

    fn board(self) -> BoardView {
        let (ply, game) = (self.ply(), self.game.read_value());
        let (position, led_here) =
            (self.position(ply), ply.checked_sub(1).map(|previous| game.moves()[previous]));
        let board = BoardView { last: led_here, ..BoardView::still(position) };
        match (self.progress.get(), self.found.get()) {
            (Some(Progress::Trying(_)), _) => {
                BoardView { mover: Some(board.position.turn()), ..board }
            }
            (Some(Progress::Found(_)), Some(found)) => {
                BoardView { last: Some(found), ..BoardView::still(after(board.position, found)) }
            }
            (Some(_), _) => BoardView { hint: self.best(ply), ..board },
            (None, _) if self.browsed.read().is_none() => {
                BoardView { blunder: game.moves().get(ply).copied(), ..board }
            }
            (None, _) => board,
        }
    }

    fn card(self, &Swing { step, before, after }: &Swing) -> Card {
        let (position, played) = (self.position(step), self.game.read_value().moves()[step]);
        let [from, to] = [before, after].map(percent);
        let fall =
            t!(chess_review_fall, color = position.turn().localised(), before = from, after = to);
        let reply = self.best(step + 1).map(|reply| {
            t!(chess_review_reply, notation = notation(&self.position(step + 1), reply))
        });
        let name = match (before, after) {
            (1.0.., _) => t!(chess_review_missed_mate),
            (_, ..=0.0) => t!(chess_review_allowed_mate),
            (0.65.., 0.35..0.55) => t!(chess_review_lost_lead),
            _ if before - after >= 0.25 => t!(chess_review_big_mistake),
            _ => t!(chess_review_mistake),
        };
        let is_end =
            step + 1 == self.game.read_value().moves().len() && (after - 0.5).abs() < f64::EPSILON;
        let (name, reply) =
            if is_end { (t!(chess_review_allowed_draw), None) } else { (name, reply) };
        let best = self.best(step).map(|best| {
            t!(
                chess_review_best,
                notation = notation(&position, best),
                description = describe(&position, best)
            )
        });
        Card {
            when: numbered(&position, played),
            name: name.into(),
            cost: t!(chess_review_cost, percent = from - to),
            reason: sentences([fall].into_iter().chain(reply)),
            answer: best,
            lesson: None,
        }
    }

    /// Judges a second try, and tells whether it could be read.
    fn attempt(self, text: &str) -> bool {
        let Some(swing @ Swing { step, before, .. }) = self.swing() else { return false };
        let say = move |remark| self.progress.set(Some(Progress::Trying(Some(remark))));
        let position = self.position(step);
        let Ok(tried) = position.read_move(text).map_err(|error| say(error.explain())) else {
            return false;
        };
        let notation = notation(&position, tried);
        let is_played = self.game.read_value().moves()[step] == tried;
        self.worker.ask(&Assess(after(position, tried).to_string()), move |answer| {
            match answer.map(|assessment| 1.0 - assessment.chance) {
                _ if is_played => say(t!(chess_review_same, notation)),
                None => say(t!(chess_review_failed).into()),
                Some(chance) if swing.is_fixed_by(chance) || self.best(step) == Some(tried) => {
                    self.found.set(Some(tried));
                    self.progress.set(Some(Progress::Found(t!(chess_review_found, notation))));
                }
                Some(chance) if percent(chance) == percent(before) => {
                    say(t!(chess_review_close, notation));
                }
                Some(chance) => say(t!(
                    chess_review_worse,
                    notation,
                    chance = percent(chance),
                    best = percent(before)
                )),
            }
        });
        true
    }
}

/// The review of a finished or an imported game.
pub fn review(saved: &SavedMatch<Chess>) -> Option<AnyView> {
    let Chess { game, imported, .. } = saved.record.game.clone();
    let last = Some(game.moves().len()).filter(|_| saved.is_finished() || imported.is_some())?;
    let side = saved.record.players.you().map_or(Color::White, Color::from);
    let coached = Color::BOTH.map(|side| is_coached(saved, side.into()));
    let (worker, positions) = (WorkerClient::new(), game.positions().iter());
    let analysis =
        Analysis::of(positions.map(|position| Assess(position.to_string())).collect(), worker);
    // A position alone does not show a repetition.
    let played_out = Game::replay(game.positions()[0].clone(), game.moves()).ok()?.outcome();
    let is_drawn =
        move |ply| ply == last && played_out.is_some_and(|outcome| outcome.winner().is_none());
    let chance =
        move |ply: usize| if is_drawn(ply) { 0.5 } else { analysis.answers.read()[ply].chance };
    let game = StoredValue::new(game);
    let swings = Memo::new(move |_| {
        let (game, values) = (game.read_value(), analysis.answers.read());
        let is_missed = |step: usize| {
            is_drawn(step + 1) || values[step].best != Some(game.moves()[step].to_string())
        };
        let steps = (0..last).filter(|&step| {
            analysis.is_done() && coached[game.positions()[step].turn()] && is_missed(step)
        });
        turning_points(steps.map(|step| Swing {
            step,
            before: chance(step),
            after: 1.0 - chance(step + 1),
        }))
    });
    let (chosen, browsed, progress, found) = Default::default();
    let review = Review { game, analysis, swings, chosen, browsed, progress, found, worker };

    let points = Signal::derive(move || {
        let own =
            |ply| if review.position(ply).turn() == side { chance(ply) } else { 1.0 - chance(ply) };
        (0..analysis.answers.read().len()).map(own).collect::<Vec<_>>()
    });
    let headline = Signal::derive(move || t!(chess_review_headline, count = swings.read().len()));
    let grid = GridHandle::new(8, 8);
    let begin = Callback::new(move |is_starting: bool| {
        review.go_to(None);
        if is_starting {
            grid.focus();
        }
    });
    let ply = Signal::derive(move || review.ply());
    let board = view! { <SteppedBoard review grid is_flipped=side == Color::Black /> };
    let findings = view! {
        <Moments
            cards=Memo::new(move |_| swings.read().iter().map(|swing| review.card(swing)).collect())
            chosen
            progress
            prompt=Signal::derive(move || {
                t!(chess_review_prompt, color = review.position(ply.get()).turn().localised())
            })
            begin
        >
            <MoveField
                label=t!(chess_review_field_label)
                action=t!(chess_review_field_action)
                submit=move |text: &str| review.attempt(text)
                board=grid
            />
        </Moments>
        <Graph
            title=t!(chess_review_graph, color = side.localised())
            points
            len=last + 1
            marks=Signal::derive(move || {
                swings.read().iter().map(|swing| swing.step).collect::<Vec<_>>()
            })
            here=ply
        />
    };
    Some(review_frame(saved, analysis, headline, board.into_any(), findings.into_any()))
}

#[component]
fn SteppedBoard(review: Review, grid: GridHandle, is_flipped: bool) -> impl IntoView {
    let (ply, last) =
        (Signal::derive(move || review.ply()), review.game.read_value().moves().len());
    let place = move || match review.game.read_value().moves().get(ply.get()) {
        Some(&next) => {
            t!(chess_review_before, notation = numbered(&review.position(ply.get()), next))
        }
        None => t!(chess_review_end).into(),
    };
    view! {
        <div class:flipped=is_flipped>
            <Board
                board=Memo::new(move |_| review.board())
                is_flipped
                grid
                on_move=Callback::new(move |next: Move| _ = review.attempt(&next.to_string()))
                on_touch=Callback::new(|()| ())
            />
        </div>
        <div class="buttons stepper">
            <Stepper step=ply last go_to=Callback::new(move |ply| review.go_to(Some(ply)))>
                {place}
            </Stepper>
        </div>
    }
}

/// `12. Nf3`.
fn numbered(position: &Position, next: Move) -> String {
    format!("{} {}", number(position), notation(position, next))
}

fn after(position: Position, legal: Move) -> Position {
    Game::replay(position.clone(), &[legal]).map_or(position, |game| game.position().clone())
}

fn percent(chance: f64) -> u16 {
    nearest(100.0 * chance)
}
