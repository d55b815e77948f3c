//! Choosing one of a few things by name.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Reads one of `all` by its name. The engines know nothing of clap, so cannot derive this.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&one| name(one).to_lowercase()))
        .try_map(move |text| named(all, name, &text).ok_or("There is none of that name."))
}

/// The one of `all` that has this name, in any case.
pub fn named<T: Copy>(all: &[T], name: fn(T) -> &'static str, text: &str) -> Option<T> {
    all.iter().copied().find(|&one| name(one).eq_ignore_ascii_case(text))
}
