//! What a translation must have in common with the English.

use std::collections::BTreeSet;

use super::{
    Error, Locale, Mistake, Problem,
    pattern::{Pattern, Select},
    plurals::is_numeric,
};
use crate::catalog::CATEGORIES;

/// A choice between the reader and someone else, which not every language needs to make.
const YOU: &str = "you";
const OTHER: &str = "other";

/// The words that English chooses by, in any message.
type Keys<'a> = BTreeSet<&'a str>;

impl Locale {
    pub(super) fn check(&self, english: &Self) -> Result<(), Error> {
        let selects = english.messages.values().flat_map(|message| message.pattern.selects());
        let known: Keys = selects.flat_map(Select::keys).collect();
        let mut problems = Vec::new();
        let mut report =
            |place: &str, mistake| problems.push(Problem { place: place.into(), mistake });
        for (id, source) in english.public() {
            let Some(own) = self.messages.get(id) else {
                report(&source.place, Mistake::Missing(self.tag.clone()));
                continue;
            };
            let mut mistakes = arguments(&own.pattern, &source.pattern);
            mistakes.extend(self.variants(&own.pattern, &source.pattern, &known));
            if super::is_html(id) && own.pattern.tags() != source.pattern.tags() {
                mistakes.push(Mistake::Markup(source.pattern.tags().into_iter().collect()));
            }
            for mistake in mistakes {
                report(&own.place, mistake);
            }
        }
        for (id, own) in &self.messages {
            if !english.messages.contains_key(id) && !self.included.contains(id) {
                report(&own.place, Mistake::Unused);
            }
        }
        Error::unless_empty(problems)
    }

    fn variants(&self, own: &Pattern, english: &Pattern, known: &Keys) -> Vec<Mistake> {
        let mut mistakes = Vec::new();
        for select in own.selects() {
            let (argument, keys) = (&select.argument, select.keys().collect::<Vec<_>>());
            let is_possible = |key: &str| match key {
                YOU | OTHER => true,
                _ if CATEGORIES.contains(&key) => self.plurals.has(key),
                _ => is_numeric(key) || known.contains(key),
            };
            let impossible = keys.iter().filter(|key| !is_possible(key));
            mistakes.extend(
                impossible.map(|&key| Mistake::UnknownVariant(argument.clone(), key.into())),
            );
            // The default serves for `other`, whatever its key.
            let forms =
                CATEGORIES.into_iter().filter(|&form| form != OTHER && self.plurals.has(form));
            if forms.clone().any(|form| keys.contains(&form)) {
                let lacking = forms.filter(|form| !keys.contains(form));
                mistakes.extend(
                    lacking.map(|form| Mistake::MissingVariant(argument.clone(), form.into())),
                );
            }
        }
        for select in english.selects() {
            let same = || own.selects().filter(|own| own.argument == select.argument);
            // A number needs no variant of its own where it is shown.
            let is_needed = |key: &&str| {
                let is_shown = is_numeric(key) && own.shows(&select.argument);
                *key != YOU && !CATEGORIES.contains(key) && !is_shown
            };
            let is_lacking = |key: &&str| !same().any(|own| own.keys().any(|own| own == *key));
            let lacking = select.keys().filter(is_needed).filter(is_lacking);
            mistakes.extend(
                lacking.map(|key| Mistake::MissingVariant(select.argument.clone(), key.into())),
            );
        }
        mistakes
    }
}

fn arguments(own: &Pattern, english: &Pattern) -> Vec<Mistake> {
    let (used, given) = (own.arguments(), english.arguments());
    let unknown = used.iter().filter(|name| !given.contains(name));
    let missing = given.iter().filter(|name| english.shows(name) && !used.contains(name));
    let unknown = unknown.map(|&name| Mistake::UnknownArgument(name.into()));
    unknown.chain(missing.map(|&name| Mistake::MissingArgument(name.into()))).collect()
}
