//! Bundles `style/main.css` and the sheets that it imports.
//!
//! Browsers know layers and nesting, but not `@custom-media`, and each `@import` would cost a
//! round trip. `@uses` is for the [check of names](names). All else passes through as written.

mod names;

use std::{collections::HashMap, fmt::Write, path::Path};

use anyhow::{Context, Result};

use self::names::Sheet;
use crate::files::read_text;

/// Media conditions by name, without its `--`.
type CustomMedia = HashMap<String, String>;

pub fn bundle() -> Result<String> {
    bundle_from(|name| read_text(Path::new("style").join(name)))
}

fn bundle_from(read: impl Fn(&str) -> Result<String>) -> Result<String> {
    let mut media = CustomMedia::new();
    let (mut bundle, mut sheets) = (String::new(), Vec::new());
    for statement in compact(&read("main.css")?).split_inclusive(';').map(str::trim) {
        let unreadable = || format!("main.css: cannot read `{statement}`");
        if let Some(definition) = statement.strip_prefix("@custom-media --") {
            let (name, condition) = definition
                .trim_end_matches(';')
                .split_once(char::is_whitespace)
                .with_context(unreadable)?;
            media.insert(name.into(), enclose(&expand_query(condition, &media)?));
        } else if statement.starts_with("@import") {
            let (file, layer) = parse_import(statement).with_context(unreadable)?;
            let text = compact(&read(file)?);
            let (sheet, rules) = Sheet::read(file, &text)?;
            write!(bundle, "@layer {layer} {{\n{rules}}}\n")?;
            sheets.push(sheet);
        } else if !statement.is_empty() {
            writeln!(bundle, "{statement}")?;
        }
    }
    names::check(&sheets)?;
    expand_sheet(&bundle, &media)
}

/// The file and the layer of `@import "file" layer(name);`.
fn parse_import(statement: &str) -> Option<(&str, &str)> {
    statement.strip_prefix("@import \"")?.strip_suffix(");")?.split_once("\" layer(")
}

/// Makes one term of a condition that has several, so that it can be joined to others.
fn enclose(condition: &str) -> String {
    let is_one_term = condition.starts_with('(') && condition.matches('(').count() == 1;
    if is_one_term {
        return condition.into();
    }
    let choices: Vec<_> = condition.split(',').map(str::trim).collect();
    match choices[..] {
        [only] => format!("({only})"),
        _ => format!("(({}))", choices.join(") or (")),
    }
}

fn expand_sheet(sheet: &str, media: &CustomMedia) -> Result<String> {
    let mut rules = sheet.split("@media");
    let mut expanded = rules.next().unwrap_or_default().to_owned();
    for rule in rules {
        let (query, rest) = rule.split_once('{').context("an @media rule has no block")?;
        write!(expanded, "@media {} {{{rest}", expand_query(query, media)?)?;
    }
    Ok(expanded)
}

fn expand_query(query: &str, media: &CustomMedia) -> Result<String> {
    let mut terms = query.trim().split("(--");
    let mut expanded = terms.next().unwrap_or_default().to_owned();
    for term in terms {
        let (name, rest) = term.split_once(')').context("a media query lacks a `)`")?;
        expanded += media.get(name).with_context(|| format!("main.css defines no --{name}"))?;
        expanded += rest;
    }
    Ok(expanded)
}

/// Drops comments, indentation and blank lines.
fn compact(sheet: &str) -> String {
    let bare = strip_comments(sheet);
    let lines = bare.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn strip_comments(sheet: &str) -> String {
    let mut kept = String::new();
    let mut quote = None;
    let mut letters = sheet.chars();
    while let Some(letter) = letters.next() {
        if let (None, '/', Some(comment)) = (quote, letter, letters.as_str().strip_prefix('*')) {
            letters = comment.split_once("*/").map_or("", |(_, rest)| rest).chars();
            continue;
        }
        kept.push(letter);
        match letter {
            '\\' => kept.extend(letters.next()),
            '"' | '\'' if quote.is_none() => quote = Some(letter),
            _ if quote == Some(letter) => quote = None,
            _ => {}
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAIN: &str = r#"
        /* The order; lowest first. */
        @layer base, parts;
        @custom-media --narrow (width < 40rem);
        @custom-media --small (--narrow), (height < 30rem);
        @import "part.css" layer(parts);
    "#;

    fn bundle_with(part: &str) -> Result<String> {
        bundle_from(|name| Ok(if name == "main.css" { MAIN } else { part }.into()))
    }

    #[test]
    fn an_import_is_inlined_in_its_layer() -> Result<()> {
        let sheet = bundle_with("/* It's a comment. */\na {\n  content: \"/* \\\" */\";\n}\n")?;
        assert_eq!(
            sheet,
            "@layer base, parts;\n@layer parts {\na {\ncontent: \"/* \\\" */\";\n}\n}\n"
        );
        Ok(())
    }

    #[test]
    fn custom_media_is_expanded_in_queries_alone() -> Result<()> {
        let sheet = bundle_with("@media (--narrow), print { a { top: var(--narrow); } }")?;
        assert!(sheet.contains("@media (width < 40rem), print { a { top: var(--narrow); } }"));
        Ok(())
    }

    #[test]
    fn a_list_keeps_its_meaning_when_joined() -> Result<()> {
        let sheet = bundle_with("@media (--small) and (hover) {}")?;
        assert!(sheet.contains("@media (((width < 40rem)) or ((height < 30rem))) and (hover) {}"));
        Ok(())
    }

    #[test]
    fn a_class_that_two_sheets_own_stops_the_build() {
        let main = r#"@import "a.css" layer(parts); @import "b.css" layer(parts);"#;
        let read = |name: &str| Ok(if name == "main.css" { main } else { ".blank {}" }.into());
        assert!(bundle_from(read).is_err());
    }

    #[test]
    fn a_mistake_stops_the_build() {
        assert!(bundle_with("@media (--narow) {}").is_err());
        assert!(bundle_from(|_| Ok("@import \"no-layer.css\";".into())).is_err());
    }
}
