//! The names of accounts, which strangers see.

use std::{collections::HashSet, sync::LazyLock};

use rustrict::{CensorStr, Type};
use unicode_normalization::UnicodeNormalization;
use unicode_security::{
    GeneralSecurityProfile, RestrictionLevel, RestrictionLevelDetection, skeleton,
};

use crate::Error;

/// What strangers see in place of a guest's name, and of a deleted account's.
pub const GUEST: &str = "Guest";
pub const DEPARTED: &str = "Former player";
const RESERVED: [&str; 7] = [GUEST, DEPARTED, "Admin", "Moderator", "Wardroom", "Computer", "You"];
const ALSO_NAMES: [&str; 5] = ["mick", "nance", "hebe", "dogan", "hori"];
const SEPARATORS: &str = " _-.'";

/// A name that an account may have.
#[derive(Clone)]
pub struct PublicName(String);

impl PublicName {
    pub fn new(typed: &str) -> Result<Self, Error> {
        let name = tidy(typed);
        let letters: String = name.chars().filter(|&it| !SEPARATORS.contains(it)).collect();
        let flaw = if letters.chars().count() < 2 || name.chars().count() > 20 {
            "A name has 2 to 20 characters."
        } else if !letters.chars().all(|it| it.identifier_allowed() && it != ':') {
            "A name has only letters, digits, spaces and _ - . '"
        } else if !letters.check_restriction_level(RestrictionLevel::HighlyRestrictive) {
            "A name keeps to one alphabet."
        } else if RESERVED.iter().any(|it| key(it) == stem(&name)) {
            "That name is reserved. Choose another."
        } else if is_offensive(&name) {
            "That name could offend. Choose another."
        } else {
            return Ok(Self(name));
        };
        Err(Error::unfit("bad_name", flaw))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> String {
        key(&self.0)
    }

    /// Small letters can look alike though their capitals do not, as `v` and the Greek `ν`.
    pub fn shape(&self) -> String {
        shape(&self.0)
    }
}

/// The same for names that differ only in case, accents, separators or capitals that look alike.
pub fn key(typed: &str) -> String {
    shape(&tidy(typed).to_uppercase())
}

/// A skeleton knows nothing of case, so it is taken again in lower case.
fn shape(name: &str) -> String {
    let counts = |it: &char| {
        !(SEPARATORS.contains(*it) || it.is_control() || ('\u{300}'..='\u{36f}').contains(it))
    };
    skeleton(&skeleton(name).collect::<String>().to_lowercase()).filter(counts).collect()
}

/// A phone's keyboard curls an apostrophe, and leaves a space after a word.
fn tidy(typed: &str) -> String {
    typed
        .nfkc()
        .collect::<String>()
        .replace('’', "'")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

/// A name without the number that is so often put after it.
fn stem(name: &str) -> String {
    key(name.trim_end_matches(|it: char| it.is_ascii_digit()))
}

/// The library sees through disguises. Words' list knows more slurs, but only as whole words.
fn is_offensive(name: &str) -> bool {
    static REFUSED: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let list = include_str!("../../words/lists/offensive.txt").split_whitespace();
        list.filter(|word| !ALSO_NAMES.contains(word)).map(key).collect()
    });
    name.is((Type::OFFENSIVE | Type::PROFANE | Type::SEXUAL) & Type::MODERATE_OR_HIGHER)
        || name
            .split(|it| SEPARATORS.contains(it))
            .chain([name])
            .any(|word| REFUSED.contains(&stem(word)))
}
