//! Learning the Admiral's values from its games against itself.
//!
//! Kept tiles are worth what their player's next turn brings above the average: its score, and the
//! worth of what that turn keeps in its turn. A covered square is worth how much better than expected
//! the player's next turn goes, less the same for the other's. Both are fitted by ridge regression.
//!
//! This serves `examples/learn.rs`, and is no part of the crate's API.

use std::{fmt::Write, iter::zip};

use rand::Rng;

use super::{
    expert,
    values::{BALANCE, FEATURES, PAIRS, SQUARES, Values, kept_features, laid_feature},
};
use crate::{Cell, Dictionary, Face, Game, Mode, Play, RACK_SIZE, Tile};

/// One turn that was played while the bag could still refill the rack.
struct Note {
    score: f64,
    kept: Vec<usize>,
    laid: Vec<usize>,
}

/// Values that are being learned, and the games that they are learned from.
pub struct Student {
    mode: Mode,
    values: Vec<f64>,
    games: Vec<Vec<Note>>,
}

impl Student {
    /// One that knows nothing, and so takes the top score.
    pub fn new(mode: Mode) -> Self {
        Self { mode, values: vec![0.0; FEATURES], games: Vec::new() }
    }

    /// Plays more games with what it knows, and then learns from all but the first quarter.
    pub fn practise(&mut self, games: usize, rng: &mut impl Rng) {
        let values = self.rounded();
        self.games.extend((0..games).filter_map(|_| play(self.mode, &values, rng)));
        let games = &self.games[self.games.len() / 4..];
        let spans = |length| games.iter().flat_map(move |notes| notes.windows(length));
        // Each pass looks one more turn ahead.
        for _ in 0..4 {
            let samples = spans(3).map(|span| (&span[0].kept[..], self.equity(&span[2])));
            let fitted = fit(&samples.collect::<Vec<_>>());
            self.values[..SQUARES].copy_from_slice(&fitted[..SQUARES]);
        }
        let surprise = |before: &Note, turn: &Note| self.equity(turn) - self.worth(&before.kept);
        let samples = spans(4).map(|span| {
            (&span[1].laid[..], surprise(&span[1], &span[3]) - surprise(&span[0], &span[2]))
        });
        let fitted = fit(&samples.collect::<Vec<_>>());
        self.values[SQUARES..].copy_from_slice(&fitted[SQUARES..FEATURES]);
    }

    /// The contents of this mode's file.
    pub fn to_text(&self) -> String {
        let lines = if self.mode == Mode::Board { FEATURES } else { SQUARES };
        zip(names(), self.rounded().0).take(lines).fold(String::new(), |mut text, (name, value)| {
            _ = writeln!(text, "{name} {value}");
            text
        })
    }

    #[expect(clippy::cast_possible_truncation, reason = "values are small")]
    fn rounded(&self) -> Values {
        Values(self.values.iter().map(|value| (10.0 * value).round() as i32).collect())
    }

    fn worth(&self, features: &[usize]) -> f64 {
        features.iter().map(|&feature| self.values[feature]).sum()
    }

    fn equity(&self, note: &Note) -> f64 {
        note.score + self.worth(&note.kept)
    }
}

fn play(mode: Mode, values: &Values, rng: &mut impl Rng) -> Option<Vec<Note>> {
    let (mut game, mut notes) = (Game::new(mode, ["", ""], rng).ok()?, Vec::new());
    while game.ending().is_none() && game.view().in_bag >= RACK_SIZE {
        let view = game.view();
        let (action, _) =
            expert::shortlist(&view, Dictionary::family(), values).into_iter().next()?;
        let verdict = view.judge(&action).ok()?;
        let laid = verdict.play.iter().flat_map(Play::laid);
        notes.push(Note {
            score: game.play_on_trust(&action, rng).ok()?.into(),
            kept: kept_features(view.rack.without(verdict.spent.iter()).ok()?).to_vec(),
            laid: laid.map(|(cell, face)| laid_feature(cell, face)).collect(),
        });
    }
    Some(notes)
}

/// The values whose sums best match the samples, give or take a constant, by coordinate descent.
fn fit(samples: &[(&[usize], f64)]) -> Vec<f64> {
    // The last feature is the constant.
    let mut together = vec![[0.0; FEATURES + 1]; FEATURES + 1];
    let mut sums = [0.0; FEATURES + 1];
    for &(features, target) in samples {
        let all = || features.iter().copied().chain([FEATURES]);
        for one in all() {
            sums[one] += target;
            all().for_each(|other| together[one][other] += 1.0);
        }
    }
    let mut values = vec![0.0; FEATURES + 1];
    for feature in (0..=FEATURES).cycle().take(2000 * FEATURES) {
        // A tile alone may be worth tens of points, and anything else only a few.
        let caution = if feature < PAIRS || feature == FEATURES { 5.0 } else { 120.0 };
        let explained: f64 = zip(&together[feature], &values).map(|(a, b)| a * b).sum();
        let slope = sums[feature] - explained - caution * values[feature];
        values[feature] += slope / (together[feature][feature] + caution);
    }
    values
}

/// What each feature is called in the files.
fn names() -> Vec<String> {
    let mut names = vec![String::new(); FEATURES];
    for tile in Tile::all() {
        for copies in 1..=3 {
            let kept = std::iter::repeat_n(tile, copies).collect();
            names[kept_features(kept)[copies - 1]] = kept.to_string();
        }
        for earlier in Tile::all().take_while(|&earlier| earlier < tile) {
            names[kept_features([earlier, tile].into_iter().collect())[2]] =
                format!("{earlier}+{tile}");
        }
    }
    for (at, name) in names[BALANCE..SQUARES].iter_mut().enumerate() {
        *name = format!("{} vowels, {} consonants", at / RACK_SIZE, at % RACK_SIZE);
    }
    for cell in Cell::all().filter(|cell| cell.row() <= cell.column() && cell.column() < 8) {
        for (letter, kind) in [('B', "consonant"), ('A', "vowel")] {
            if let Ok(face) = Face::try_from(letter) {
                names[laid_feature(cell, face)] = format!("{kind} on {cell}");
            }
        }
    }
    names
}
