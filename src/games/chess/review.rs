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
    text::number,
};
use crate::{
    browser::{Analysis, WorkerClient},
    play::{is_coached, review_frame},
    ui::{Card, Graph, GridHandle, Moments, MoveField, Progress, Stepper},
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
        let ([from, to], side) = ([before, after].map(percent), position.turn().name());
        let reply = self
            .best(step + 1)
            .map(|reply| format!(" It allows {}.", self.position(step + 1).san(reply)));
        let name = match (before, after) {
            (1.0.., _) => "A missed checkmate",
            (_, ..=0.0) => "This allowed checkmate",
            (0.65.., 0.35..0.55) => "The lead was lost",
            _ if before - after >= 0.25 => "A big mistake",
            _ => "A mistake",
        };
        let is_end =
            step + 1 == self.game.read_value().moves().len() && (after - 0.5).abs() < f64::EPSILON;
        let (name, reply) = if is_end { ("Letting it end in a draw", None) } else { (name, reply) };
        let best = self
            .best(step)
            .map(|best| format!("{} was best: {}.", position.san(best), position.describe(best)));
        Card {
            when: format!("{} {}", number(&position), position.san(played)),
            name: name.into(),
            cost: format!("−{}%", from - to),
            reason: format!(
                "{side}’s chances fell from {from}% to {to}%.{}",
                reply.unwrap_or_default()
            ),
            answer: best,
            lesson: None,
        }
    }

    /// Judges a second try, and tells whether it could be read.
    fn attempt(self, text: &str) -> bool {
        let Some(swing @ Swing { step, before, .. }) = self.swing() else { return false };
        let say = move |remark| self.progress.set(Some(Progress::Trying(Some(remark))));
        let position = self.position(step);
        let Ok(tried) = position.read_move(text).map_err(|error| say(error.to_string())) else {
            return false;
        };
        let (san, is_played) = (position.san(tried), self.game.read_value().moves()[step] == tried);
        self.worker.ask(&Assess(after(position, tried).to_string()), move |answer| {
            match answer.map(|assessment| 1.0 - assessment.chance) {
                _ if is_played => say(format!("{san} is what was played. Look for better.")),
                None => say("That move could not be judged. Check your connection.".into()),
                Some(chance) if swing.is_fixed_by(chance) || self.best(step) == Some(tried) => {
                    self.found.set(Some(tried));
                    self.progress.set(Some(Progress::Found(format!(
                        "{san}: that is the best, or as good."
                    ))));
                }
                Some(chance) if percent(chance) == percent(before) => {
                    say(format!("{san} gives away more than it must. Look for better."));
                }
                Some(chance) => say(format!(
                    "{san} leaves {}%, and the best move {}%.",
                    percent(chance),
                    percent(before)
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
    let headline = Signal::derive(move || {
        ["No big mistakes", "One turning point", "Two turning points", "Three turning points"]
            [swings.read().len()]
        .into()
    });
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
                format!("Find a better move for {}.", review.position(ply.get()).turn().name())
            })
            begin
        >
            <MoveField
                label="Move to try"
                example="Nf3"
                action="Try"
                text=RwSignal::default()
                begins=|key| key.is_ascii_alphanumeric()
                submit=Callback::new(move |text: String| review.attempt(&text))
                board=grid
                keeps_case=true
            />
        </Moments>
        <Graph
            title=format!("{}’s chances", side.name())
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
    let place = move || {
        let position = review.position(ply.get());
        let next =
            review.game.read_value().moves().get(ply.get()).map(|&played| position.san(played));
        next.map_or("The end".into(), |san| format!("Before {} {san}", number(&position)))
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

fn after(position: Position, legal: Move) -> Position {
    Game::replay(position.clone(), &[legal]).map_or(position, |game| game.position().clone())
}

fn percent(chance: f64) -> u16 {
    nearest(100.0 * chance)
}
