//! Iterative deepening, and the state that one search shares among its nodes.

mod corrections;
mod history;
mod learning;
mod node;
mod picker;
mod pruning;
mod quiescence;
mod table;
mod threats;
mod value;
mod window;

use cozy_chess::{Board, Move};

use super::{
    Limits, Progress, after,
    eval::{self, Weights},
    legal_moves,
};
use crate::Game;
use corrections::Corrections;
use history::{Context, Gesture, History, Path};
use picker::Picker;
use table::{Finding, TranspositionTable};
use threats::Threats;
use value::{DECISIVE, DEEPEST_PLY, INFINITE};
use window::Window;

/// What is kept from one move to the next.
pub struct Memory {
    table: TranspositionTable,
    history: History,
    corrections: Corrections,
    weights: Weights,
}

impl Memory {
    pub fn new(table_megabytes: usize, weights: Weights) -> Self {
        let table = TranspositionTable::new(table_megabytes);
        Self { table, history: History::new(), corrections: Corrections::new(), weights }
    }
}

/// A limit was reached, and the search is unwinding.
struct Stopped;

/// A move, as the statistics know it.
#[derive(Clone, Copy)]
struct Step {
    gesture: Gesture,
    /// Only for a quiet move of the main search.
    path: Option<Path>,
}

impl Step {
    fn of(board: &Board, mv: Move) -> Self {
        Self { gesture: Gesture::of(board, mv), path: None }
    }
}

/// What is known about one ply of the line being searched.
#[derive(Default)]
struct Frame {
    /// Nothing in check.
    eval: Option<i32>,
    /// Worked out when it is first needed.
    context: Option<Context>,
    /// The move being tried, or nothing for a pass.
    step: Option<Step>,
    /// Whether the move being tried is expected to fail.
    expects_refutation: bool,
    /// The quiet move that last refuted a line here.
    killer: Option<Move>,
    /// How many lines have been refuted at this ply, under the position two plies up.
    refutations: u32,
    picker: Picker,
    /// The moves that have been tried, and refuted nothing.
    failures: Vec<Move>,
}

pub struct Search<'a> {
    memory: &'a mut Memory,
    limits: Limits<'a>,
    nodes: u64,
    ply: u8,
    frames: Vec<Frame>,
    /// The hashes of the positions before the present one, in the game and then in the search.
    trail: Vec<u64>,
    best: Option<Move>,
}

impl<'a> Search<'a> {
    pub fn new(memory: &'a mut Memory, game: &Game, limits: Limits<'a>) -> Self {
        memory.table.age(limits.are_brief());
        let mut trail: Vec<_> = game.repeatable().iter().map(|then| then.board().hash()).collect();
        trail.pop();
        let frames = (0..=DEEPEST_PLY + 1).map(|_| Frame::default()).collect();
        Self { memory, limits, nodes: 0, ply: 0, frames, trail, best: None }
    }

    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The moves that it may choose among.
    pub fn choices(&self, board: &Board) -> Vec<Move> {
        legal_moves(board).into_iter().filter(|&mv| self.may_choose(board, mv)).collect()
    }

    fn may_choose(&self, board: &Board, mv: Move) -> bool {
        self.limits.allow(crate::Move::from_cozy(board, mv))
    }

    /// What a position looks to be worth, without a search.
    pub fn glance(&self, board: &Board) -> i32 {
        eval::evaluate(board, &self.memory.weights)
    }

    /// Searches ever deeper, until a limit is reached or a depth ends with `enough` nodes visited.
    /// Gives the best move, counting the depth that was cut short, and the last whole depth's value.
    pub fn deepen_past(&mut self, board: &Board, enough: u64) -> Option<(Move, i32)> {
        let legal = self.choices(board);
        self.best = Some(*legal.first()?);
        let mut value = 0;
        for depth in 1..DEEPEST_PLY {
            let guess = (depth > 4).then_some(value);
            let Ok(found) = self.aspire(board, depth.into(), guess) else { break };
            value = found;
            let (nodes, verdict) = (self.nodes, value::verdict(value));
            self.limits.report(|| Progress {
                depth,
                nodes,
                verdict,
                line: self.line(board, depth),
            });
            let is_proven = i32::from(depth) > 2 * value::plies_to_mate(value);
            let is_forced = legal.len() == 1 && self.limits.is_timed();
            if is_proven || is_forced || nodes >= enough || !self.limits.allow_depth(depth + 1) {
                break;
            }
        }
        Some((self.best?, value))
    }

