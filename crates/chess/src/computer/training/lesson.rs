//! Positions, and what they turned out to be worth.

use std::iter::zip;

use super::{Played, expectation};
use crate::{
    Game, Position,
    computer::eval::{self, OPENING, WON},
};

/// How much of a position's worth is taken from what followed, and not from its own search. Hindsight
/// sees further, but also sees blunders that had nothing to do with the position.
const HINDSIGHT: f32 = 0.78;

/// A quiet position, from the side to move's point of view.
pub struct Lesson {
    pub(super) features: [Box<[u16]>; 2],
    pub(super) material: f32,
    /// From 0 in the endgame to 1 in the opening.
    pub(super) phase: f32,
    /// The share of a lead that counts, for each side.
    pub(super) chances: [f32; 2],
    /// The share of the point to expect.
    pub(super) truth: f32,
}

impl Played {
    /// What the game teaches.
    #[expect(clippy::cast_precision_loss, reason = "values and phases are small")]
    pub fn lessons(&self) -> Vec<Lesson> {
        let Ok(game) = Game::from_uci(Position::default(), &self.moves) else { return Vec::new() };
        let (mut truth, mut lessons) = (self.result, Vec::new());
        let plies = zip(game.positions(), game.moves()).rev();
        for ((position, &mv), &value) in zip(plies, self.values.iter().rev()) {
            truth = HINDSIGHT * (1.0 - truth) + (1.0 - HINDSIGHT) * expectation(value as f32);
            let board = position.board();
            // The search deals with these, and the evaluation need not.
            let is_sharp = position.victim(mv).is_some() || mv.promotion.is_some();
            if is_sharp || !board.checkers().is_empty() || value.abs() >= WON {
                continue;
            }
            let (us, (material, phase)) = (board.side_to_move(), eval::material(board));
            lessons.push(Lesson {
                features: eval::features(board).map(|side| side.as_slice().into()),
                material: material as f32,
                phase: phase as f32 / OPENING as f32,
                chances: [us, !us]
                    .map(|side| f32::from(eval::winning_chances(board, side)) / 100.0),
                truth,
            });
        }
        lessons
    }
}
