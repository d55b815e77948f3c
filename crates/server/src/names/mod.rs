//! The names of accounts, which strangers see.

mod offence;

use matches::Name;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_security::{
    GeneralSecurityProfile, MixedScript, RestrictionLevel, RestrictionLevelDetection,
    general_security_profile::IdentifierType, skeleton,
};

use crate::Error;

/// What strangers see in place of a guest's name, and of a deleted account's.
pub const GUEST: &str = "Guest";
pub const DEPARTED: &str = "Former player";
const RESERVED: [&str; 7] = [GUEST, DEPARTED, "Admin", "Moderator", "Wardroom", "Computer", "You"];
const SEPARATORS: &str = " _-.'";
/// Dots that join the parts of a name in Catalan, Chinese and Japanese, and the marks that shape
/// letters in Persian and in Indic scripts.
const JOINERS: [char; 4] = ['·', '・', '\u{200c}', '\u{200d}'];

/// A name that an account may have.
#[derive(Clone)]
pub struct PublicName(String);

impl PublicName {
    /// A name that a player has chosen.
    pub fn new(typed: &str) -> Result<Self, Error> {
        let name = Self::well_formed(typed)?;
        if offence::is_offensive(&name.0) {
            return Err(Error::unfit("bad_name", "That name could offend. Choose another."));
        }
        Ok(name)
    }

    /// A name that the operator has chosen, who is the judge of what offends.
    pub fn well_formed(typed: &str) -> Result<Self, Error> {
        let name = tidy(typed);
        let is_counted = |&sign: &char| !SEPARATORS.contains(sign) && !JOINERS.contains(&sign);
        let letters: String = name.chars().filter(is_counted).collect();
        // One Chinese or Korean character is a whole name.
        let is_long_enough =
            letters.chars().count() >= 2 || letters.chars().any(|it| it >= '\u{3400}');
        let flaw = if !is_long_enough || name.chars().count() > Name::LONGEST {
            "A name has 2 to 24 characters."
        } else if !letters.chars().all(is_letter_or_digit) {
            "A name has only letters, digits, spaces and _ - . '"
        } else if !letters.is_single_script()
            && !letters.check_restriction_level(RestrictionLevel::HighlyRestrictive)
        {
            "A name keeps to one alphabet."
        } else if RESERVED.iter().any(|it| key(it) == stem(&name)) {
            "That name is reserved. Choose another."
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
        !(SEPARATORS.contains(*it)
            || it.is_control()
            || JOINERS[2..].contains(it)
            || ('\u{300}'..='\u{36f}').contains(it))
    };
    skeleton(&skeleton(name).collect::<String>().to_lowercase()).filter(counts).collect()
}

/// Of any script that is in use, and not invisible.
fn is_letter_or_digit(sign: char) -> bool {
    use IdentifierType::{Limited_Use, Technical, Uncommon_Use};
    let is_rare = matches!(sign.identifier_type(), Some(Limited_Use | Uncommon_Use | Technical));
    sign.identifier_allowed() && sign != ':'
        || is_rare && (sign.is_alphanumeric() || is_combining_mark(sign))
}

/// Keyboards have many apostrophes and dashes, and a phone's leaves a space after a word.
fn tidy(typed: &str) -> String {
    let plain: String = typed.replace('´', "'").nfkc().collect();
    let plain = plain.replace(['’', '‘', '`', '′'], "'").replace(['–', '—'], "-");
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A name without the number that is so often put after it.
fn stem(name: &str) -> String {
    key(name.trim_end_matches(|it: char| it.is_ascii_digit()))
}
