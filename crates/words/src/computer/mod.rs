//! The computer opponent. It is given only a [`View`].

mod amateur;
mod endgame;
mod expert;
mod level;
mod lookahead;
#[cfg(feature = "training")]
pub mod training;
mod values;

use rand::Rng;

use crate::{Action, Dictionary, Mode, Play, RACK_SIZE, Tile, View, Word, board::spellings, score};
use amateur::Amateur;
pub use level::Level;

impl Level {
    /// Its turn, which is always legal. Of a rack that is too full, it looks at seven tiles.
    pub fn choose(self, view: &View, dictionary: &Dictionary, rng: &mut impl Rng) -> Action {
        let view = &View { rack: view.rack.iter().take(RACK_SIZE).collect(), ..view.clone() };
        let word = match self {
            Self::Cadet => Amateur::CADET.choose(view, dictionary, rng),
            Self::Ensign => Amateur::ENSIGN.choose(view, dictionary, rng),
            Self::Captain => view.top_play(dictionary).map(|(action, _)| action),
            Self::Admiral => return expert::choose(view, dictionary, rng),
        };
        word.unwrap_or_else(|| start_afresh(view))
    }
}

impl View {
    /// The play that scores most without a rude word, and its score.
    pub fn top_play(&self, dictionary: &Dictionary) -> Option<(Action, u32)> {
        let (top, _) = favourites(self, dictionary, 1, |play| play.score().cast_signed()).pop()?;
        Some((top.action(), top.score()))
    }
}

/// A word that can be played, in either mode.
#[derive(Clone)]
enum Candidate {
    Placed(Play),
    Spelt(Word),
}

impl Candidate {
    const fn word(&self) -> &Word {
        match self {
            Self::Placed(play) => &play.placement().word,
            Self::Spelt(word) => word,
        }
    }

    fn score(&self) -> u32 {
        match self {
            Self::Placed(play) => play.score(),
            Self::Spelt(word) => score(&word.spelling()).unwrap_or(0),
        }
    }

    fn action(&self) -> Action {
        match self {
            Self::Placed(play) => Action::Place(play.placement().clone()),
            Self::Spelt(word) => Action::Spell(word.clone()),
        }
    }

    /// Its own word, and those that it makes across.
    fn words(&self, view: &View) -> Vec<String> {
        match self {
            Self::Placed(play) => view.board.words(play),
            Self::Spelt(word) => vec![word.spelling()],
        }
    }
}

/// The few polite words with the highest `appeal`, best first, each with its appeal.
fn favourites(
    view: &View,
    dictionary: &Dictionary,
    few: usize,
    mut appeal: impl FnMut(&Candidate) -> i32,
) -> Vec<(Candidate, i32)> {
    let mut best: Vec<(Candidate, i32)> = Vec::new();
    let mut consider = |candidate: Candidate| {
        let appeal = appeal(&candidate);
        let place = best.partition_point(|&(_, rival)| rival >= appeal);
        if place < few && !candidate.words(view).iter().any(|word| dictionary.is_rude(word)) {
            best.insert(place, (candidate, appeal));
            best.truncate(few);
        }
    };
    if view.mode == Mode::Board {
        view.board.each_play(view.rack, dictionary, &mut |play| consider(Candidate::Placed(play)));
    } else {
        spellings(view.rack, dictionary).into_iter().map(Candidate::Spelt).for_each(consider);
    }
    best
}

/// With no word to play, swaps all but the blanks if it may.
fn start_afresh(view: &View) -> Action {
    let letters = view.rack.iter().filter(|&tile| tile != Tile::Blank);
    let swap = Action::Swap(letters.take(view.in_bag.min(RACK_SIZE)).collect());
    if view.judge(&swap).is_ok() { swap } else { Action::Pass }
}
