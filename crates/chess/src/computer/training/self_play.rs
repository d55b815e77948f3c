//! Very quick games of the computer against itself.

use rand::{Rng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::Student;
use crate::{
    Game, Limits, Move,
    computer::search::{Memory, Search},
};

/// Many rough games teach more than a few careful ones.
const NODES: u64 = 300;
/// A game ends once the search has seen this lead for a few plies.
const HOPELESS: i32 = 1100;
/// And is drawn after this many plies without a capture or a pawn move.
const AIMLESS: u16 = 50;

/// A game from the starting position.
#[derive(Serialize, Deserialize)]
pub struct Played {
    pub(super) moves: String,
    /// What the side to move made of its position, for all but the first, random, moves.
    pub(super) values: Vec<i32>,
    /// The share of the point that goes to the side to move at the end.
    pub(super) result: f32,
}

impl Student {
    /// Plays games with what it knows now.
    pub fn play(&self, games: usize, rng: &mut impl Rng) -> Vec<Played> {
        let mut memory = Memory::new(1, self.weights());
        std::iter::repeat_with(|| play(&mut memory, rng)).flatten().take(games).collect()
    }
}

/// Nothing, if the random moves ended the game.
fn play(memory: &mut Memory, rng: &mut impl Rng) -> Option<Played> {
    let (mut game, mut values) = (Game::default(), Vec::<i32>::new());
    for _ in 0..rng.random_range(4..=9) {
        game.play(*game.position().legal_moves().choose(rng)?).ok()?;
    }
    let result = loop {
        if let Some(outcome) = game.outcome() {
            break if outcome.winner().is_some() { 0.0 } else { 0.5 };
        } else if let Some(recent) = values.last_chunk::<4>()
            && recent.iter().all(|value| value.abs() >= HOPELESS)
        {
            break f32::from(recent[3] < 0);
        } else if game.position().quiet_plies() >= AIMLESS {
            break 0.5;
        }
        let board = game.position().board();
        let mut search = Search::new(memory, &game, Limits::default());
        let (best, value) = search.deepen_past(board, NODES)?;
        game.play(Move::from_cozy(board, best)).ok()?;
        values.push(value);
    };
    Some(Played { moves: game.uci(), values, result })
}
