//! Reads what is typed on any keyboard as the Latin letters and digits that were meant.

mod pieces;

pub use pieces::PieceLetters;

/// Cyrillic and Greek capitals, and the Latin ones that they look like.
const LOOKALIKES: [(&str, &str); 2] =
    [("АВСЕНІЈКМОРЅТХУ", "ABCEHIJKMOPSTXY"), ("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEZHIKMNOPTYX")];

/// The text with each look-alike in ASCII, and all else as it was.
///
/// A small letter goes by its capital, which is what the key shows.
///
/// ```
/// assert_eq!(typing::to_latin("В7 в7 Ｂ７ Β٧ é"), "B7 b7 B7 B7 é");
/// ```
pub fn to_latin(text: &str) -> String {
    text.chars().map(|symbol| lookalike(symbol).unwrap_or(symbol)).collect()
}

/// The ASCII character that a key press stands for, from a browser's `key` and `code`.
///
/// A Latin layout is taken at its word, wherever it puts its letters. Any other has its letter keys
/// named by their places on QWERTY, which is how they are engraved.
///
/// ```
/// assert_eq!(typing::key_to_latin("к", "KeyR"), Some('r'));
/// assert_eq!(typing::key_to_latin("p", "KeyR"), Some('p'));
/// ```
pub fn key_to_latin(key: &str, code: &str) -> Option<char> {
    let first = key.chars().next()?;
    if first.is_ascii() {
        // Anything longer is a name, such as `Enter`.
        return key.parse().ok();
    }
    let place = code.strip_prefix("Key").and_then(|letter| letter.parse::<char>().ok());
    match place {
        Some(letter) if !is_latin(first) => Some(letter.to_ascii_lowercase()),
        _ => lookalike(first),
    }
}

/// The capital of a Latin, Greek, Cyrillic or full-width letter, without Unicode's large tables.
///
/// ```
/// assert_eq!(['b', 'ж', 'є', 'Ж'].map(typing::capital), ['B', 'Ж', 'Є', 'Ж']);
/// ```
pub fn capital(letter: char) -> char {
    let distance = match letter {
        'a'..='z' | 'α'..='ω' | 'а'..='я' | 'ａ'..='ｚ' => 0x20,
        'ѐ'..='џ' => 0x50,
        'ş' => 1,
        'ı' | 'İ' => return 'I',
        _ => 0,
    };
    char::from_u32(letter as u32 - distance).unwrap_or(letter)
}

const fn is_latin(symbol: char) -> bool {
    matches!(symbol, '\0'..='\u{36f}' | '\u{1e00}'..='\u{1eff}' | '！'..='～')
}

fn lookalike(symbol: char) -> Option<char> {
    let shifted = |from: char, to: char| char::from_u32(symbol as u32 - from as u32 + to as u32);
    match symbol {
        '！'..='～' => shifted('！', '!'),
        '\u{660}'..='\u{669}' => shifted('\u{660}', '0'),
        '\u{6f0}'..='\u{6f9}' => shifted('\u{6f0}', '0'),
        // What a Japanese or Chinese keyboard gives for the space bar and the same three keys.
        '\u{3000}' => Some(' '),
        '、' => Some(','),
        '。' => Some('.'),
        'ー' => Some('-'),
        // Turkish has two of each, and either key may be pressed for the Latin letter.
        'ı' => Some('i'),
        'İ' => Some('I'),
        'α'..='ω' | 'а'..='џ' => letter(capital(symbol)).map(small),
        _ => letter(symbol),
    }
}

fn letter(capital: char) -> Option<char> {
    let mut pairs = LOOKALIKES.iter().flat_map(|(own, latin)| own.chars().zip(latin.chars()));
    pairs.find(|&(own, _)| own == capital).map(|(_, latin)| latin)
}

const fn small(capital: char) -> char {
    capital.to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lookalikes_keep_their_case() {
        for (own, latin) in LOOKALIKES {
            assert!(!own.contains(|letter: char| letter.is_ascii()));
            assert_eq!(to_latin(own), latin);
            assert_eq!(to_latin(&own.to_lowercase()), latin.to_lowercase());
        }
        assert_eq!(to_latin("ａ１ーＡ５、　Ｏ－Ｏ。۱٩"), "a1-A5, O-O.19");
        assert_eq!(to_latin("ı7 İ7"), "i7 I7");
        assert_eq!(to_latin("Zoë Ж ж ♘f3"), "Zoë Ж ж ♘f3");
    }

    #[test]
    fn a_key_is_its_own_latin_letter_or_else_the_one_in_its_place() {
        for (layout, key, code, meant) in [
            ("Russian", "К", "KeyR", Some('r')),
            ("Russian", "б", "Comma", None),
            ("Greek", "ζ", "KeyZ", Some('z')),
            ("Hebrew", "ר", "KeyR", Some('r')),
            ("Arabic", "لا", "KeyB", Some('b')),
            ("Persian", "۷", "Digit7", Some('7')),
            ("Japanese", "Ｂ", "KeyN", Some('B')),
            ("AZERTY", "z", "KeyW", Some('z')),
            ("AZERTY", ",", "KeyM", Some(',')),
            ("Dvorak", "r", "KeyO", Some('r')),
            ("Turkish F", "ı", "KeyR", Some('i')),
            ("any", "Dead", "KeyR", None),
            ("any", "", "", None),
        ] {
            assert_eq!(key_to_latin(key, code), meant, "{layout} {key}");
        }
    }
}
