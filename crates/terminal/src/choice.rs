//! Choosing one of a few things by name.

use std::{num::NonZeroU32, time::Duration};

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use matches::Level;

use crate::{
    console::{Console, Stop, refuse},
    text,
};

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

/// The computer's level, or none for two players.
pub fn ask_for_opponent<L: Level>(console: &mut Console) -> Result<Option<L>, Stop> {
    loop {
        let answer = console.ask("Play against the computer? (y)es, (n)o or a level: ")?;
        match (answer.to_lowercase().as_str(), named(L::ALL, L::name, &answer)) {
            (_, Some(level)) => return Ok(Some(level)),
            ("" | "y" | "yes", _) => return Ok(Some(L::default())),
            ("n" | "no", _) => return Ok(None),
            _ => {
                let levels = text::list(L::ALL.iter().copied().map(L::name), "or");
                refuse(format_args!("Type y, n for two players, or {levels}."))?;
            }
        }
    }
}

pub fn at_least_one(text: &str) -> anyhow::Result<NonZeroU32> {
    text.parse().ok().with_context(|| format!("Give a whole number from 1 to {}.", u32::MAX))
}

pub fn seconds(text: &str) -> anyhow::Result<Duration> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).context("Give a number of seconds above zero, like 2.5.")
}
