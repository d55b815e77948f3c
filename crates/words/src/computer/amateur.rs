//! The lower levels, which play an everyday word for a modest score, as a casual player would.

use rand::{Rng, RngExt};

use super::favourites;
use crate::{Action, Dictionary, Mode, View};

/// What a word that a beginner would not know takes from a play's appeal: more than all else.
const RARE: i32 = 100_000;

pub struct Amateur {
    /// The most letters in its word, unless only a longer one will go.
    longest: usize,
    /// About what it hopes to score in a turn: on the board, and in a race.
    ambition: [i32; 2],
}

impl Amateur {
    pub const CADET: Self = Self { longest: 4, ambition: [13, 6] };
    pub const ENSIGN: Self = Self { longest: 6, ambition: [23, 10] };

    pub fn choose(&self, view: &View, words: &Dictionary, rng: &mut impl Rng) -> Option<Action> {
        let ambition = self.ambition[usize::from(view.mode == Mode::Race)];
        let hope = rng.random_range(ambition / 2..=ambition * 3 / 2);
        let (choice, appeal) = favourites(view, words, 1, |candidate| {
            let (word, miss) = (candidate.word(), (candidate.score().cast_signed() - hope).abs());
            let excess = word.iter().skip(self.longest).map(|_| 1000).sum::<i32>();
            let is_rare = candidate.words(view).iter().any(|word| !words.is_everyday(word));
            let drawbacks = 30 * i32::from(word.len() == 2) + RARE * i32::from(is_rare);
            rng.random_range(0..20) - 10 * miss - excess - drawbacks
        })
        .pop()?;
        // Knowing no word, it would rather swap or pass.
        (appeal > -RARE / 2).then(|| choice.action())
    }
}