    /// What one move is worth when searched this deep, unless a limit is reached first.
    pub fn rate(&mut self, board: &Board, mv: Move, depth: i32) -> Option<i32> {
        let (step, next) = (Step::of(board, mv), after(board, mv));
        self.descend(board, Some(step), |search| search.node(&next, depth - 1, Window::FULL)).ok()
    }

    /// Searches a narrow window around the last depth's value, and widens it until it holds.
    fn aspire(&mut self, board: &Board, depth: i32, guess: Option<i32>) -> Result<i32, Stopped> {
        let (mut margin, mut haste) = (12, 0);
        let around = |guess| Window { alpha: guess - margin, beta: guess + margin };
        let mut window = guess.map_or(Window::FULL, around);
        loop {
            let value = self.node(board, depth - haste, window)?;
            margin *= 2;
            if value <= window.alpha {
                window.alpha = (value - margin).max(-INFINITE);
                haste = 0;
            } else if value >= window.beta {
                window.beta = (value + margin).min(INFINITE);
                // A move that is better than hoped needs less proof.
                haste = (haste + 1).min(2);
            } else {
                return Ok(value);
            }
        }
    }

    /// The best move, and those that the table expects after it.
    fn line(&self, board: &Board, depth: u8) -> Vec<crate::Move> {
        let (mut board, mut next, mut line) = (board.clone(), self.best, Vec::new());
        while let Some(mv) = next.filter(|_| line.len() < depth.into()) {
            line.push(crate::Move::from_cozy(&board, mv));
            board.play_unchecked(mv);
            next = self.memory.table.get(&board, 0).and_then(|finding| finding.best);
        }
        line
    }

    /// Runs `search` one ply below `board`, and gives its value from this side's point of view.
    fn descend(
        &mut self,
        board: &Board,
        step: Option<Step>,
        search: impl FnOnce(&mut Self) -> Result<i32, Stopped>,
    ) -> Result<i32, Stopped> {
        self.frame().step = step;
        self.trail.push(board.hash());
        self.ply += 1;
        self.frame().context = None;
        let value = search(self);
        self.ply -= 1;
        self.trail.pop();
        Ok(-value?)
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.limits.are_reached(self.nodes) { Err(Stopped) } else { Ok(()) }
    }

    fn is_drawn(&self, board: &Board) -> bool {
        let quiet_plies = board.halfmove_clock();
        let mut repeats = self.trail.iter().rev().zip(1..=quiet_plies).skip(3).step_by(2);
        let mut repeat = || repeats.find(|&(&hash, _)| hash == board.hash()).map(|(_, back)| back);
        // What was repeated once inside the search can be repeated again.
        repeat().is_some_and(|back| back < self.ply || repeat().is_some())
            || quiet_plies >= 100 && board.status() != cozy_chess::GameStatus::Won
            || eval::is_dead(board)
    }

    /// The evaluation as the table keeps it, and as experience and the fifty-move rule amend it.
    fn evaluate(&mut self, board: &Board, known: Option<Finding>) -> (i32, i32) {
        if !board.checkers().is_empty() {
            // Nobody asks, since a side in check cannot stand still.
            return (0, 0);
        }
        let raw = known.map_or_else(|| self.glance(board), |finding| finding.eval);
        if known.is_none() {
            self.memory.table.put(board, self.ply, Finding::unsearched(raw));
        }
        if raw.abs() > eval::WON {
            // Either amendment would drown the small steps that lead to mate.
            return (raw, raw);
        }
        let fading = 200 - i32::from(board.halfmove_clock());
        let amended = raw * fading / 200 + self.memory.corrections.get(board);
        (raw, amended.clamp(-DECISIVE, DECISIVE))
    }

    fn frame(&mut self) -> &mut Frame {
        &mut self.frames[usize::from(self.ply)]
    }

    fn earlier(&self, plies: u8) -> Option<&Frame> {
        self.frames.get(usize::from(self.ply.checked_sub(plies)?))
    }

    fn later(&mut self, plies: usize) -> &mut Frame {
        &mut self.frames[usize::from(self.ply) + plies]
    }

    fn context(&mut self, board: &Board) -> Context {
        if let Some(context) = self.frame().context {
            return context;
        }
        let earlier = [1, 2, 4].map(|plies| Some(self.earlier(plies)?.step?.gesture));
        *self.frame().context.insert(Context { earlier, threats: Threats::on(board) })
    }

    fn load_captures(&mut self, board: &Board) {
        self.frames[usize::from(self.ply)].picker.load_captures(board, &self.memory.history);
    }

    fn add_quiets(&mut self, board: &Board) {
        let (context, frame) = (self.context(board), &mut self.frames[usize::from(self.ply)]);
        frame.picker.add_quiets(board, &self.memory.history, &context, frame.killer);
    }
}
