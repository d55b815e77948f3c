//! The compiler and the formatter together, on examples and on the project's own languages.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

mod formatting;
mod locales;
mod mistakes;

use messages::compiler::{Error, Locale};

const MARKS: &str = "-decimal-mark = ,\n-group-mark = .\n";

fn locale(tag: &str, text: &str) -> Result<Locale, Error> {
    let files = [("a.ftl", text), ("marks.ftl", MARKS)];
    Locale::parse(tag, &files.map(|(name, text)| (name.into(), text.into())))
}
