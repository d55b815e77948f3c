use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::catalog::{CATEGORIES, FIRST_INDEX, FRACTIONS, WHOLES};

/// The index in [`CATEGORIES`] of each number that a catalog tells apart.
#[derive(Clone)]
pub struct Plurals(Vec<u8>);

impl Plurals {
    pub fn of(tag: &str) -> Option<Self> {
        let language: LanguageIdentifier = tag.parse().ok()?;
        let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
        let wholes = (0..WHOLES).map(|number| number.to_string());
        let fractions = (0..FRACTIONS).map(|whole| format!("{whole}.5"));
        let index = |number: String| Some(rules.select(number.as_str()).ok()? as u8);
        wholes.chain(fractions).map(index).collect::<Option<_>>().map(Self)
    }

    /// Whether any number takes this form.
    pub fn has(&self, category: &str) -> bool {
        self.0.iter().any(|&index| CATEGORIES[usize::from(index)] == category)
    }

    pub fn encode(&self) -> String {
        self.0.iter().map(|index| char::from(FIRST_INDEX + index)).collect()
    }
}

/// Whether a key chooses by a number. Every kind of choice may have an `other`.
pub fn is_numeric(key: &str) -> bool {
    key.parse::<u64>().is_ok() || key != "other" && CATEGORIES.contains(&key)
}
