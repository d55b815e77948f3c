//! What a word is worth on its own, with no board.

use std::cmp::Reverse;

use crate::{Letter, NotALetter, RACK_SIZE};

/// The extra points for a word of seven letters, or on a board for laying seven tiles.
pub const BONUS: u32 = 50;

/// The sum of a word's letters in either case, and the [`BONUS`] if there are exactly seven.
///
/// ```
/// assert_eq!(words::score("cat"), Ok(5));
/// assert_eq!(words::score("Lizards"), Ok(67));
/// assert_eq!(words::score("it's"), Err(words::NotALetter('\'')));
/// ```
pub fn score(word: &str) -> Result<u32, NotALetter> {
    let bonus = if word.len() == RACK_SIZE { BONUS } else { 0 };
    word.chars().try_fold(bonus, |sum, character| {
        Ok(sum.saturating_add(Letter::try_from(character)?.value()))
    })
}

/// The word with the highest [`score`], unless there are none. A tie goes to a word of seven
/// letters, or else to the shortest, or else to the first.
///
/// ```
/// assert_eq!(words::best(["tales", "Cat", "bat"]), Ok(Some("Cat")));
/// ```
pub fn best<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Option<&'a str>, NotALetter> {
    let scored = words.into_iter().map(|word| Ok((word, score(word)?)));
    let scored: Vec<_> = scored.collect::<Result<_, _>>()?;
    Ok(best_scored(scored).map(|(word, _)| word))
}

/// The same choice, among words whose scores are known.
pub fn best_scored<'a>(words: impl IntoIterator<Item = (&'a str, u32)>) -> Option<(&'a str, u32)> {
    words
        .into_iter()
        .min_by_key(|&(word, score)| (Reverse(score), word.len() != RACK_SIZE, word.len()))
}
