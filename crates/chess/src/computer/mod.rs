//! The computer opponent. It works in cozy-chess's own types, and no rule depends on it.

mod amateur;
mod book;
mod eval;
mod exchange;
mod level;
mod limits;
mod search;
#[cfg(feature = "training")]
pub mod training;

use std::time::Duration;

use rand::{Rng, RngExt};

use crate::{Game, Move};
use amateur::Amateur;
pub use level::Level;
pub use limits::{Limits, Progress, Verdict};
use search::{Memory, Search};

const CAPTAINS_NODES: u64 = 5_000;

/// An opponent. Keep one for a whole game, since each search helps the next.
///
/// ```
/// use chess::{Computer, Game, Level, Limits};
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let game = Game::new("6k1/5ppp/8/8/8/8/8/R3K3 w".parse()?);
/// let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
/// let best = Computer::new(Level::Admiral).choose(&game, Limits::default().with_depth(4), &mut rng);
/// assert_eq!(best, Some(game.position().read_move("Ra8#")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Computer {
    level: Level,
    memory: Memory,
    uses_book: bool,
    nodes: u64,
}

impl Computer {
    /// An opponent of this level. The Admiral takes 18 MB of memory, and the others 3 MB.
    pub fn new(level: Level) -> Self {
        let table_megabytes = if level == Level::Admiral { 16 } else { 1 };
        let uses_book = level >= Level::Lieutenant;
        let memory = Memory::new(table_megabytes, eval::Weights::trained());
        Self { level, memory, uses_book, nodes: 0 }
    }

    /// Searches from the first move, instead of varying its openings from a small book.
    #[must_use]
    pub fn without_book(self) -> Self {
        Self { uses_book: false, ..self }
    }

    /// Its move, unless there is no legal one. Whether the game has an outcome is not its concern.
    pub fn choose(&mut self, game: &Game, limits: Limits, rng: &mut impl Rng) -> Option<Move> {
        self.nodes = 0;
        let known = self.uses_book.then(|| book::choose(game, rng)).flatten();
        if known.is_some_and(|mv| limits.allow(mv)) {
            return known;
        }
        let limits =
            if self.level == Level::Captain { limits.with_nodes(CAPTAINS_NODES) } else { limits };
        let board = game.position().board();
        let mut search = Search::new(&mut self.memory, game, limits);
        let choice = match self.level {
            Level::Recruit => return grab(game, &limits, rng),
            Level::Cadet => Amateur::CADET.choose(&mut search, board, rng),
            Level::Ensign => Amateur::ENSIGN.choose(&mut search, board, rng),
            Level::Lieutenant => Amateur::LIEUTENANT.choose(&mut search, board, rng),
            Level::Captain | Level::Admiral => {
                search.deepen_past(board, u64::MAX).map(|(mv, _)| mv)
            }
        };
        self.nodes = search.nodes();
        choice.map(|mv| Move::from_cozy(board, mv))
    }

    /// How many positions it visited for its last move.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How long to think, with this much `left` on a clock that gains `increment` a move.
    pub fn time_for_move(left: Duration, increment: Duration) -> Duration {
        /// Never spent on thinking: a busy machine may be this slow to pass the move on.
        const RESERVE: Duration = Duration::from_millis(300);
        let spare = left.saturating_sub(RESERVE);
        (spare / 30).saturating_add(increment / 4 * 3).min(spare / 3)
    }
}

/// Takes the most valuable piece on offer, or else moves at random.
fn grab(game: &Game, limits: &Limits, rng: &mut impl Rng) -> Option<Move> {
    let position = game.position();
    let loot = |mv| position.victim(mv).map(crate::Role::worth);
    let choices = position.legal_moves().into_iter().filter(|&mv| limits.allow(mv));
    choices.max_by_key(|&mv| (loot(mv), rng.random::<u32>()))
}

fn legal_moves(board: &cozy_chess::Board) -> Vec<cozy_chess::Move> {
    let mut legal = Vec::new();
    board.generate_moves(|moves| {
        legal.extend(moves);
        false
    });
    legal
}

fn after(board: &cozy_chess::Board, mv: cozy_chess::Move) -> cozy_chess::Board {
    let mut next = board.clone();
    next.play_unchecked(mv);
    next
}
