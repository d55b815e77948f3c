//! The names of accounts, which strangers see.

mod filter;
mod offensive;
mod word_list;

pub use filter::{NameFilter, NameRule};
use matches::Name;
pub use offensive::is_offensive;
use protocol::{MAX_BOT_NAME, NameError};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_security::{
    GeneralSecurityProfile, MixedScript, RestrictionLevel, RestrictionLevelDetection,
    general_security_profile::IdentifierType, skeleton,
};

pub use word_list::plain;

use crate::{
    player::Role,
    text::{Language, t},
};

const RESERVED: [&str; 5] = ["Admin", "Moderator", "Wardroom", "Computer", "You"];
const MIN_LENGTH: usize = 2;
const SEPARATORS: &str = " _-.'";
/// Dots that join the parts of a name in Catalan, Chinese and Japanese, and the marks that shape
/// letters in Persian and in Indic scripts.
const JOINERS: [char; 4] = ['·', '・', '\u{200c}', '\u{200d}'];

/// A name that an account may have.
#[derive(Clone)]
pub struct PublicName(String);

impl PublicName {
    /// A name that a player has chosen.
    pub fn new(typed: &str, role: Role, filter: &NameFilter) -> Result<Self, NameError> {
        let name = Self::well_formed(typed, role)?;
        if filter.refuses(&name.0) {
            return Err(NameError::Offensive);
        }
        Ok(name)
    }

    /// A name that the operator has chosen, who is the judge of what offends.
    pub fn well_formed(typed: &str, role: Role) -> Result<Self, NameError> {
        let max = if role == Role::Bot { MAX_BOT_NAME } else { Name::MAX_LENGTH };
        let name = normalise(typed);
        let is_counted =
            |&character: &char| !SEPARATORS.contains(character) && !JOINERS.contains(&character);
        let letters: String = name.chars().filter(is_counted).collect();
        // One Chinese or Korean character is a whole name.
        let is_long_enough = letters.chars().count() >= MIN_LENGTH
            || letters.chars().any(|letter| letter >= '\u{3400}');
        let error = if !is_long_enough || name.chars().count() > max {
            NameError::Length { min: MIN_LENGTH, max }
        } else if !letters.chars().all(is_letter_or_digit) {
            NameError::Characters
        } else if !letters.is_single_script()
            && !letters.check_restriction_level(RestrictionLevel::HighlyRestrictive)
        {
            NameError::MixedScripts
        } else if is_reserved(&name) {
            NameError::Reserved
        } else {
            return Ok(Self(name));
        };
        Err(error)
    }

    /// A name that an account has already.
    pub const fn stored(name: String) -> Self {
        Self(name)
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

/// The versions of the tables that keys are made by. A stored key holds only for these.
pub fn unicode_versions() -> String {
    format!(
        "{:?}",
        (
            char::UNICODE_VERSION,
            unicode_normalization::UNICODE_VERSION,
            unicode_security::UNICODE_VERSION
        )
    )
}

/// The same for names that differ only in case, accents, separators or capitals that look alike.
pub fn key(typed: &str) -> String {
    shape(&normalise(typed).to_uppercase())
}

/// A skeleton knows nothing of case, so it is taken again in lower case.
fn shape(name: &str) -> String {
    let counts = |character: &char| {
        !(SEPARATORS.contains(*character)
            || character.is_control()
            || JOINERS[2..].contains(character)
            || ('\u{300}'..='\u{36f}').contains(character))
    };
    skeleton(&skeleton(name).collect::<String>().to_lowercase()).filter(counts).collect()
}

/// Of any script that is in use, and not invisible.
fn is_letter_or_digit(character: char) -> bool {
    use IdentifierType::{Limited_Use, Technical, Uncommon_Use};
    let is_rare =
        matches!(character.identifier_type(), Some(Limited_Use | Uncommon_Use | Technical));
    character.identifier_allowed() && character != ':'
        || is_rare && (character.is_alphanumeric() || is_combining_mark(character))
}

/// Keyboards have many apostrophes and dashes, and a phone's leaves a space after a word.
fn normalise(typed: &str) -> String {
    let plain: String = typed.replace('´', "'").nfkc().collect();
    let plain = plain.replace(['’', '‘', '`', '′'], "'").replace(['–', '—'], "-");
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// That includes what the page calls a guest and a former player, in each language.
fn is_reserved(name: &str) -> bool {
    let given =
        Language::all().flat_map(|language| [t!(language, guest), t!(language, former_player)]);
    given.chain(RESERVED.map(String::from)).any(|reserved| key(&reserved) == stem(name))
}

/// A name without the number that is so often put after it.
fn stem(name: &str) -> String {
    key(name.trim_end_matches(|last: char| last.is_ascii_digit()))
}
