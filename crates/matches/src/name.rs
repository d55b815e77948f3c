use serde::{Deserialize, Serialize};

/// What a player likes to be called: any text of up to [`Name::MAX_LENGTH`] characters, or none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// The most characters in a name.
    pub const MAX_LENGTH: usize = 24;

    /// What [`Name::isolate`] puts before a name, and after it.
    pub const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

    /// As much of `text` as a name can hold.
    pub fn clipped(text: &str) -> Self {
        Self(text.chars().filter(|&symbol| is_plain(symbol)).take(Self::MAX_LENGTH).collect())
    }

    /// The text as it was typed.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether there is no name to show.
    pub fn is_blank(&self) -> bool {
        self.0.trim().is_empty()
    }

    /// A name as it goes into a sentence. One that runs from right to left is put between Unicode's
    /// isolates, or it would draw the numbers and the names beside it into its own order.
    pub fn isolate(name: &str) -> String {
        let [before, after] = Self::ISOLATES;
        if name.contains(is_right_to_left) { format!("{before}{name}{after}") } else { name.into() }
    }

    /// The name to show, or `fallback` if it is blank.
    pub fn or<'a>(&'a self, fallback: &'a str) -> &'a str {
        if self.is_blank() { fallback } else { self.0.trim() }
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.chars().count() <= Self::MAX_LENGTH {
            Ok(Self::clipped(&text))
        } else {
            Err("A name is over 24 characters")
        }
    }
}

/// Not a control character, nor one that would turn the sentence around a name backwards.
fn is_plain(symbol: char) -> bool {
    !symbol.is_control()
        && !matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether it is in one of the ranges that Unicode keeps for scripts written from right to left.
const fn is_right_to_left(symbol: char) -> bool {
    matches!(symbol, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
        | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}
