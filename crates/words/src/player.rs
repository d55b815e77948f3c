//! One player's words, points and tiles.

use rand::Rng;

use crate::{Bag, Letter, PlayError, RACK_SIZE, Tile, Tiles, score, scoring::best_scored};

/// A player. On its own it keeps the score of a race, and asks no dictionary: [`crate::Game`] does.
///
/// ```
/// let mut ada = words::Player::new("Ada");
/// assert_eq!(ada.play("cat")?, 5);
/// assert_eq!(ada.play("lizard")?, 16);
/// assert_eq!((ada.total(), ada.best_word()), (21, Some(("LIZARD", 16))));
/// # Ok::<(), words::PlayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: String,
    words: Vec<(String, u32)>,
    pub(crate) rack: Tiles,
}

impl Player {
    /// A race is won with more points than this.
    pub const RACE: u32 = 100;

    /// A player with no words and no tiles.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), words: Vec::new(), rack: Tiles::default() }
    }

    /// Their name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The words that they have played, in capitals and in order, each with its score.
    pub fn words(&self) -> impl Iterator<Item = (&str, u32)> {
        self.words.iter().map(|(word, score)| (word.as_str(), *score))
    }

    /// The sum of their words' scores.
    pub fn total(&self) -> u32 {
        self.words().fold(0, |total, (_, score)| total.saturating_add(score))
    }

    /// Their best word and its score. A tie is settled as in [`crate::best`].
    pub fn best_word(&self) -> Option<(&str, u32)> {
        best_scored(self.words())
    }

    /// Their tiles.
    pub const fn rack(&self) -> Tiles {
        self.rack
    }

    /// Whether their total is enough to win a race.
    pub fn has_won_race(&self) -> bool {
        self.total() > Self::RACE
    }

    /// Draws until the rack holds seven tiles, or the bag is empty.
    pub fn refill(&mut self, bag: &mut Bag, rng: &mut impl Rng) {
        self.rack.extend(bag.draw(RACK_SIZE - self.rack.len(), rng).iter());
    }

    /// Records a word and gives its [`score`], unless the race is already won.
    pub fn play(&mut self, word: &str) -> Result<u32, PlayError> {
        let score = score(word)?;
        if self.has_won_race() {
            return Err(PlayError::GameOver);
        } else if word.is_empty() {
            return Err(PlayError::NoTiles);
        }
        self.record(word, score);
        Ok(score)
    }

    /// Like [`Self::play`], but it needs a tile on the rack for each letter, and spends them.
    pub fn play_from_rack(&mut self, word: &str) -> Result<u32, PlayError> {
        let tiles = word.chars().map(|character| Letter::try_from(character).map(Tile::Letter));
        let rest = self.rack.without(tiles.collect::<Result<Vec<_>, _>>()?);
        let rest = rest.map_err(PlayError::NotOnRack)?;
        self.play(word).inspect(|_| self.rack = rest)
    }

    pub(crate) fn record(&mut self, word: &str, score: u32) {
        self.words.push((word.to_ascii_uppercase(), score));
    }
}
