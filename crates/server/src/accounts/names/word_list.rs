//! A list of words, in which `#` begins a line of comment.
//!
//! | Entry | Matches |
//! |---|---|
//! | `word` | That word, in any spelling that the list folds to the same |
//! | `stem*` | A word that begins so |
//! | `*part*` | A word that has it anywhere |
//! | `=wörd` | That word with just those accents, where it is innocent without them |

use std::collections::HashSet;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::SEPARATORS;

pub struct WordList {
    fold: fn(&str) -> String,
    words: HashSet<String>,
    accented: HashSet<String>,
    stems: Vec<String>,
    parts: Vec<String>,
}

impl WordList {
    pub fn read(texts: &[&str], fold: fn(&str) -> String) -> Self {
        let lines = texts.iter().flat_map(|text| text.lines());
        Self::new(lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace), fold)
    }

    pub fn new<'a>(entries: impl Iterator<Item = &'a str>, fold: fn(&str) -> String) -> Self {
        let (words, accented, stems, parts) = Default::default();
        let mut list = Self { fold, words, accented, stems, parts };
        for entry in entries {
            let bare = entry.trim_matches(['*', '=']);
            if entry.starts_with('=') {
                list.accented.insert(lower_case(bare));
                continue;
            }
            if entry.starts_with('*') {
                list.parts.push(fold(bare));
            } else if entry.ends_with('*') {
                list.stems.push(fold(bare));
            }
            list.words.insert(fold(bare));
        }
        list
    }

    /// Whether all of the text is an entry.
    pub fn has(&self, text: &str) -> bool {
        self.words.contains(&(self.fold)(text)) || self.accented.contains(&lower_case(text))
    }

    /// Whether the word has a listed stem or part.
    pub fn is_within(&self, word: &str) -> bool {
        let word = (self.fold)(word);
        self.stems.iter().any(|stem| word.starts_with(stem))
            || self.parts.iter().any(|part| word.contains(part))
    }
}

/// Folds case, accents, separators and digits that stand for vowels. Unlike a name's key, it keeps
/// look-alike letters apart: they would make `Vlado` and `Іван` rude.
pub fn plain(text: &str) -> String {
    let letter = |sign| match sign {
        '4' => 'a',
        '3' => 'e',
        '1' | 'ı' => 'i',
        'ł' => 'l',
        '0' => 'o',
        other => other,
    };
    let counts = |&sign: &char| !is_combining_mark(sign) && !SEPARATORS.contains(sign);
    text.to_lowercase().replace('ß', "ss").nfd().filter(counts).map(letter).collect()
}

/// The small letter of the Turkish `İ` is a plain `i`.
fn lower_case(text: &str) -> String {
    text.replace('İ', "i").to_lowercase()
}
