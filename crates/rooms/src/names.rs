//! Names that tell a room's players apart.

use matches::Name;
use rand::{Rng, seq::IteratorRandom};
use unicode_security::{
    GeneralSecurityProfile, general_security_profile::IdentifierType, skeleton,
};

/// Stars, moons and constellations, which are much the same in every language.
const GENERATED: &str = "Adara Altair Antares Aquila Ariel Atlas Auriga Bellatrix Callisto Calypso Canopus Capella \
    Carina Castor Cygnus Deneb Dione Dorado Draco Electra Fenrir Gemma Hydra Hyperion Janus Kari Lyra Maia Merope \
    Mimosa Mira Mizar Nashira Oberon Orion Pallas Pandora Pegasus Perseus Phoenix Polaris Pollux Regulus Rigel \
    Sirius Spica Talitha Titan Triton Vega Vesta Zaniah";

/// The same for names that would be read as one.
pub fn key(name: &str) -> String {
    // A skeleton knows nothing of case, so it is taken again in lower case.
    let shape: String = skeleton(&name.to_uppercase()).collect();
    skeleton(&shape.to_lowercase()).filter(|&character| is_visible(character)).collect()
}

fn is_visible(character: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    !character.is_whitespace()
        && character != BLANK_BRAILLE
        && character.identifier_type() != Some(IdentifierType::Default_Ignorable)
}

/// The name that is wanted, with a number if it is taken. With none, or an invisible one, it is generated.
pub fn choose(wanted: Option<&str>, is_taken: impl Fn(&str) -> bool, rng: &mut impl Rng) -> String {
    let stars = GENERATED.split(' ');
    let name = wanted
        .filter(|name| name.chars().any(is_visible))
        .or_else(|| stars.clone().filter(|star| !is_taken(star)).choose(rng))
        .or_else(|| stars.choose(rng))
        .unwrap_or_default();
    let stem: String = name.chars().take(Name::MAX_LENGTH - " 300".len()).collect();
    let numbered = (2..u16::MAX).map(|number| format!("{} {number}", stem.trim_end()));
    [name.into()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}
