//! The filter of names, with what the operator has added to it.

use super::{
    normalise,
    offensive::{has_word, is_offensive_unless},
    word_list::{WordList, plain},
};

/// A name or a word that the operator has blocked or allowed.
#[derive(Clone)]
pub struct NameRule {
    /// Such as `word`, `stem*` or `*part*`.
    pub entry: String,
    /// Whether it passes, whatever the built-in lists say.
    pub is_allowed: bool,
}

impl NameRule {
    /// None for an entry with no letter, which would match every name.
    pub fn new(typed: &str, is_allowed: bool) -> Option<Self> {
        let entry = normalise(typed).to_lowercase();
        plain(&entry).contains(char::is_alphabetic).then_some(Self { entry, is_allowed })
    }
}

pub struct NameFilter {
    blocked: WordList,
    allowed: WordList,
}

impl NameFilter {
    pub fn new(rules: &[NameRule]) -> Self {
        let list = |is_allowed| {
            let own = rules.iter().filter(|rule| rule.is_allowed == is_allowed);
            WordList::new(own.map(|rule| rule.entry.as_str()), plain)
        };
        Self { blocked: list(false), allowed: list(true) }
    }

    /// Whether the operator refuses a name, which then serves nowhere.
    pub fn blocks(&self, name: &str) -> bool {
        let Self { blocked, .. } = self;
        let is_listed = |word: &str| blocked.has(word) || blocked.is_within(word);
        has_word(
            &normalise(name),
            |word| self.allows(word),
            |word| blocked.is_within(word),
            is_listed,
        )
    }

    /// Whether a name is unfit for strangers to see.
    pub fn refuses(&self, name: &str) -> bool {
        self.blocks(name) || is_offensive_unless(&normalise(name), |word| self.allows(word))
    }

    fn allows(&self, word: &str) -> bool {
        self.allowed.has(word) || self.allowed.is_within(word)
    }
}

#[test]
fn the_operator_has_the_last_word() {
    let rules = [
        ("Mr Gradgrind", false),
        ("SQUEERS", false),
        ("*bumble*", false),
        ("bumblebee", true),
        ("Kike", true),
    ];
    let filter = NameFilter::new(
        &rules.map(|(entry, is_allowed)| NameRule::new(entry, is_allowed).expect("it has letters")),
    );
    for name in [
        "mr. gradgrind",
        "MrGradgrind7",
        "Old Squeers",
        "5queers Squ33rs",
        "xBumblex",
        "ｓｑｕｅｅｒｓ",
    ] {
        assert!(filter.blocks(name) && filter.refuses(name), "{name}");
    }
    for name in ["Mr Grad", "Squeerson", "Bumblebee", "Kike", "Kike García", ""] {
        assert!(!filter.refuses(name), "{name}");
    }
    assert!(filter.refuses("Kike puta") && !filter.blocks("Kike puta"));
    assert!(["*", " ", "-"].iter().all(|entry| NameRule::new(entry, false).is_none()));
}
